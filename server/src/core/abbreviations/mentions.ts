import { perModel } from '../model/model';
import { shortFormKey } from '../model/senses';
import type { Segmented } from '../text/segment';
import { Gap, type Token } from '../text/tokens';
import { hasLetters, perWord, Shape, wordList, wordOf, type Word } from '../text/words';
import { canInflect, type Inflection } from './inflection';
import { inventoryOf, isLiteral, type Form, type Inventory, type WordMatch } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode, isShouted, passageCaseMode } from './letter-case';
import type { Cursor, Mention, RuleMatch } from './mention';
import { readCode, readFallbackCode } from './patterns/codes';
import { isGlued, textAt, wordAt } from './patterns/cursor';
import { readNumber } from './patterns/numbers';
import { readRun } from './patterns/runs';
import { readSymbol } from './patterns/symbols';
import { readCompoundUnit } from './patterns/units';
import { siteOf, type Site } from './site-senses';
import { looksAbbreviated } from './unknown';

const MAX_SPELLING_TOKENS = 7;

/** Measurements that get glued to their value, as in `BP120/80`. */
const GLUED_MEASURE =
  /^(?:bp|hr|rr|t|temp|p|sats?|na|k|cr|hb|hgb|wbc|crp|gcs|bmi|inr|ph|ef|wt|ht|peep|map)(?=\d{2,3}(?:[./]\d+)?$|\d\.\d$)/;
const CLITIC_INFLECTIONS = new Map<string, Inflection>([
  ["'d", 'past'],
  ["'ed", 'past'],
  ["'ing", 'progressive'],
]);
const countsMany = wordList(
  'two three four five multiple several many frequent occasional rare few some serial these those',
);
const cannotBeOwned = wordList('are were have in on at and or with for to of noted seen since');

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

/** What finding mentions needs throughout one passage. */
interface Search {
  readonly knowledge: NoteKnowledge;
  readonly inventory: Inventory;
  readonly site: Site;
  readonly passageMode: CaseMode;
}

interface Found {
  readonly last?: number;
  readonly end?: number;
  readonly shortForm?: string;
  readonly inflection?: Inflection;
  readonly form?: Form;
  readonly readings?: RuleMatch['readings'];
}

function modeAt({ tokens, at, sentence }: Cursor, { passageMode }: Search): CaseMode {
  if (passageMode !== CaseMode.Mixed || tokens[at].word.shape !== Shape.Upper) return passageMode;
  return isShouted(tokens, at, sentence.first, sentence.limit) ? CaseMode.AllCapitals : CaseMode.Mixed;
}

function spellingOf(tokens: readonly Token[], first: number, last: number): string {
  let spelling = tokens[first].word.text;
  for (let i = first + 1; i <= last; i++) spelling += (tokens[i].gap === Gap.None ? '' : ' ') + tokens[i].word.text;
  return spelling;
}

/** Whether the note or its reader gives this short form a sense of their own. */
function isUserDefined(shortForm: string, { site, knowledge, inventory }: Search): boolean {
  if (knowledge.defined.has(shortForm) || knowledge.choices.has(shortForm)) return true;
  const entries = site.senses.size > 0 ? site.senses.get(shortFormKey(shortForm)) : undefined;
  // A site's entry for `OR` says nothing about the word "or".
  return (
    entries?.some((entry) => entry.shortForm === shortForm || !inventory.matchWord(wordOf(shortForm))?.isPlainWord) ??
    false
  );
}

/** `A fib` must be spaced as a card has it, or any two words might run together into a short form. */
function isSpelledAsListed(spelling: string, form: Form, mode: CaseMode): boolean {
  if (form.cardCount === 0) return form.senses.some((sense) => sense.spellings.includes(spelling));
  if (!/[ -]/.test(spelling)) return true;
  if (!spelling.includes(' ') && (form.key.length >= 5 || /^[a-z]+-\d+$/i.test(spelling))) return true;
  const plain = (text: string): string => {
    const spaced = text.replace(/[.\s-]+/g, ' ').trimEnd();
    return mode === CaseMode.Mixed && form.key.length < 4 ? spaced : spaced.toLowerCase();
  };
  return form.senses.some((sense) => sense.spellings.some((listed) => plain(listed) === plain(spelling)));
}

function findLongSpelling(cursor: Cursor, search: Search, mayHoldSpace: boolean): Found | undefined {
  const { tokens, at, sentence } = cursor;
  let last = at;
  while (last + 1 < Math.min(sentence.limit, at + MAX_SPELLING_TOKENS)) {
    const { gap, word } = tokens[last + 1];
    if (
      (gap !== Gap.None && !(mayHoldSpace && last < at + 3)) ||
      (word.shape >= Shape.Symbol && !'-/&+.'.includes(word.text))
    )
      break;
    last++;
  }
  for (; last > at; last--) {
    const { word } = tokens[last];
    if (word.shape === Shape.Symbol && (word.text !== '+' || isGlued(cursor, last + 1 - at))) continue;
    const spelling = spellingOf(tokens, at, last);
    const form = search.inventory.formOf(spelling);
    if (form && isSpelledAsListed(spelling, form, modeAt(cursor, search))) return { last, form };
    const isListedBySite =
      search.site.openers.has(tokens[at].word.lower) && search.site.senses.has(shortFormKey(spelling));
    if (isListedBySite || search.knowledge.defined.has(spelling)) return { last, form };
  }
  return undefined;
}

/** Takes in the ending of `d/c'd`, and that of `two PVC's`, which is a plural; a true possessive stays outside. */
function withClitic(cursor: Cursor, found: Found): Found {
  const offset = (found.last ?? cursor.at) + 1 - cursor.at;
  const clitic = isGlued(cursor, offset) ? textAt(cursor, offset) : '';
  if (clitic[0] !== "'" || found.readings) return found;
  const next = wordAt(cursor, offset + 1);
  const isPlural =
    clitic === "'s" &&
    wordAt(cursor, 0)?.shape === Shape.Upper &&
    (!next || !hasLetters(next) || cannotBeOwned(next) || countsMany(wordAt(cursor, -1)));
  const inflection = isPlural ? 'plural' : CLITIC_INFLECTIONS.get(clitic);
  if (!inflection || found.form?.senses.every((sense) => isLiteral(sense) || !canInflect(sense, inflection)))
    return found;
  const shortForm = found.shortForm ?? spellingOf(cursor.tokens, cursor.at, cursor.at + offset - 1);
  return { ...found, last: cursor.at + offset, shortForm, inflection };
}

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

function findWord(cursor: Cursor, search: Search, prospect: Prospect | null): Found | undefined {
  const { word } = cursor.tokens[cursor.at];
  const match = prospect?.match;
  if (isUserDefined(word.text, search)) return { form: search.inventory.formOf(word.text) };
  if (word.shape === Shape.Mixed && word.text.endsWith('s') && isUserDefined(word.text.slice(0, -1), search)) {
    const shortForm = word.text.slice(0, -1);
    return { shortForm, inflection: 'plural', form: search.inventory.formOf(shortForm) };
  }
  if (!prospect) return undefined;
  const ruled =
    readCode(cursor) ?? (word.text.includes('/') || textAt(cursor, 1) === '/' ? readCompoundUnit(cursor) : undefined);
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
        });
      }
      at = last;
    }
  }
  return mentions;
}
