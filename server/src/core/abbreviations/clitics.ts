import { Shape, wordList } from '../text/words';
import { canInflect, type Inflection } from './inflection';
import { isLiteral } from './inventory';
import type { Cursor } from './mention';
import { isGlued, textAt, wordAt } from './patterns/cursor';
import { spellingOf, type Found } from './search';

const CLITIC_INFLECTIONS = new Map<string, Inflection>([
  ["'d", 'past'],
  ["'ed", 'past'],
  ["'ing", 'progressive'],
]);
const countsMany = wordList(
  'two three four five multiple several many frequent occasional rare few some serial these those',
);
const cannotBeOwned = wordList('are were have in on at and or with for to of noted seen since');

/** Takes in the ending of `d/c'd`, and that of `two PVC's`, which is a plural; a true possessive stays outside. */
export function withClitic(cursor: Cursor, found: Found): Found {
  const offset = (found.last ?? cursor.at) + 1 - cursor.at;
  const clitic = isGlued(cursor, offset) ? textAt(cursor, offset) : '';
  if (clitic[0] !== "'" || found.readings) return found;
  const next = wordAt(cursor, offset + 1);
  const isPlural =
    clitic === "'s" &&
    wordAt(cursor, 0)?.shape === Shape.Upper &&
    (!next ||
      /^[.,;]$/.test(next.text) ||
      cannotBeOwned(next) ||
      countsMany(wordAt(cursor, -1)) ||
      /^[2-9]$/.test(textAt(cursor, -1)));
  const inflection = isPlural ? 'plural' : CLITIC_INFLECTIONS.get(clitic);
  if (!inflection || found.form?.senses.every((sense) => isLiteral(sense) || !canInflect(sense, inflection)))
    return found;
  const shortForm = found.shortForm ?? spellingOf(cursor.tokens, cursor.at, cursor.at + offset - 1);
  return { ...found, last: cursor.at + offset, shortForm, inflection };
}
