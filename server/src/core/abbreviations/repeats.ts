import { plainPhrase } from '../text/words';

/** Before a time of day, these take the place of "in the". */
const DETERMINES_TIME =
  /\b(?:this|that|next|last|each|every|same|following|early|late|tomorrow|yesterday|by|until|per|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?)\s+$/i;
const TIMED_THING = /^\s+(?:labs?|doses?|meds?|medications?|rounds|shift|cortisol|glucose|sugars?|stiffness|care)\b/i;

const TIME_OF_DAY =
  /^\s+(?:in the (?:morning|afternoon|evening)|at night|last night|tonight|this (?:morning|afternoon|evening))\b/i;

function withoutRepeatedTime(expansion: string, textBefore: string, textAfter: string): string | undefined {
  if (!expansion.startsWith('in the ')) return undefined;
  if (TIME_OF_DAY.test(textAfter)) return '';
  const isAttribute = DETERMINES_TIME.test(textBefore) || (!/\d\s*$/.test(textBefore) && TIMED_THING.test(textAfter));
  return isAttribute ? expansion.slice('in the '.length) : undefined;
}

/**
 * Drops the words that the note already has beside the short form: `hemoglobin A1c` must not gain a second one. Nothing
 * may be left, as in `6 pm in the evening`.
 */
export function withoutRepeats(expansion: string, textBefore: string, textAfter: string): string {
  const time = withoutRepeatedTime(expansion, textBefore, textAfter);
  if (time !== undefined) return time;
  const before = ` ${plainPhrase(textBefore).replace(/[^\p{L}\p{N} ]/gu, '. ')}`;
  const after = `${plainPhrase(textAfter).replace(/[^\p{L}\p{N} ]/gu, ' .')} `;
  // In `acute on chronic COPD` the word is needed twice.
  const isRepeat = (words: string): boolean =>
    (before.endsWith(` ${words} `) || before.endsWith(` ${words}s `)) && !before.endsWith(` acute on ${words} `);
  const joints = [...expansion.matchAll(/[ -]/g)].map(({ index }) => index);
  const from = joints.findLast((at) => isRepeat(plainPhrase(expansion.slice(0, at)))) ?? -1;
  const to = joints.find((at) => at > from && after.startsWith(` ${plainPhrase(expansion.slice(at + 1))} `));
  return expansion.slice(from + 1, to);
}
