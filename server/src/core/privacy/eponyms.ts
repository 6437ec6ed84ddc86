import { Fact } from '../model/names';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { Cue, Likeness } from './lexicon';
import { follows, gapBefore, isHyphen, isPossessive, type Note } from './note';

const ANYONES =
  /^(?:tests?|procedure|operation|surgery|repair|diet|chart|regimen|risk|levels?|scores?|fever|breathing|catheter|tube|drain|dressing|line|pump|device|pacemaker|disease|tumou?r|ulcer|fracture|dementia|an(?:a)?emia)$/;

const afterPossessive = (note: Note, index: number): number => index + (isPossessive(note, index + 1) ? 2 : 1);

/** Whether the lexicons list this word and the next as part of a term: `Graves disease`, `Jackson-Pratt`. */
export function opensListedTerm(note: Note, index: number): boolean {
  const next = isHyphen(note, index + 1) ? index + 2 : afterPossessive(note, index);
  const { key, cues } = note.entry(next);
  if (!key || cues & Cue.Function || !follows(note, next)) return false;
  return (note.names(`${note.entry(index).key} ${key}`) & Fact.TermPair) !== 0;
}

/** The 5 of `Tanner 5.` and the IV of `Hinchey IV`. */
function isGrade(note: Note, index: number): boolean {
  if (!follows(note, index)) return false;
  return (
    /^(?:ii|iii|iv)[abc]?$/.test(note.lower(index)) ||
    (/^\d$/.test(note.lower(index)) && /^(?:[.,;+)]|in|on|and|with|)$/.test(note.lower(index + 1)))
  );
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
  if (
    !(facts & Fact.CommonGivenName) &&
    /^(?:ii|iii|iv)$/.test(note.lower(index + 1)) &&
    follows(note, index + 1) &&
    note.shape(index + 2) === Shape.Lower
  )
    return true;
  if (facts & Fact.Technical && isGrade(note, index + 1)) return true;
  if (isHyphen(note, index - 1) && opensListedTerm(note, index - 2)) return true;
  if (
    facts & Fact.Technical &&
    /^(?:[+-]ve|positive|negative|neg|pos)$/.test(note.lower(next)) &&
    !(facts & Fact.CommonGivenName)
  )
    return true;
  // Barrett's, with no noun after it
  const endsPhrase = !note.entry(next).key || (note.entry(next).cues & Cue.Function) !== 0;
  if (facts & Fact.Eponym && next > index + 1 && endsPhrase && !/^(?:at|to)$/.test(note.lower(index - 1))) return true;
  const isGivenName = (facts & Fact.CommonGivenName) !== 0 && !(facts & Fact.CommonSurname);
  if (opensListedTerm(note, index) && (!isGivenName || !(note.entry(next).facts & Fact.CommonSurname))) return true;
  // Mary's procedure is her own, and so is Oluwaseun's.
  if (next > index + 1 && (isGivenName || (!(facts & Fact.Eponym) && ANYONES.test(note.lower(next))))) return false;
  // Weber and Rinne tests
  if (note.lower(next) === 'and' && facts & Fact.Technical && !isGivenName && note.entry(next + 1).isCapitalized)
    next += 2;
  for (let between = 0; between < 4 && follows(note, next); between++) {
    const { cues, isCapitalized, likeness, key } = note.entry(next);
    if (isCapitalized && gapBefore(note, next) === Gap.Line && !(cues & (Cue.StrongEponymHead | Cue.EponymHead)))
      return false;
    if (cues & Cue.StrongEponymHead) return true;
    if (
      cues & Cue.EponymHead &&
      (between === 0
        ? !isGivenName ||
          !/^(?:tests|drains|points|rings|pumps|lifts|screens|monitors|spots|blocks|exercises)$/.test(key)
        : isHyphen(note, index + 1) || note.lower(next - 1).length === 1 || note.lower(index + 1) === 'and')
    )
      return true;
    if (isHyphen(note, next)) next = afterPossessive(note, next + 1);
    else if (cues & (Cue.Function | Cue.PersonVerb) || (isGivenName && likeness >= Likeness.Likely)) return false;
    else if (isCapitalized || cues & Cue.EponymHead || (note.shape(next) === Shape.Upper && between === 0))
      next = afterPossessive(note, next);
    else return false;
  }
  return false;
}
