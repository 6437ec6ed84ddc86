import { labelLength } from './headings';
import type { Span } from './span';
import { Gap, type Token } from './tokens';
import { hasLetters, perWord, Shape, wordList, type Word } from './words';

/** A sentence, heading or list item: tokens `first` up to, but not including, `limit`. */
export interface Sentence extends Span {
  readonly first: number;
  readonly limit: number;
}

/** Lines outside these lengths were ended by the writer, not by wrapping. */
const NARROWEST_WRAP = 56;
const WIDEST_WRAP = 132;

const isBullet = wordList('- * • ◦ · ▪ – — # + >');
const isCloser = wordList(`) ] " '`);
const needsSequel = wordList(', a an the and or of to with for in on at by from as than is was were are has had');
const leadsOn = wordList('dr. drs. mr. mrs. prof. vs. e.g. i.e.');
const isTitle = wordList('ms st mt');
const isClipped = wordList(`
  pt pts inj approx temp tab tabs cap caps hx dx tx rx sx fx wk wks mo mos yr yrs min mins sec hr hrs mg ml cc cm mm oz
  lb lbs lt rt abd resp neg pos incl esp med meds admin adm hosp dept appt vax vacc immun exam ref fig al bilat ext
  prev wt ht vol dist prox lat ant post sup inf info max sl gm mcg tsp tbsp pg sp spp inc jr sr deg ft sq diam`);
const isNumberLabel = wordList('no jan feb mar apr jun jul aug sep sept oct nov dec');
const opensSentence = wordList(`
  the a an he she it they we i this these there his her no patient pt will denies on in if at she's please continue`);
/** Routes are followed by a drug's name more often than they end a sentence. */
const isRoute = wordList('p.o. i.v. i.m. s.c. u.s.');
const FREQUENCY = /^(?:[bt]\.i\.[dw]|[qt]\.d\.s|[bo]\.d|q\..+)\.$/;
const isOrderSequel = wordList(`
  prn p.r.n. p.r.n po p.o. iv i.v. im sq sc subq sl pr ou od os ac pc hs a.c. p.c. h.s. and or with for until as to by
  x times before after then while when per via was is max total plus`);
export const isDoseUnit = wordList('mg mcg g meq mmol units iu');
const continuesOrder = (word: Word): boolean => isOrderSequel(word) || /^x\d/.test(word.lower);
/** Clipped words that open an order or a note, and are never a whole sentence: `Cont. Lasix`. */
const opensOrder = wordList('cont inj tab cap pt');

const enum Ending {
  None,
  Stop,
  /** `b.i.d.`, whose last dot may also end the sentence */
  Dotted,
  Closer,
}

const endingOf = perWord((word): Ending => {
  if (/^(?:[!?…]|\.+)$/.test(word.text)) return Ending.Stop;
  if (isCloser(word)) return Ending.Closer;
  return hasLetters(word) && word.text.endsWith('.') ? Ending.Dotted : Ending.None;
});

const startsWithCapital = (word: Word): boolean => hasLetters(word) && word.text[0] !== word.lower[0];
const isOpener = (word: Word): boolean => startsWithCapital(word) && opensSentence(word);
const isListLabel = ({ text }: Word): boolean => /^(?:\d{1,2}|[a-zA-Z])$/.test(text);

/** How many tokens from `first` are a list marker, such as `-` or `2.`; 0 if none are. */
export function listMarkerLength(tokens: readonly Token[], first: number): number {
  const { word } = tokens[first];
  if (isBullet(word)) return 1;
  const next = tokens.at(first + 1);
  const isMarked = next?.gap === Gap.None && (next.word.text === '.' || next.word.text === ')');
  return isMarked && isListLabel(word) ? 2 : 0;
}

/** Whether the stop at `at` ends the sentence that began at `first`, given that a token follows it. */
function stopEnds(tokens: readonly Token[], first: number, at: number): boolean {
  const { word: next, gap } = tokens[at + 1];
  if (endingOf(next) === Ending.Stop || next.text === ',' || next.text === ';') return false;
  if (isCloser(next) && gap === Gap.None) return false;
  if (tokens[at].word.text.length > 1) return startsWithCapital(next);
  if (tokens[at].word.text !== '.') return at > first && gap !== Gap.None;
  if (at === first) return false;
  const before = tokens[at - 1].word;
  if (at === first + 1 && (isListLabel(before) || (opensOrder(before) && !isOpener(next)))) return false;
  if (isTitle(before) && before.shape === Shape.Capitalized) return isOpener(next);
  if (next.shape === Shape.Number && isNumberLabel(before)) return false;
  if (before.text.length === 1 && hasLetters(before)) {
    const isInitial =
      at - 2 >= first && (leadsOn(tokens[at - 2].word) || tokens[at - 2].word.shape === Shape.Capitalized);
    return isOpener(next) || (startsWithCapital(next) && !isInitial);
  }
  if (!isClipped(before)) return true;
  return next.shape === Shape.Upper && before.shape === Shape.Upper ? opensSentence(next) : startsWithCapital(next);
}

/** `1 mg p.r.n. kcl 20 meq`: a second drug with its dose is a second order, in any letter case. */
function standsBetweenDoses(tokens: readonly Token[], at: number): boolean {
  const [drug, amount, unit] = tokens.slice(at + 1, at + 4).map(({ word }) => word);
  const opensDose = isDoseUnit(unit) && amount.shape === Shape.Number && hasLetters(drug) && !continuesOrder(drug);
  return (
    opensDose && !drug.text.endsWith('.') && tokens.slice(Math.max(0, at - 3), at).some(({ word }) => isDoseUnit(word))
  );
}

function dottedEnds(tokens: readonly Token[], at: number): boolean {
  const [{ word }, { word: next, gap }] = [tokens[at], tokens[at + 1]];
  if (leadsOn(word)) return false;
  const opensItem = next.shape === Shape.Number && gap !== Gap.None && listMarkerLength(tokens, at + 1) > 0;
  if (standsBetweenDoses(tokens, at)) return true;
  // An order ends with its frequency, and the next drug may be in capitals: `b.i.d. KCl 20 mEq`.
  if (FREQUENCY.test(word.lower)) return opensItem || (startsWithCapital(next) && !continuesOrder(next));
  if (opensItem) return at + 3 < tokens.length && startsWithCapital(tokens[at + 3].word);
  return isOpener(next) || (next.shape === Shape.Capitalized && !isRoute(word));
}

/** The length of the longest line in the paragraph that starts at `first`. */
function paragraphWidth(tokens: readonly Token[], first: number): number {
  let width = 0;
  let lineStart = tokens[first].start;
  for (let i = first + 1; i < tokens.length && tokens[i].gap !== Gap.Paragraph; i++) {
    if (tokens[i].gap === Gap.Line) lineStart = tokens[i].start;
    width = Math.max(width, tokens[i].end - lineStart);
  }
  return width;
}

interface Line {
  readonly length: number;
  readonly paragraphWidth: number;
}

/** Whether the line before token `at` ended only because that token's word did not fit on it. */
function isWrap(tokens: readonly Token[], at: number, line: Line): boolean {
  let last = at;
  while (tokens.at(last + 1)?.gap === Gap.None) last++;
  const withNextWord = line.length + 1 + tokens[last].end - tokens[at].start;
  return line.length <= WIDEST_WRAP && withNextWord >= Math.max(line.paragraphWidth, NARROWEST_WRAP);
}

function lineBreakEnds(tokens: readonly Token[], first: number, at: number, line: Line): boolean {
  const before = tokens[at - 1].word;
  const { word } = tokens[at];
  const wrapped = isWrap(tokens, at, line);
  if (wrapped && (needsSequel(before) || leadsOn(before))) return false;
  if (listMarkerLength(tokens, at) > 0) return true;
  if (labelLength(tokens, at) > 0 && (startsWithCapital(word) || !wrapped)) return true;
  if (wrapped) return word.shape === Shape.Capitalized && opensSentence(word);
  if (word.shape !== Shape.Lower || before.text === ':') return true;
  const isProse = line.length >= NARROWEST_WRAP / 2 && tokens[first].word.shape === Shape.Capitalized;
  return !needsSequel(before) && !isProse;
}

function punctuationEnds(tokens: readonly Token[], first: number, at: number): boolean {
  const { word } = tokens[at];
  const next = tokens[at + 1];
  switch (endingOf(word)) {
    case Ending.None:
      return false;
    case Ending.Stop:
      return stopEnds(tokens, first, at);
    case Ending.Dotted:
      return dottedEnds(tokens, at);
    case Ending.Closer:
      return at > first && endingOf(tokens[at - 1].word) === Ending.Stop && startsWithCapital(next.word);
  }
}

export function splitSentences(tokens: readonly Token[]): Sentence[] {
  const sentences: Sentence[] = [];
  let first = 0;
  let headingLimit = 0;
  let lineStart = 0;
  let paragraphFirst = 0;
  let width: number | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token.gap >= Gap.Line) lineStart = token.start;
    if (token.gap === Gap.Paragraph) [paragraphFirst, width] = [at, undefined];
    if (at === first && (token.gap >= Gap.Line || token.word.shape === Shape.Upper)) {
      headingLimit = first + labelLength(tokens, first);
    }
    const limit = at + 1;
    const gap = limit < tokens.length ? tokens[limit].gap : Gap.Paragraph;
    let ends = gap === Gap.Paragraph || limit === headingLimit || punctuationEnds(tokens, first, at);
    if (!ends && gap === Gap.Line) {
      width ??= paragraphWidth(tokens, paragraphFirst);
      ends = lineBreakEnds(tokens, first, limit, { length: token.end - lineStart, paragraphWidth: width });
    }
    if (ends) {
      sentences.push({ start: tokens[first].start, end: token.end, first, limit });
      first = limit;
    }
  }
  return sentences;
}
