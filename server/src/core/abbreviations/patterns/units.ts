import { Shape, wordList, type Word } from '../../text/words';
import type { Token } from '../../text/tokens';
import { inflect } from '../inflection';
import { withoutMarks, type Sense } from '../inventory';
import type { Cursor, Rule } from '../mention';
import { isNumberAt, reading, SURE, textAt, timeUnitOf, wordAt } from './cursor';

const isSpelledNumber = wordList('two three four five six seven eight nine ten twelve twenty thirty few several many');
const isSpelledDivisor = wordList('day hour minute week dose second');
const MAX_PARTS = 4;

/** Whether a unit at this token counts more than one, and is not an attribute as in "a 5 mm lesion". */
export function unitIsPlural(tokens: readonly Token[], at: number): boolean {
  const amount = tokens[at - 1]?.word as Word | undefined;
  if (amount?.shape !== Shape.Number && !isSpelledNumber(amount) && !/^x\d/.test(amount?.lower ?? '')) return false;
  const isAttribute = /^an?$/.test(tokens[at - 2]?.word.lower ?? '') || tokens[at + 1]?.word.lower === 'old';
  return !/^x?(?:1|1\/[234])$/.test(amount?.lower ?? '') && !isAttribute;
}

/** The unit that a spelling stands for, going by its case where units differ by it. */
function unitOf({ inventory }: Cursor, spelling: string): Sense | undefined {
  const units = inventory.formOf(spelling)?.senses.filter((sense) => sense.kind === 'unit') ?? [];
  return units.find((unit) => unit.spellings.some((listed) => withoutMarks(listed) === spelling)) ?? units.at(0);
}

function divisorOf(cursor: Cursor, spelling: string): string | undefined {
  return timeUnitOf(spelling.toLowerCase()) ?? unitOf(cursor, spelling)?.expansion;
}

/** `mg/dL`, `mcg/kg/min`, `U/L` */
export const readCompoundUnit: Rule = (cursor) => {
  const parts = wordAt(cursor, 0)?.text.split('/') ?? [];
  // Single letters are a unit only after a number: `g/L` is, `m/s` in an examination is not.
  if (parts.every((part) => part.length === 1) && !isNumberAt(cursor, -1)) return undefined;
  const unit = unitOf(cursor, parts[0]);
  const divisors = parts.slice(1).map((part) => divisorOf(cursor, part));
  if (!unit || divisors.includes(undefined)) return undefined;
  let length = 1;
  for (; divisors.length < MAX_PARTS && textAt(cursor, length) === '/'; length += 2) {
    const next = wordAt(cursor, length + 1);
    const divisor = next && (isSpelledDivisor(next) ? next.lower : divisorOf(cursor, next.text));
    if (!divisor) break;
    divisors.push(divisor);
  }
  if (divisors.length === 0) return undefined;
  const head = inflect(unit, unitIsPlural(cursor.tokens, cursor.at) ? 'plural' : 'none');
  const probability = isNumberAt(cursor, -1) || parts[0].length > 1 ? SURE : 0.9;
  return { last: cursor.at + length - 1, readings: [reading([head, ...divisors].join(' per '), 'unit', probability)] };
};
