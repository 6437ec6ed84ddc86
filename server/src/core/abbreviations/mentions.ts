import { perModel } from '../model/model';
import type { Segmented } from '../text/segment';
import { Gap } from '../text/tokens';
import { perWord, Shape, wordList, type Word } from '../text/words';
import { withClitic } from './clitics';
import { fenceOffTwins } from './fences';
import { inventoryOf, type WordMatch } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode, passageCaseMode } from './letter-case';
import { findLongSpelling } from './long-spellings';
import type { Cursor, Mention } from './mention';
import { readCode, readFallbackCode } from './patterns/codes';
import { isGlued, textAt, wordAt } from './patterns/cursor';
import { readNumber } from './patterns/numbers';
import { readRun } from './patterns/runs';
import { readSymbol } from './patterns/symbols';
import { readCompoundUnit } from './patterns/units';
import { isUserDefined, modeAt, spellingOf, type Found, type Search } from './search';
import { siteOf } from './site-senses';
import { looksAbbreviated } from './unknown';

const isTitle = wordList('dr dr. mr mr. mrs mrs. prof prof.');

/** Measurements that get glued to their value, as in `BP120/80`. */
const GLUED_MEASURE =
  /^(?:bp|hr|rr|t|temp|p|sats?|na|k|cr|hb|hgb|wbc|crp|gcs|bmi|inr|ph|ef|wt|ht|peep|map)(?=\d{2,3}(?:[./]\d+)?$|\d\.\d$)/;
/** What a spelling may be, whatever its context. Most words are nothing, and cost one look-up. */
interface Prospect {
  readonly match: WordMatch | null;
  readonly looksAbbreviated: boolean;
  readonly opensLongerSpelling: boolean;
}

const prospectsOf = perModel((model) => {
  const inventory = inventoryOf(model);
  return perWord((word): Prospect | null => {
    const prospect = {
      match: inventory.matchWord(word),
      looksAbbreviated: looksAbbreviated(word, inventory),
      opensLongerSpelling: inventory.opensLongerSpelling(word),
    };
    const mayFitRule = /[^a-z]/.test(word.lower) || /^yo[mf]$/.test(word.lower);
    return prospect.match || prospect.looksAbbreviated || prospect.opensLongerSpelling || mayFitRule ? prospect : null;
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

function isNameAfterTitle(cursor: Cursor): boolean {
  const before = wordAt(cursor, -1);
  return before?.shape === Shape.Capitalized && isTitle(before) && wordAt(cursor, 0)?.shape !== Shape.Lower;
}

function findWord(cursor: Cursor, search: Search, prospect: Prospect | null): Found | undefined {
  const { word } = cursor.tokens[cursor.at];
  const match = prospect?.match;
  if (isUserDefined(word.text, search)) return { form: search.inventory.formOf(word.text) };
  if (word.shape === Shape.Mixed && word.text.endsWith('s') && isUserDefined(word.text.slice(0, -1), search)) {
    const shortForm = word.text.slice(0, -1);
    return { shortForm, inflection: 'plural', form: search.inventory.formOf(shortForm) };
  }
  if (!prospect || textAt(cursor, 1) === "n't" || isNameAfterTitle(cursor)) return undefined;
  const mayBeCompound = word.text.includes('/') ? !match : textAt(cursor, 1) === '/';
  const ruled = readCode(cursor) ?? (mayBeCompound ? readCompoundUnit(cursor) : undefined);
  if (ruled) return ruled;
  if (!match) return findUnlisted(cursor, search, prospect);
  return match.isPlainWord && search.passageMode !== CaseMode.AllLower ? undefined : match;
}

function findAt(cursor: Cursor, search: Search, prospect: Prospect | null): Found | undefined {
  const { word } = cursor.tokens[cursor.at];
  if (word.shape === Shape.Opaque) return undefined;
  const mayHoldSpace = prospect?.opensLongerSpelling || search.site.openers.has(word.lower);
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
  const isSurelyWord = (word: Word, prospect: Prospect | null): boolean =>
    !hasOwnSenses &&
    word.shape <= Shape.Capitalized &&
    (!prospect ||
      (prospect.match?.isPlainWord === true && !prospect.opensLongerSpelling && search.passageMode === CaseMode.Mixed));

  const mentions: Mention[] = [];
  for (const sentence of sentences) {
    for (let at = sentence.first; at < sentence.limit; at++) {
      const { word, start } = tokens[at];
      if (word.text === ',' || word.text === '.') continue;
      const prospect = prospectOf(word);
      const isJoined =
        at + 1 < sentence.limit && tokens[at + 1].gap === Gap.None && '-/&'.includes(tokens[at + 1].word.text);
      if (!isJoined && isSurelyWord(word, prospect)) continue;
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
