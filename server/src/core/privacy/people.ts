import { Fact } from '../model/names';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { isEponym } from './eponyms';
import { isProduct } from './products';
import type { Finding } from './identifier';
import { ANY_NAME, COMMON_NAME, Cue, Likeness } from './lexicon';
import { initialEnd, isModal, nameEnd, surnameFirst } from './name-parts';
import { findingOf, follows, gapBefore, isAbbreviation, isHyphen, isLabel, startsSentence, type Note } from './note';

const has = (note: Note, index: number, cues: number): boolean => (note.entry(index).cues & cues) !== 0;

/** The word before a name, past the punctuation that may introduce one. */
function cueBefore(note: Note, index: number): number {
  let cue = index - 1;
  while (cue > index - 3 && /^[,(:"-]$|^is$|^was$/.test(note.lower(cue))) cue--;
  return cue;
}

function followsTitle(note: Note, index: number): boolean {
  const title = note.lower(index - 1) === '.' ? index - 2 : index - 1;
  if (!has(note, title, Cue.Title | Cue.DoubtfulTitle) || gapBefore(note, index) === Gap.Paragraph) return false;
  const { likeness, isCapitalized, facts, key } = note.entry(index);
  const isInitial = initialEnd(note, index) >= 0;
  const isShort = note.entry(title).key.length <= 4;
  // 19 Fr is a size.
  if (note.lower(title) === 'fr' && note.shape(title - 1) === Shape.Number) return false;
  if (!isShort && title < index - 1) return false;
  // MR and MS are diagnoses too, and "doctor" is mostly a noun.
  const isSure =
    note.shape(title) === Shape.Capitalized
      ? has(note, title, Cue.Title) || /^m(?:s|iss)$/.test(note.entry(title).key)
      : /^(?:dr|mrs|prof)$/.test(note.entry(title).key);
  if (!isSure) {
    if (note.usesCase && note.shape(title) === Shape.Upper && note.shape(index) !== Shape.Upper) return false;
    const isCommon = likeness >= Likeness.Possible && (facts & COMMON_NAME) !== 0 && !isModal(note, index);
    return (
      likeness >= Likeness.Likely ||
      (isShort && (isCommon || (isInitial && note.entry(index + 2).likeness >= Likeness.Likely)))
    );
  }
  if (isInitial || likeness >= Likeness.Likely) return true;
  if (isLabel(note, index) && !(facts & ANY_NAME)) return false;
  if (isCapitalized)
    return likeness > Likeness.Never ? isShort || likeness > Likeness.Remote : /^(?:do|so|an|to)$/.test(key);
  return (likeness === Likeness.Possible && !isModal(note, index)) || has(note, index, Cue.Particle);
}

function followsLabel(note: Note, index: number): boolean {
  if (note.lower(index - 1) !== ':' || !has(note, index - 2, Cue.NameLabel | Cue.Relation)) return false;
  const { likeness, facts } = note.entry(index);
  if (gapBefore(note, index) === Gap.Paragraph || isLabel(note, index)) return false;
  if (
    /name$/.test(note.lower(index - 2)) &&
    !/^(?:drug|test|procedure|vaccine|medication|brand|study|product)$/.test(note.lower(index - 3))
  ) {
    return likeness >= Likeness.Possible || initialEnd(note, index) >= 0;
  }
  if (has(note, index - 2, Cue.Relation) && !(facts & Fact.GivenName) && likeness < Likeness.Alone) return false;
  const last = nameEnd(note, index, true);
  return (
    likeness >= Likeness.Likely ||
    ((likeness === Likeness.Possible || initialEnd(note, index) >= 0) &&
      last > index &&
      note.entry(last).likeness >= Likeness.Likely)
  );
}

function isIntroduced(note: Note, index: number): boolean {
  const { likeness, facts, isCapitalized, isUnknown } = note.entry(index);
  const cue = cueBefore(note, index);
  const isWordOnly =
    !isCapitalized &&
    note.usesCase &&
    (facts & (Fact.Listed | Fact.Ordinary | Fact.Acronym) || !(facts & ANY_NAME)) &&
    !(facts & COMMON_NAME);
  if (isModal(note, index) || gapBefore(note, index) === Gap.Paragraph) return false;
  if (has(note, cue, Cue.Relation) || /^named?$/.test(note.lower(cue))) {
    if (facts & Fact.CommonGivenName && likeness >= Likeness.Possible && cue === index - 1)
      return isCapitalized || !note.usesCase || !isAbbreviation(note, index);
    if (note.lower(cue) === 'named' && facts & Fact.GivenName && !(facts & Fact.Everyday)) return true;
    if (likeness === Likeness.Possible && !note.usesCase && !(facts & Fact.Ordinary))
      return (facts & Fact.GivenName) !== 0 && !has(note, index, Cue.Role) && !isAbbreviation(note, index);
    return likeness >= Likeness.Likely && !isWordOnly && note.lower(index - 1) !== 'was';
  }
  if (likeness < Likeness.Likely || isWordOnly || (facts & Fact.Clinical && !(facts & COMMON_NAME))) return false;
  if (!isCapitalized && !(facts & ANY_NAME) && !(isUnknown && cue === index - 1)) return false;
  if (!(facts & ANY_NAME) && !isUnknown) return false;
  if (has(note, cue, Cue.Role | Cue.Introducer)) return isCapitalized || !(facts & Fact.Acronym) || !note.usesCase;
  return /^(?:with|w\/?|to|by|as)$/.test(note.lower(cue)) && has(note, cue - 1, Cue.ContactVerb);
}

function hasCredential(note: Note, last: number): boolean {
  const next = /^[,(]$/.test(note.lower(last + 1)) ? last + 2 : last + 1;
  const { cues, key } = note.entry(next);
  if (!(cues & (Cue.Credential | Cue.Relation | Cue.Role)) || !follows(note, next) || isLabel(note, next)) return false;
  if (note.lower(last + 1) === '(') return true;
  return (
    (cues & Cue.Credential) !== 0 &&
    !/^ii/.test(key) &&
    (note.shape(next) !== Shape.Lower || /^(?:md|rn|np)$/.test(key))
  );
}

/** Whether what comes after the name says that it is a person's. */
function actsAsPerson(note: Note, last: number): boolean {
  if (has(note, last + 1, Cue.PersonVerb) || /^(?:dob|mrn|nhs)$/.test(note.entry(cueAfter(note, last)).key))
    return true;
  const after = note.analysis.text.slice(note.tokens[last].end, note.tokens[last].end + 32);
  return /^(?:,| is| \()? ?(?:an? )?\d{1,3}[ -]?(?:y|[mf]\b|mo)|^['’]s (?:m[ou]m|mother|dad|father|wife|husband|son|daughter|parents)/i.test(
    after,
  );
}

const cueAfter = (note: Note, last: number): number => (/^[,(]$/.test(note.lower(last + 1)) ? last + 2 : last + 1);

/** Whether the words make a name with no cue before them. */
function standsAlone(note: Note, first: number, last: number): boolean {
  const { likeness, facts, isCapitalized, isUnknown, cues } = note.entry(first);
  const end = note.entry(last);
  const afterInitial = initialEnd(note, first) + 1;
  if (afterInitial > 0) {
    const surname = note.entry(afterInitial);
    const isDotted = note.lower(afterInitial - 1).endsWith('.');
    if (
      last < afterInitial ||
      /^(?:vitamin|hepatitis|hep|group|type|stage|grade|class|\d.*)$/.test(note.lower(first - 1))
    )
      return false;
    if (hasCredential(note, last) && surname.likeness >= Likeness.Possible) return true;
    return (
      isDotted &&
      (surname.likeness === Likeness.Alone || (surname.isCapitalized && (surname.facts & Fact.CommonSurname) !== 0))
    );
  }
  if (last > first) {
    if (hasCredential(note, last) && (likeness >= Likeness.Likely || end.likeness >= Likeness.Likely)) return true;
    const endsInInitial = initialEnd(note, last) >= 0 || note.lower(last) === '.';
    if (facts & Fact.CommonGivenName && !isModal(note, first)) {
      if (isCapitalized || (likeness >= Likeness.Likely && !endsInInitial) || end.likeness >= Likeness.Likely)
        return true;
    }
    if (
      facts & Fact.GivenName &&
      likeness >= Likeness.Likely &&
      !(cues & Cue.Clinical) &&
      (end.facts & Fact.Surname || end.isUnknown) &&
      end.likeness >= Likeness.Likely
    )
      return true;
    if (
      isCapitalized &&
      likeness >= Likeness.Likely &&
      !(facts & Fact.Clinical) &&
      !isModal(note, first) &&
      (end.likeness === Likeness.Alone || (endsInInitial && facts & ANY_NAME))
    )
      return true;
    if (
      !isCapitalized &&
      likeness >= Likeness.Likely &&
      end.likeness >= Likeness.Likely &&
      (facts | end.facts) & ANY_NAME &&
      (isUnknown || end.isUnknown)
    )
      return true;
  }
  if (
    likeness < Likeness.Likely ||
    (note.usesCase && note.shape(first) === Shape.Lower && facts & (Fact.Ordinary | Fact.Listed))
  )
    return false;
  if ((facts & ANY_NAME || isUnknown || last > first) && (actsAsPerson(note, last) || hasCredential(note, last)))
    return true;
  if (likeness === Likeness.Alone) {
    if (isUnknown && last === first && /^[:#]$/.test(note.lower(first + 1))) return false;
    return isCapitalized || !note.usesCase || (facts & COMMON_NAME) !== 0;
  }
  // In the middle of a sentence, `Grace` has no other reason for its capital.
  const isAmongLowerCase =
    !startsSentence(note, first) && !note.entry(first - 1).isCapitalized && !note.entry(first + 1).isCapitalized;
  const isGiven =
    facts & Fact.CommonGivenName || (facts & Fact.GivenName && !(facts & (Fact.Ordinary | Fact.Clinical)));
  return (
    isCapitalized &&
    isAmongLowerCase &&
    Boolean(isGiven) &&
    !(facts & Fact.Region) &&
    !(cues & Cue.Clinical) &&
    !isLabel(note, first)
  );
}

/** The last token of the name that starts at a token, or -1. `previous` is the last token of the name before. */
function nameAt(note: Note, first: number, previous: number): number {
  if (followsTitle(note, first) || followsLabel(note, first))
    return nameEnd(note, first, note.lower(first - 1) === ':');
  const { likeness, facts, isCapitalized } = note.entry(first);
  if (likeness < Likeness.Possible && initialEnd(note, first) < 0) return -1;
  const last = nameEnd(note, first, false);
  const isListed =
    previous === first - 2 &&
    /^(?:and|&|\/)$/.test(note.lower(first - 1)) &&
    likeness >= Likeness.Likely &&
    (isCapitalized || (facts & ANY_NAME) !== 0) &&
    !isModal(note, first);
  const isName =
    isListed ||
    surnameFirst(note, first) ||
    isIntroduced(note, first) ||
    (standsAlone(note, first, last) && (actsAsPerson(note, last) || !isProduct(note, first, last)));
  return isName && !isEponym(note, first) && !(last > first && facts & Fact.Technical && isEponym(note, last))
    ? last
    : -1;
}

/** The names of patients, relatives and staff, without their titles. `isTaken` marks what other rules explain. */
export function findPeople(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  let previous = -Infinity;
  for (let first = 0; first < note.tokens.length; first++) {
    if (isTaken[first] || !note.entry(first).key) continue;
    let last = nameAt(note, first, previous);
    if (last < 0) {
      // The rest of Crowe-Davis is no name either.
      while (
        note.entry(first).likeness >= Likeness.Likely &&
        isHyphen(note, first + 1) &&
        note.entry(first + 2).isCapitalized &&
        (isEponym(note, first) || isProduct(note, first, first + 2))
      )
        first += 2;
      continue;
    }
    const taken = isTaken.subarray(first, last + 1).indexOf(1);
    if (taken > 0) last = first + taken - 1;
    findings.push(findingOf(note, 'NAME', first, last));
    first = previous = last;
  }
  return findings;
}
