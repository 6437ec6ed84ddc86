import type { Analysis } from '../analyze';
import type { Edit } from '../text/edits';
import type { Segmented } from '../text/segment';
import { listMarkerLength } from '../text/sentences';
import { firstEndingAfter, type Span } from '../text/span';
import { Gap } from '../text/tokens';
import { hasLetters, Shape, wordList } from '../text/words';
import { isShouted } from './letter-case';
import { withoutRepeats } from './repeats';

export interface WordingOptions {
  /** Writes "room air (RA)". */
  readonly keepShortForm?: boolean;
  /** The edit leaves alone whatever lies before this offset, such as an article that another edit has claimed. */
  readonly notBefore?: number;
  /** What the edit that ends at `notBefore` writes, so that this one neither repeats its words nor runs into them. */
  readonly writtenBefore?: string;
}

const SOUNDS_LIKE_VOWEL = /^(?:[aeiou]|hour|hono|heir|x-|8|1[18](?!\d))/i;
const SOUNDS_LIKE_CONSONANT = /^(?:eu|one\b|once|u[bfklrst][aeiou]|uni(?![dmn]))/i;
/** Capitals that are read letter by letter, as in "an S wave" and "an MR angiogram". */
const SPELLED_OUT = /^[A-Z](?![a-z\s])|^[B-Z]\s/;

/** The tokenizer gives these their dot, but as mitral regurgitation or diabetic retinopathy they end a sentence. */
const LOOKS_LIKE_TITLE = /^[MD]RS?\.$/;
const leadsWord = wordList('pt pts approx cont inj lt rt esp incl st mt');
const opensNoSentence = wordList('of and or were are');
const leadsNumber = wordList(`
  approx temp no wt ht max vol fig resp pt q jan feb mar apr jun jul aug sep sept oct nov dec`);

function articleFor(phrase: string): string {
  if (SPELLED_OUT.test(phrase)) return 'AEFHILMNORSX'.includes(phrase[0]) ? 'an' : 'a';
  return SOUNDS_LIKE_VOWEL.test(phrase) && !SOUNDS_LIKE_CONSONANT.test(phrase) ? 'an' : 'a';
}

/** Leaves alone a word whose case is part of it, such as `pH`. */
const capitalize = (phrase: string): string => phrase.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

/** An abbreviation among the tokens of its passage. */
interface Place extends Span {
  readonly passage: Segmented;
  readonly first: number;
  readonly last: number;
  readonly sentenceFirst: number;
  readonly sentenceLimit: number;
}

function locate(passage: Segmented, { start, end }: Span): Place {
  const { tokens, sentences } = passage;
  return {
    ...{ passage, start, end },
    first: firstEndingAfter(tokens, start),
    last: firstEndingAfter(tokens, end - 1),
    sentenceFirst: sentences[firstEndingAfter(sentences, start)].first,
    sentenceLimit: sentences[firstEndingAfter(sentences, end - 1)].limit,
  };
}

function takesCapital({ passage, start, end, first, sentenceFirst }: Place): boolean {
  const { text, tokens, sentences } = passage;
  const written = text.slice(start, end);
  const opens = first === sentenceFirst || first === sentenceFirst + listMarkerLength(tokens, sentenceFirst);
  if (!opens || tokens[first].start !== start || !/^\p{Lu}/u.test(written)) return false;
  // Capitals throughout say nothing about the sentence, and a lone fragment such as `CT scan` is none.
  return /\p{Ll}/u.test(written) || sentences.length > 1 || /[.!?:]$/.test(tokens[tokens.length - 1].word.text);
}

/** The span of the `a` or `an` that stands before the abbreviation. */
function articleBefore(
  { passage: { tokens }, start, first, sentenceFirst }: Place,
  shouted: boolean,
): Span | undefined {
  if (first === sentenceFirst || tokens[first].start !== start || tokens[first].gap === Gap.None) return undefined;
  const article = tokens[first - 1];
  if (article.gap === Gap.None && !/^[("']$/.test(tokens[first - 2].word.text)) return undefined;
  if (!/^an?$/i.test(article.word.text)) return undefined;
  // A capital A inside a sentence is a letter: "hepatitis A Ab".
  const isLetter = article.word.text === 'A' && first - 1 > sentenceFirst;
  return isLetter && (!shouted || /^(?:hep|vit|type|group|grade|flu)/.test(tokens[first - 2].word.lower))
    ? undefined
    : article;
}

/** Whether a dot after the abbreviation is surely its own, as in `pt. was seen`. A lost stop would join two findings. */
function ownsNextDot({ passage: { tokens }, end, last, sentenceFirst, sentenceLimit }: Place): boolean {
  const dot = tokens.at(last + 1);
  const { word } = tokens[last];
  if (dot?.word.text !== '.' || dot.start !== end || !hasLetters(word)) return false;
  if (word.lower === 'vit' && tokens.at(last + 2)?.gap === Gap.Space) return true;
  if (last + 2 >= sentenceLimit) return false;
  const next = tokens[last + 2].word;
  // In `1 tab. 2 puffs` the dot is all that keeps two doses apart.
  if (next.shape === Shape.Number) return leadsNumber(word);
  if (!hasLetters(next)) return /^[,;]/.test(next.text);
  const opensWithCapital = tokens[sentenceFirst].word.shape === Shape.Capitalized;
  return (
    leadsWord(word) ||
    opensNoSentence(next) ||
    (opensWithCapital && next.shape === Shape.Lower && !/^(?:neg|pos)$/.test(word.lower))
  );
}

function placeEdit(place: Place, wholeExpansion: string, options: WordingOptions): Edit {
  const { keepShortForm = false, notBefore = 0, writtenBefore } = options;
  const { text, tokens } = place.passage;
  const reach = wholeExpansion.length + 12;
  const from = Math.max(0, place.start - reach);
  const textBefore =
    writtenBefore && notBefore > from
      ? writtenBefore + text.slice(notBefore, place.start)
      : text.slice(from, place.start);
  const written = text.slice(place.start, place.end);
  const expansion = withoutRepeats(wholeExpansion, textBefore, text.slice(place.end, place.end + reach)) || written;
  const shouted =
    !/\p{Ll}/u.test(written) && isShouted(tokens, place.first, place.sentenceFirst, place.sentenceLimit, place.last);
  const phrase = shouted ? expansion.toUpperCase() : takesCapital(place) ? capitalize(expansion) : expansion;
  let { start, end } = place;
  if (expansion.toLowerCase() === written.toLowerCase()) return { start, end, newText: written };
  let newText = keepShortForm ? `${phrase} (${written})` : phrase;

  const possessive = /^['’]s(?![\p{L}\p{N}])/iu.exec(text.slice(end, end + 3))?.[0];
  if (possessive && keepShortForm) {
    newText = `${phrase}${possessive} (${written}${possessive})`;
    end += possessive.length;
  } else if (ownsNextDot(place)) {
    end++;
  } else if (
    written.endsWith('.') &&
    (place.last + 1 === place.sentenceLimit ||
      (LOOKS_LIKE_TITLE.test(written) && /^\s+\p{Lu}/u.test(text.slice(end, end + 8))))
  ) {
    newText += '.';
  }
  const isAge = /^[a-z]+-old\b/.test(expansion) && /\d ?$/.test(textBefore) && start > notBefore;
  if (isAge) [start, newText] = [text[start - 1] === ' ' ? start - 1 : start, `-${newText}`];
  // `40mg`, `w/food` and `↑WBC` need a space once they are words.
  else if (
    /[\p{L}\p{N}%]$/u.test(textBefore.slice(-2)) ||
    (writtenBefore && start === notBefore && !textBefore.endsWith(' '))
  )
    newText = ` ${newText}`;
  if (/^[\p{L}\p{N}]|^\.\d/u.test(text.slice(end, end + 2)) || (written.endsWith('.') && text[end] === '('))
    newText += ' ';

  const article = articleBefore(place, shouted);
  if (article && article.start >= notBefore) {
    const old = text.slice(article.start, article.end);
    const fitting = old[0] + (articleFor(expansion) === 'an' ? (shouted ? 'N' : 'n') : '');
    if (fitting.length !== old.length) {
      newText = fitting + text.slice(article.end, start) + newText;
      start = article.start;
    }
  }
  return { start, end, newText };
}

/** The edit that writes an expansion in place of an abbreviation, with the capitals, article and stops to match. */
export function expansionEdit(
  analysis: Analysis,
  abbreviation: Span,
  expansion: string,
  options: WordingOptions = {},
): Edit {
  const { start: offset, analysis: passage } =
    analysis.passages[firstEndingAfter(analysis.passages, abbreviation.start)];
  const place = locate(passage.segmented(), { start: abbreviation.start - offset, end: abbreviation.end - offset });
  const { start, end, newText } = placeEdit(place, expansion, {
    ...options,
    notBefore: (options.notBefore ?? 0) - offset,
  });
  return { start: start + offset, end: end + offset, newText };
}
