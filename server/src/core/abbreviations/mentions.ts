import { perModel } from '../model/model';
import type { Segmented } from '../text/segment';
import { listMarkerLength } from '../text/sentences';
import { Gap, type Token } from '../text/tokens';
import { perWord, Shape, wordList } from '../text/words';
import { withClitic } from './clitics';
import { fenceOffTwins } from './fences';
import { inventoryOf, type WordMatch } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode, passageCaseMode } from './letter-case';
import { findLongSpelling } from './long-spellings';
import type { Cursor, Mention } from './mention';
import { readCode, readFallbackCode, readLevelRange } from './patterns/codes';
import { isGlued, textAt, wordAt } from './patterns/cursor';
import { readNumber } from './patterns/numbers';
import { readRun } from './patterns/runs';
import { readSymbol } from './patterns/symbols';
import { readCompoundUnit } from './patterns/units';
import { isUserDefined, modeAt, spellingOf, type Found, type Search } from './search';
import { siteOf } from './site-senses';
import { looksAbbreviated } from './unknown';

const isTitle = wordList('dr dr. mr mr. mrs mrs. prof prof.');
const joinsParts = (text: string): boolean => text === '-' || text === '/' || text === '&';
const joinsLetters = wordList('and or to');

/** Measurements that get glued to their value, as in `BP120/80`. */
const GLUED_MEASURE =
  /^(?:bp|hr|rr|t|temp|p|sats?|na|k|cr|hb|hgb|wbc|crp|gcs|bmi|inr|ph|ef|wt|ht|peep|map)(?=\d{2,3}(?:[./]\d+)?$|\d\.\d$)/;
/** What a spelling may be, whatever its context. Most words are nothing, and cost one look-up. */
interface Prospect {
  readonly match: WordMatch | null;
  readonly looksAbbreviated: boolean;
  /** Whether, on its own and where case means something, it is only ever a word. */
  readonly isWordAlone: boolean;
  /** The words that follow it in a spelling such as `A fib`. */
  readonly sequels: readonly string[] | undefined;
}

const prospectsOf = perModel((model) => {
  const inventory = inventoryOf(model);
  return perWord((word): Prospect | null => {
    const match = inventory.matchWord(word);
    const sequels = inventory.sequelsOf(word);
    const looksShort = looksAbbreviated(word, inventory);
    const mayFitRule = /[^a-z]/.test(word.lower) || /^(?:yo[mf]|[ap]m)$/.test(word.lower);
    const isWordAlone = !mayFitRule && (match ? match.isPlainWord : !looksShort);
    return match || sequels || !isWordAlone ? { match, sequels, looksAbbreviated: looksShort, isWordAlone } : null;
  });
});

function findUnlisted(cursor: Cursor, search: Search, prospect: Prospect): Found | undefined {
  const { word, start } = cursor.tokens[cursor.at];
  const measure = GLUED_MEASURE.exec(word.lower)?.[0];
  const code = readFallbackCode(cursor);
  if (code) return code;
  if (measure) {
    const shortForm = word.text.slice(0, measure.length);
    return { end: start + measure.length, shortForm, form: search.inventory.formOf(measure) };
  }
  if (!prospect.looksAbbreviated) return undefined;
  const readings = readRun(search.knowledge.model, word.lower);
  if (readings.length > 0) return { readings };
  const isShoutedWord = modeAt(cursor, search) === CaseMode.AllCapitals && /^(?=.*[AEIOUY])[A-Z]{5,}$/.test(word.text);
  if (isShoutedWord) return undefined;
  return /^[A-Z\d]{2,}s$/.test(word.text) ? { shortForm: word.text.slice(0, -1), inflection: 'plural' } : {};
}

/** The pronoun I, the article that opens a sentence, and a title with its name. */
function isEverydayEnglish(cursor: Cursor): boolean {
  const [before, word, next] = [wordAt(cursor, -1), cursor.tokens[cursor.at].word, wordAt(cursor, 1)];
  if (word.text === 'I' || (word.text === 'A' && !hasWordBefore(cursor))) {
    const standsAlone = !isGlued(cursor, 0) && (!isGlued(cursor, 1) || next?.text[0] === "'");
    const isLong = next && (next.text.length > 1 || (next.shape === Shape.Number && textAt(cursor, 2) === '-'));
    if (isLong && standsAlone && next.shape !== Shape.Symbol && !joinsLetters(next)) return true;
  }
  if (word.shape === Shape.Capitalized && (isTitle(word) || word.text === 'Ms')) return true;
  return before?.shape === Shape.Capitalized && isTitle(before) && word.shape !== Shape.Lower;
}

const hasWordBefore = ({ tokens, at, sentence }: Cursor): boolean =>
  at > sentence.first + listMarkerLength(tokens, sentence.first);

function findWord(cursor: Cursor, search: Search, prospect: Prospect | null): Found | undefined {
  const { word } = cursor.tokens[cursor.at];
  const match = prospect?.match;
  if (isUserDefined(word.text, search)) return { form: search.inventory.formOf(word.text) };
  if (word.shape === Shape.Mixed && word.text.endsWith('s') && isUserDefined(word.text.slice(0, -1), search)) {
    const shortForm = word.text.slice(0, -1);
    return { shortForm, inflection: 'plural', form: search.inventory.formOf(shortForm) };
  }
  if (!prospect || textAt(cursor, 1) === "n't" || isEverydayEnglish(cursor)) return undefined;
  const mayBeCompound = word.text.includes('/') ? !match : textAt(cursor, 1) === '/';
  const ruled = readCode(cursor) ?? readLevelRange(cursor) ?? (mayBeCompound ? readCompoundUnit(cursor) : undefined);
  if (ruled) return ruled;
  if (!match) return findUnlisted(cursor, search, prospect);
  return match.isPlainWord && search.passageMode !== CaseMode.AllLower ? undefined : match;
}

function opensSpacedSpelling(tokens: readonly Token[], at: number, prospect: Prospect | null): boolean {
  return at + 1 < tokens.length && (prospect?.sequels?.includes(tokens[at + 1].word.lower) ?? false);
}

function findAt(cursor: Cursor, search: Search, prospect: Prospect | null): Found | undefined {
  const { word } = cursor.tokens[cursor.at];
  if (word.shape === Shape.Opaque) return undefined;
  const mayHoldSpace = opensSpacedSpelling(cursor.tokens, cursor.at, prospect) || search.site.openers.has(word.lower);
  if (word.shape === Shape.Symbol && !mayHoldSpace) return isUserDefined(word.text, search) ? {} : readSymbol(cursor);
  const long = mayHoldSpace || isGlued(cursor, 1) ? findLongSpelling(cursor, search, mayHoldSpace) : undefined;
  if (long) return (long.form?.senses[0].kind === 'unit' && readCompoundUnit(cursor)) || long;
  if (word.shape === Shape.Number) return isUserDefined(word.text, search) ? {} : readNumber(cursor);
  return readSymbol(cursor) ?? findWord(cursor, search, prospect);
}

/** Every place in a passage that may be an abbreviation, in order. Ranking may yet find some to be ordinary words. */
export function findMentions({ text, tokens, sentences }: Segmented, knowledge: NoteKnowledge): Mention[] {
  const inventory = inventoryOf(knowledge.model);
  const prospectOf = prospectsOf(knowledge.model);
  const site = siteOf(knowledge.dictionary);
  const search = { knowledge, inventory, site, passageMode: passageCaseMode(text, tokens) };
  const hasOwnSenses = site.senses.size > 0 || knowledge.choices.size > 0;
  const isSurelyWord = (at: number, prospect: Prospect | null): boolean =>
    !hasOwnSenses &&
    tokens[at].word.shape <= Shape.Capitalized &&
    (!prospect ||
      (prospect.isWordAlone &&
        (!prospect.match || search.passageMode === CaseMode.Mixed) &&
        !opensSpacedSpelling(tokens, at, prospect)));

  const mentions: Mention[] = [];
  for (const sentence of sentences) {
    for (let at = sentence.first; at < sentence.limit; at++) {
      const { word, start } = tokens[at];
      const prospect = prospectOf(word);
      if (word.shape === Shape.Symbol && (word.text === ',' || word.text === '.')) continue;
      const isJoined =
        at + 1 < sentence.limit && tokens[at + 1].gap === Gap.None && joinsParts(tokens[at + 1].word.text);
      if (!isJoined && isSurelyWord(at, prospect)) continue;
      const cursor = { tokens, at, sentence, inventory };
      const bare = findAt(cursor, search, prospect);
      if (!bare) continue;
      const {
        last = at,
        end = tokens[last].end,
        shortForm = spellingOf(tokens, at, last),
        inflection = 'none',
        form,
        readings,
      } = withClitic(cursor, bare);
      if (!site.ignored.has(shortForm)) {
        mentions.push({
          start,
          end,
          first: at,
          last,
          shortForm,
          inflection,
          mode: modeAt(cursor, search),
          form,
          readings,
          fenceBefore: undefined,
          fenceAfter: undefined,
        });
      }
      at = last;
    }
  }
  fenceOffTwins(tokens, mentions);
  return mentions;
}
