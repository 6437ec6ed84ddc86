import { anyContext, wordTest, type ContextTest } from './contexts';
import type { Finding } from './identifier';
import { AT, OWN } from './leftovers';
import { findingOf, follows, isHyphen, type Note } from './note';
import { tokensIn } from './repeats';

const MAX_TOKENS = 7;

const PART = `${OWN}+!boy+!girl+!EponymHead+!Label+!OpensTerm`;
const NAME_PART = `Cap+!Opening+!Everyday+!Brand+${PART}|Cap+!Opening+Name+${PART}|Caseless+Letters+Possible+!Ordinary+!Brand+${PART}+!Abbreviation`;
const PLACE_PART = `${NAME_PART}|Cap+!Opening+${PART}|Caseless+Long+!Everyday+!Brand+${PART}+!MedicalForm+!Verb`;
const isNamePart = wordTest(NAME_PART);
const opensPlace = anyContext(
  `[${PLACE_PART}|InstitutionWord+!Opening+!Lower|Caseless+InstitutionWord]`,
  `${AT}|,|:|( the? [Caseless+Town+${PART}|Caseless+Common+${PART}]`,
);
const closesPlace = wordTest(`${PLACE_PART}|Caseless+PlaceHead|Caseless+Street`);

/** Widens each name and place over the words beside it that could be the rest of it. */
export function findRemnants(note: Note, findings: readonly Finding[], isTaken: Uint8Array): Finding[] {
  const widened: Finding[] = [];
  for (const finding of findings) {
    const { type } = finding;
    if (type !== 'NAME' && type !== 'LOCATION' && type !== 'ORGANIZATION') continue;
    const indices = tokensIn(note, finding);
    if (indices.length === 0) continue;
    const reach = (from: number, step: 1 | -1, fits: ContextTest): number => {
      let end = from;
      while (Math.abs(end - from) < MAX_TOKENS) {
        const next = end + (isHyphen(note, end + step) ? 2 * step : step);
        if (isTaken[next] || !follows(note, Math.max(end, next)) || !fits(note, next)) break;
        end = next;
      }
      return end;
    };
    const [first, last] = [indices[0], indices[indices.length - 1]];
    const start = reach(first, -1, type === 'NAME' ? isNamePart : opensPlace);
    const end = reach(last, 1, type === 'NAME' ? isNamePart : closesPlace);
    if (start < first || end > last) widened.push(findingOf(note, type, start, end));
  }
  return widened;
}
