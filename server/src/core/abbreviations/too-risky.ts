import { listMarkerLength } from '../text/sentences';
import { Gap, PREFIXES, type Token } from '../text/tokens';
import { Shape, wordList, type Word } from '../text/words';
import type { Sense } from './inventory';
import { CaseMode } from './letter-case';
import type { Mention } from './mention';
import { mayBeOrder } from './orders';
import { isTested } from './patterns/symbols';

type Risk = (tokens: readonly Token[], mention: Mention, sense: Sense) => boolean;

const concernsEyes = wordList('drop drops gtt gtts eye eyes ophthalmic ointment');
const concernsNerves = wordList(`
  radiculopathy radiculopathies radiculitis root roots nerve nerves dermatome dermatomes dermatomal myotome myotomes
  distribution sensory sensation sens pinprick zoster shingles block branch palsy`);
const isPrefix = wordList(PREFIXES);
const isArticle = wordList('a an the');
const isPerson = wordList('male female m f boy girl infant baby neonate ex former term');
const leadsInitials = wordList('signed dictated transcribed typed initials initialed initialled');

function isNear(tokens: readonly Token[], from: number, to: number, test: (word: Word) => boolean): boolean {
  for (let at = Math.max(0, from); at <= to && at < tokens.length; at++) if (test(tokens[at].word)) return true;
  return false;
}

/** The word that a hyphen joins to the token at `at`, on the side that `step` gives. */
function hyphenated(tokens: readonly Token[], at: number, step: 1 | -1): Word | undefined {
  const hyphen = at + step;
  if (tokens[hyphen]?.word.text !== '-') return undefined;
  const isGlued = tokens[hyphen].gap === Gap.None && tokens[hyphen + 1]?.gap === Gap.None;
  return isGlued ? tokens[hyphen + step].word : undefined;
}

/** These pairs share their contexts, and a mix-up changes an order. */
const changesOrder: Risk = (tokens, { form, first, last }, { expansion }) =>
  (form?.key === 'ms' && /^(?:morphine|magnesium)/.test(expansion)) ||
  (form?.key === 'od' && isNear(tokens, first - 6, last + 5, concernsEyes));

/** Without an hour, PM is the afternoon or the evening. */
const lacksHour: Risk = (_, { form }, { kind }) => kind === 'adv' && form?.key === 'pm';

/** `MI r/o.` is done or still to do, and `no c/o.` has nothing to complain of. */
const lacksObject: Risk = (tokens, { form, first, last }) =>
  (form?.key === 'r/o' || form?.key === 'c/o') &&
  /^(?:[.,;)]|by|via)?$/.test(tokens[last + 1]?.word.text ?? '') &&
  !/^(?:was|were|been)$/.test(tokens[first - 1]?.word.lower ?? '');

/** After a phrase, the minus of `ER-` would pass for a hyphen, and the result would be lost. */
const carriesMinus: Risk = (tokens, { first, last }) => {
  if (tokens[last + 1]?.word.text !== '-' || tokens[last + 1].gap !== Gap.None) return false;
  if ((hyphenated(tokens, last, 1)?.shape ?? Shape.Symbol) !== Shape.Symbol) return false;
  // `PMH- nil` and `BP- 120/80` are labels.
  const next = tokens[last + 2]?.word;
  const isLabel = next?.shape === Shape.Number || (tokens[first].gap >= Gap.Line && next?.shape <= Shape.Capitalized);
  return !isLabel || isTested(tokens[last].word);
};

const ordersChange: Risk = (tokens, { first }, { expansion }) =>
  /^(?:in|de)creased$/.test(expansion) && mayBeOrder(tokens, first);

/** The `C6` of a radiculopathy is a nerve root. */
const namesNerve: Risk = (tokens, { first, last }, { expansion }) =>
  expansion.endsWith(' vertebra') && isNear(tokens, first - 4, last + 4, concernsNerves);

/** `Nitro-Dur`, `i-STAT` and `CT-1` are names, and the `re` of `re-ranked` is a prefix. */
const isPartOfWord: Risk = (tokens, { first, last }) => {
  const { word } = tokens[first];
  const [before, after] = [hyphenated(tokens, first, -1), hyphenated(tokens, last, 1)];
  if ((after && isPrefix(word)) || (before && /^[a-z]$/.test(before.text))) return true;
  if (word.shape === Shape.Upper) return after !== undefined && /^\d$/.test(after.text);
  return (
    word.shape === Shape.Capitalized && (after?.shape === Shape.Capitalized || before?.shape === Shape.Capitalized)
  );
};

/** The `R` of `101.7R` and the `L` of `10*9/L` belong to the number, so they are no respirations or lymphocytes. */
const qualifiesNumber: Risk = (tokens, { shortForm, first }, { kind }) => {
  if (shortForm.length > 1 || kind === 'unit' || /x/i.test(shortForm) || tokens[first].gap !== Gap.None) return false;
  const isDivisor = tokens[first - 1].word.text === '/' && /\p{Lu}/u.test(shortForm);
  return tokens[first - (isDivisor ? 2 : 1)]?.word.shape === Shape.Number;
};

const marksItem: Risk = (tokens, { first }) => tokens[first].gap >= Gap.Line && listMarkerLength(tokens, first) > 0;

/** A writer who uses case makes a plural as `ROSs`, so `Ross` and `ABAS` are something else. */
const isFalsePlural: Risk = (tokens, { first, last, mode, inflection }, { spellings }) =>
  inflection === 'plural' &&
  mode === CaseMode.Mixed &&
  first === last &&
  (tokens[first].word.shape === Shape.Capitalized || tokens[first].word.shape === Shape.Upper) &&
  !spellings.some((spelling) => /\p{Ll}/u.test(spelling));

/** `I&D'ed` has two verbs, and only the last would get the ending. */
const hasTwoVerbs: Risk = (_, { inflection }, { expansion }) =>
  (inflection === 'past' || inflection === 'progressive') && expansion.includes(' and ');

/** `a stat` is a clamp and `a stat CT` an urgent scan: neither is "an immediately". */
const isAdverbAsNoun: Risk = (tokens, { first }, { kind, expansion }) =>
  kind === 'adv' && isArticle(tokens[first - 1]?.word) && /^(?!approx|bilat)\w+ly$/.test(expansion);

/** `2 w/o male` is two weeks old. */
const mayBeAge: Risk = (tokens, { form, first, last }) =>
  form?.key === 'w/o' && tokens[first - 1]?.word.shape === Shape.Number && isPerson(tokens[last + 1]?.word);

const mayBeInitials: Risk = (tokens, { first, shortForm }) =>
  shortForm.length <= 3 && isNear(tokens, first - 2, first - 1, leadsInitials) && !/\p{Ll}/u.test(shortForm);

/** A writer who uses capitals and types `pt` may mean the patient, however well `PT` would suit the topic. */
const defiesCase: Risk = (_, { form, shortForm, mode }, { spellings }) =>
  mode === CaseMode.Mixed &&
  spellings[0] !== shortForm &&
  spellings[0] === shortForm.toUpperCase() &&
  (form?.senses.some((rival) => rival.rating >= 3 && rival.kind !== 'word' && rival.spellings[0] === shortForm) ??
    false);

const RISKS = [
  changesOrder,
  lacksHour,
  lacksObject,
  carriesMinus,
  ordersChange,
  namesNerve,
  isPartOfWord,
  qualifiesNumber,
  marksItem,
  isFalsePlural,
  hasTwoVerbs,
  isAdverbAsNoun,
  mayBeAge,
  mayBeInitials,
  defiesCase,
];

/** Whether a card's sense needs a person's say, however likely the model finds it. */
export function isTooRisky(tokens: readonly Token[], mention: Mention, sense: Sense): boolean {
  if (sense.source === 'card') for (const risk of RISKS) if (risk(tokens, mention, sense)) return true;
  return false;
}
