import type { SenseKind } from '../../model/senses';
import { Gap } from '../../text/tokens';
import { Shape, wordList, type Word } from '../../text/words';
import type { Cursor, RuleMatch, RuleReading } from '../mention';

/** The rule has no rival reading here. */
export const SURE = 0.99;
/** The usual reading, but not one to apply unasked. */
export const LIKELY = 0.75;
export const POSSIBLE = 0.15;

export const reading = (text: string, kind: SenseKind, probability = SURE): RuleReading => ({
  text,
  kind,
  probability,
});

/** Readings of the token at the cursor alone. */
export const here = ({ at }: Cursor, ...readings: RuleReading[]): RuleMatch => ({ last: at, readings });

/** The word at a distance from the cursor, if it is in the same sentence. */
export function wordAt({ tokens, at, sentence }: Cursor, offset: number): Word | undefined {
  return at + offset >= sentence.first && at + offset < sentence.limit ? tokens[at + offset].word : undefined;
}

/** In lower case; empty beyond the sentence. */
export const textAt = (cursor: Cursor, offset: number): string => wordAt(cursor, offset)?.lower ?? '';

/** Whether the token at a distance from the cursor touches the one before it. */
export const isGlued = ({ tokens, at }: Cursor, offset: number): boolean => tokens[at + offset]?.gap === Gap.None;

export const isNumberAt = (cursor: Cursor, offset: number): boolean => wordAt(cursor, offset)?.shape === Shape.Number;

export function isNear(
  cursor: Cursor,
  test: (word: Word | undefined) => boolean,
  before: number,
  after: number,
): boolean {
  for (let offset = -before; offset <= after; offset++) if (offset !== 0 && test(wordAt(cursor, offset))) return true;
  return false;
}

/** "1 day", "3 days". */
export const counted = (amount: string, unit: string): string => `${amount} ${unit}${amount === '1' ? '' : 's'}`;

const TIME_UNITS: readonly (readonly [RegExp, string])[] = [
  [/^(?:h|hrs?|hours?|hrly|hourly)$/, 'hour'],
  [/^(?:mins?|minutes?)$/, 'minute'],
  [/^(?:d|days?)$/, 'day'],
  [/^(?:w|wks?|weeks?)$/, 'week'],
  [/^(?:mos?|mths?|months?)$/, 'month'],
  [/^(?:y|yrs?|years?)$/, 'year'],
];

export const timeUnitOf = (text: string): string | undefined => TIME_UNITS.find(([pattern]) => pattern.test(text))?.[1];

export const isBodyPart = wordList(`
  wrist hip nof femur femoral neck radius radial ulna ulnar humerus humeral tibia tibial tib fibula fib ankle clavicle
  rib ribs skull pelvis pelvic pubic scaphoid metatarsal metacarpal patella spine vertebra vertebral mandible nose nasal
  elbow shoulder arm leg foot hand finger toe knee distal proximal shaft colles calcaneus malleolus olecranon`);
