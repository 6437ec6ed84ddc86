import { Fact } from '../model/names';
import { Shape } from '../text/words';
import { Cue, Likeness } from './lexicon';
import { follows, isHyphen, isPossessive, type Note } from './note';

const afterPossessive = (note: Note, index: number): number => index + (isPossessive(note, index + 1) ? 2 : 1);

/** Whether the lexicons list this word and the next as part of a term: `Graves disease`, `Jackson-Pratt`. */
export function opensListedTerm(note: Note, index: number): boolean {
  const next = isHyphen(note, index + 1) ? index + 2 : afterPossessive(note, index);
  const { key, cues } = note.entry(next);
  if (!key || cues & Cue.Function || !follows(note, next)) return false;
  return (note.names(`${note.entry(index).key} ${key}`) & Fact.TermPair) !== 0;
}

/** Whether a word names a disease, sign or instrument here, rather than a person or place. */
export function isEponym(note: Note, index: number): boolean {
  const { facts } = note.entry(index);
  if (
    note.lower(index - 1) === 'of' &&
    /^(?:ligament|circle|loop|sphincter|pouch|tetralogy|ampulla|foramen|islets?|angle|bundle|triangle|space|plaster|canal|duct|crypts|organ|aqueduct|vein|fascia)$/.test(
      note.lower(index - 2),
    )
  )
    return true;
  let next = afterPossessive(note, index);
  const isGivenName = (facts & Fact.CommonGivenName) !== 0 && !(facts & Fact.CommonSurname);
  if (opensListedTerm(note, index) && (!isGivenName || !(note.entry(next).facts & Fact.CommonSurname))) return true;
  // Mary's procedure is her own, and so is Oluwaseun's.
  if (next > index + 1 && (isGivenName || !(facts & (Fact.Technical | Fact.Clinical)))) return false;
  for (let between = 0; between < 4 && follows(note, next); between++) {
    const { cues, isCapitalized, likeness } = note.entry(next);
    if (cues & Cue.StrongEponymHead) return true;
    if (cues & Cue.EponymHead && (between === 0 ? !isGivenName : isHyphen(note, index + 1))) return true;
    if (isHyphen(note, next)) next = afterPossessive(note, next + 1);
    else if (cues & (Cue.Function | Cue.PersonVerb) || (isGivenName && likeness >= Likeness.Likely)) return false;
    else if (isCapitalized || cues & Cue.EponymHead || (note.shape(next) === Shape.Upper && between === 0))
      next = afterPossessive(note, next);
    else return false;
  }
  return false;
}

const DOSE_UNIT = /^(?:mg|mcg|g|ml|units?|iu|meq|%|puffs?|tabs?)$/;
const DOSING =
  /^(?:po|iv|im|sc|sq|prn|bid|tid|qid|qd|qhs|bd|tds|qds|od|daily|nightly|weekly|cream|ointment|inhaler|tablets?|drops|injections?|infusion|vaccine|xr|er|xl)$/;
const PRESCRIBING =
  /^(?:on|start|started|starting|takes?|taking|took|prescribed?|continued?|stop|stopped|discontinued?|hold|held|tried|failed|received|using|increased?|decreased?)$/;

/** Whether a word that no list knows stands where a drug would. */
export function isPrescribed(note: Note, index: number): boolean {
  const next = note.shape(index + 1) === Shape.Number ? index + 2 : index + 1;
  return (
    DOSE_UNIT.test(note.lower(next)) || DOSING.test(note.entry(next).key) || PRESCRIBING.test(note.lower(index - 1))
  );
}
