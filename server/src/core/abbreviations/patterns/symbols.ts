import type { SenseKind } from '../../model/senses';
import { hasLetters, wordList } from '../../text/words';
import type { Cursor, Rule, RuleMatch } from '../mention';
import { mayBeOrder } from '../orders';
import { here, isBodyPart, isGlued, isNear, isNumberAt, LIKELY, POSSIBLE, reading, textAt, wordAt } from './cursor';

const isWeighing = wordList('weight wt weighs weighed weighing lost gained loss gain lift lifting oz');
export const isTested = wordList(`
  rh hiv ana ppd gbs mrsa er pr her2 hcg guaiac culture cultures cx test strep flu covid igg igm gram coombs trop
  troponin nitrite nitrites hbsag rpr heme hemoccult`);
const leadsVerb = wordList('will to please pls may can could should would consider');
const isPlantar = wordList('toe toes plantar plantars babinski');
const isWordAt = (cursor: Cursor, offset: number): boolean => {
  const word = wordAt(cursor, offset);
  return word !== undefined && hasLetters(word);
};
const followsNumber = (cursor: Cursor): boolean => isNumberAt(cursor, -1) && isGlued(cursor, 0);

const always =
  (text: string, kind: SenseKind): Rule =>
  (cursor) =>
    here(cursor, reading(text, kind));

const beforeNumber =
  (text: string): Rule =>
  (cursor) =>
    isNumberAt(cursor, 1) ? here(cursor, reading(text, 'prep')) : undefined;

function comparison(text: string): Rule {
  return (cursor) => {
    // Clinicians mix < and > up, and also write > as an arrow, so words in their place need a reader's check.
    if (isNumberAt(cursor, 1)) return here(cursor, reading(text, 'prep', isNumberAt(cursor, -1) ? 0.6 : 0.94));
    // "R > L", but not the brackets of a tag such as <name>.
    const comparesWords = isWordAt(cursor, -1) && isWordAt(cursor, 1) && isGlued(cursor, 0) === isGlued(cursor, 1);
    return comparesWords ? here(cursor, reading(text, 'prep', LIKELY)) : undefined;
  };
}

function readHash(cursor: Cursor): RuleMatch | undefined {
  if (followsNumber(cursor))
    return isNear(cursor, isWeighing, 4, 3)
      ? here(cursor, reading('pounds', 'unit', 0.96))
      : here(cursor, reading('pounds', 'unit', LIKELY));
  if (/\d/.test(textAt(cursor, 1)) && !/^(?:[ctl]\d+|\d+(?:st|nd|rd|th))$/.test(textAt(cursor, 1)))
    return here(cursor, reading('number', 'noun'));
  const opensItem = cursor.at === cursor.sentence.first;
  if (isNear(cursor, isBodyPart, 2, 3)) {
    // A problem list marks its items with #, so "# hip pain" is no fracture.
    const namesProblem = isNear(
      cursor,
      (word) => /^(?:pain|fracture|fx|swelling|wound|oa|ulcer|injury)$/.test(word?.lower ?? ''),
      0,
      4,
    );
    return namesProblem && opensItem
      ? undefined
      : here(cursor, reading('fracture', 'noun', LIKELY), reading('number', 'noun', POSSIBLE));
  }
  return opensItem ? undefined : here(cursor, reading('number', 'noun', LIKELY), reading('fracture', 'noun', POSSIBLE));
}

function readInchMark(cursor: Cursor): RuleMatch | undefined {
  const closesQuote =
    isNear(cursor, (word) => word?.text === '"', 12, 0) &&
    !isNear(cursor, (word) => /^(?:x|by)/.test(word?.lower ?? ''), 2, 0);
  if (!followsNumber(cursor) || closesQuote) return undefined;
  return here(cursor, reading(textAt(cursor, -1) === '1' ? 'inch' : 'inches', 'unit', 0.9));
}

function readFootMark(cursor: Cursor): RuleMatch | undefined {
  if (!followsNumber(cursor) || isNear(cursor, (word) => word?.text === "'", 8, 0)) return undefined;
  return here(cursor, reading('feet', 'unit', LIKELY), reading('minutes', 'unit', POSSIBLE));
}

/** A sign in brackets, or one that touches a test's name. Beside a number it is a grade or a sum, and is left alone. */
function sign(text: string): Rule {
  return (cursor) => {
    const isPlus = text === 'positive';
    if (textAt(cursor, -1) === '(' && textAt(cursor, 1) === ')') return here(cursor, reading(text, 'adj', LIKELY));
    if (isNumberAt(cursor, -1) || isNumberAt(cursor, 1)) return undefined;
    const trails = isGlued(cursor, 0) && !(isGlued(cursor, 1) && isWordAt(cursor, 1));
    if (trails && isTested(wordAt(cursor, -1))) return here(cursor, reading(text, 'adj', isPlus ? 0.96 : LIKELY));
    if (!isPlus || cursor.at === cursor.sentence.first) return undefined;
    const leads = !isGlued(cursor, 0) && isGlued(cursor, 1) && isWordAt(cursor, 1);
    if (leads || (trails && isWordAt(cursor, -1)) || textAt(cursor, 1) === 'for')
      return here(cursor, reading(text, 'adj', LIKELY));
    return isWordAt(cursor, -1) && isWordAt(cursor, 1)
      ? here(cursor, reading('and', 'prep', 0.6), reading(text, 'adj', 0.3))
      : undefined;
  };
}

/** `↑ WBC` is a finding, but `↑ metoprolol to 50` is an order, which must not read as done. */
function arrow(verb: string): Rule {
  return (cursor) => {
    const [done, toDo] = [`${verb}d`, verb];
    let length = 1;
    while (textAt(cursor, length) === textAt(cursor, 0) && isGlued(cursor, length)) length++;
    if (length > 1) return { last: cursor.at + length - 1, readings: [reading(`markedly ${done}`, 'adj', LIKELY)] };
    if (leadsVerb(wordAt(cursor, -1)))
      return here(cursor, reading(toDo, 'verb', LIKELY), reading(done, 'adj', POSSIBLE));
    const opensClause = cursor.at === cursor.sentence.first || /^[-*•:;,.)]$/.test(textAt(cursor, -1));
    if (isNear(cursor, isPlantar, 2, 1))
      return here(cursor, reading(verb === 'increase' ? 'upgoing' : 'downgoing', 'adj', LIKELY));
    const leadsName = opensClause && /^.[a-z]{3}/.test(wordAt(cursor, 1)?.text ?? '');
    return leadsName || mayBeOrder(cursor.tokens, cursor.at)
      ? here(cursor, reading(done, 'adj', 0.6), reading(toDo, 'verb', 0.35))
      : here(cursor, reading(done, 'adj'));
  };
}

const SYMBOLS = new Map<string, Rule>([
  ['#', readHash],
  ['"', readInchMark],
  ["'", readFootMark],
  ['+', sign('positive')],
  ['-', sign('negative')],
  ['+ve', always('positive', 'adj')],
  ['-ve', always('negative', 'adj')],
  ['~', beforeNumber('approximately')],
  ['≈', beforeNumber('approximately')],
  ['<', comparison('less than')],
  ['>', comparison('greater than')],
  ...['≤', '<=', '</='].map((symbol) => [symbol, comparison('less than or equal to')] as const),
  ...['≥', '>=', '>/='].map((symbol) => [symbol, comparison('greater than or equal to')] as const),
  ['@', always('at', 'prep')],
  ['↑', arrow('increase')],
  ['↓', arrow('decrease')],
  ...['δ', '∆'].map((symbol): [string, Rule] => [
    symbol,
    (cursor) =>
      wordAt(cursor, 0)?.text === 'δ'
        ? undefined
        : here(cursor, reading('change', 'noun', LIKELY), reading('diagnosis', 'noun', POSSIBLE)),
  ]),
  ...['+/-', '±'].map((symbol): [string, Rule] => [
    symbol,
    (cursor) =>
      here(
        cursor,
        isNumberAt(cursor, textAt(cursor, 1) === ')' ? 2 : 1)
          ? reading('plus or minus', 'prep')
          : reading('with or without', 'prep', 0.96),
      ),
  ]),
]);

export const readSymbol: Rule = (cursor) => SYMBOLS.get(cursor.tokens[cursor.at].word.lower)?.(cursor);
