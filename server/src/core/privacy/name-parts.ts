import { Fact } from '../model/names';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { opensListedTerm } from './eponyms';
import { ANY_NAME, COMMON_NAME, Cue, Likeness } from './lexicon';
import { follows, gapBefore, isHyphen, isLabel, startsSentence, tagOf, type Note } from './note';

const MAX_PARTS = 6;

/** `will` and `may`, unless a capital in mid-sentence or what follows makes a name of them. */
export function isModal(note: Note, index: number): boolean {
  const { key, isCapitalized } = note.entry(index);
  if (key !== 'will' && key !== 'may') return false;
  const next = note.entry(index + 1);
  if (next.likeness === Likeness.Alone) return false;
  // A modal is never followed by a verb with a tense.
  if (next.key && startsSentence(note, index) && /^VB[DZN]$/.test(tagOf(note, index + 1))) return false;
  if (/^(?:is|was|has|had|s)$/.test(next.key) || (next.cues & Cue.PersonVerb && next.key !== 'who')) return false;
  return !isCapitalized || (startsSentence(note, index) && !next.isCapitalized && next.key !== '');
}

/** The last token of the initials that start at a token, with their dot, or -1. */
export function initialEnd(note: Note, index: number): number {
  const lower = note.lower(index);
  if (lower.length > 6 || !/^\p{L}(?:\.\p{L}){0,2}\.?$/u.test(lower)) return -1;
  if (lower.length > 1)
    return note.entry(index).cues & Cue.Credential || /^[ap]\.m|^p\.[or]|^[bt]\.i|^[qye]\.|^i\.[evm]/.test(lower)
      ? -1
      : index;
  const isDotted = note.lower(index + 1) === '.' && gapBefore(note, index + 1) === Gap.None;
  if (note.shape(index) === Shape.Lower && note.usesCase) return -1;
  if (gapBefore(note, index) === Gap.None && !/^[(,:."]$|\.$/.test(note.lower(index - 1))) return -1;
  if (isDotted) return index + 1;
  if (gapBefore(note, index + 1) === Gap.None && /^[-/&+\d]/.test(note.lower(index + 1))) return -1;
  // Words and shorthand of one letter
  const isWord = note.usesCase ? lower === 'i' : /[aiwxcsplr]/.test(lower);
  return isWord &&
    note.entry(index + 1).key &&
    follows(note, index + 1) &&
    note.entry(index + 1).likeness < Likeness.Likely
    ? -1
    : index;
}

/** `OKAFOR, Ada`: a surname, a comma and a given name. */
export function surnameFirst(note: Note, index: number): boolean {
  if (note.lower(index + 1) !== ',' || !follows(note, index + 2)) return false;
  const [surname, given] = [note.entry(index), note.entry(index + 2)];
  const opensField = startsSentence(note, index) || !follows(note, index);
  if (surname.cues & Cue.Clinical || given.cues & Cue.Clinical || isModal(note, index + 2)) return false;
  if (given.isUnknown && surname.isUnknown)
    return opensField && note.shape(index) === Shape.Upper && note.lower(index + 3) !== ',';
  const isGiven =
    given.likeness >= Likeness.Likely
      ? given.facts & Fact.GivenName || given.isUnknown
      : given.facts & Fact.CommonGivenName && surname.likeness === Likeness.Alone;
  const isSurname =
    surname.facts & Fact.CommonSurname
      ? opensField || surname.likeness >= Likeness.Likely
      : surname.likeness >= Likeness.Likely && (surname.facts & Fact.Surname || surname.isUnknown);
  // A list of given names is several people.
  const isList = surname.facts & Fact.CommonGivenName && !(surname.facts & Fact.CommonSurname);
  const matchesCase =
    note.shape(index) === Shape.Upper
      ? note.shape(index + 2) !== Shape.Lower
      : opensField && surname.isCapitalized === given.isCapitalized;
  return Boolean(isGiven && isSurname && matchesCase && !isList);
}

/** Whether a word carries on a name whose last word so far is at `previous`. */
function continues(note: Note, index: number, previous: number, isField: boolean): boolean {
  const { likeness, facts, cues, isCapitalized } = note.entry(index);
  const before = note.entry(previous);
  if (
    likeness === Likeness.Never ||
    isModal(note, index) ||
    (isLabel(note, index) && likeness < Likeness.Alone && !(facts & COMMON_NAME))
  )
    return false;
  if (cues & (Cue.Credential | Cue.PersonVerb) && !(isCapitalized && facts & Fact.CommonSurname)) return false;
  if (isCapitalized && isHyphen(note, index - 1)) return true;
  if (gapBefore(note, index) === Gap.Line && (likeness < Likeness.Likely || opensListedTerm(note, index))) return false;
  const needsSurname =
    (before.facts & Fact.GivenName) !== 0 || before.key.length < 3 || before.isUnknown || isHyphen(note, index - 1);
  if (isCapitalized)
    return (
      likeness >= Likeness.Likely ||
      (needsSurname &&
        (likeness === Likeness.Possible ||
          (!(facts & Fact.Everyday) && !(cues & (Cue.Role | Cue.Service | Cue.Clinical)))))
    );
  if (note.usesCase && note.shape(index) !== note.shape(previous) && before.key.length > 1) {
    // Ada OKAFOR
    return (
      likeness === Likeness.Alone ||
      (note.shape(index) === Shape.Upper &&
        !(facts & Fact.Acronym) &&
        likeness >= Likeness.Possible &&
        before.key.length > 2 &&
        (likeness === Likeness.Likely || (facts & ANY_NAME) !== 0))
    );
  }
  if (note.usesCase && note.shape(index) === Shape.Lower && note.shape(previous) !== Shape.Lower) return false;
  if (likeness >= Likeness.Likely) return true;
  if (facts & Fact.Acronym && !(facts & COMMON_NAME)) return false;
  return (
    likeness === Likeness.Possible &&
    (isField || (needsSurname && (!(facts & Fact.Everyday) || (facts & Fact.CommonSurname) !== 0)))
  );
}

/** The last token of a name that starts at `first`. In a form's field, a comma after one word is part of the name. */
export function nameEnd(note: Note, first: number, isField: boolean): number {
  let last = Math.max(first, initialEnd(note, first));
  let previous = first;
  let mayHaveComma = true;
  for (let parts = 1; parts < MAX_PARTS; parts++) {
    let next = last + 1;
    if (
      note.lower(next) === ',' &&
      mayHaveComma &&
      (surnameFirst(note, previous) ||
        (isField &&
          note.entry(next + 1).likeness >= Likeness.Possible &&
          !(note.entry(first).facts & Fact.CommonGivenName && previous > first)))
    ) {
      mayHaveComma = false;
      next++;
    } else if (isHyphen(note, next)) {
      next++;
    }
    if (!follows(note, next) && !isHyphen(note, next - 1)) break;
    const initial = initialEnd(note, next);
    if (initial >= 0 && !isHyphen(note, next - 1) && !isLabel(note, next)) {
      [previous, last] = [next, initial];
      continue;
    }
    let word = next;
    while (word < next + 2 && note.entry(word).cues & Cue.Particle) word += isHyphen(note, word + 1) ? 2 : 1;
    if (
      word > next &&
      follows(note, word) &&
      note.entry(word).likeness >= Likeness.Remote &&
      continues(note, word, previous, true)
    )
      next = word;
    // After an initial's dot, a new sentence may be starting.
    else if (
      !continues(note, next, previous, isField) ||
      (note.lower(last) === '.' && previous > first && note.entry(next).likeness < Likeness.Likely)
    )
      break;
    previous = last = next;
  }
  return last;
}
