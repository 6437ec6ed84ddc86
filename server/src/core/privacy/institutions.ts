import { Fact } from '../model/names';
import { Shape } from '../text/words';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { ANY_NAME, Cue, Likeness } from './lexicon';
import { MEDICAL_ENDING } from './lists/medicine';
import { findingOf, follows, isHyphen, isLabel, isPossessive, startsSentence, type Note } from './note';

const MAX_WORDS = 6;
const HEAD = Cue.InstitutionHead | Cue.WeakInstitutionHead;
const NOT_A_NAME =
  Cue.Function | Cue.Title | Cue.Relation | Cue.Role | Cue.PersonVerb | Cue.ContactVerb | Cue.Introducer;

const isSaint = (note: Note, index: number): boolean => /^(?:st|saint|mt|mount)$/.test(note.entry(index).key);

/** Whether a word tells one place from another, as `Lakeside` does and `Wound` does not. */
export function isDistinctive(note: Note, index: number): boolean {
  const { facts, cues, likeness, key, isCapitalized } = note.entry(index);
  if (cues & (Cue.Town | Cue.Institution)) return true;
  if (MEDICAL_ENDING.test(key) && !(facts & (Fact.Town | ANY_NAME))) return false;
  if (key.length < 2 || /[\d/&]/.test(key) || cues & (NOT_A_NAME | Cue.Service | Cue.Clinical | HEAD)) return false;
  if (likeness === Likeness.Alone || facts & (Fact.LargeTown | Fact.Region))
    return !(facts & Fact.Everyday) || isCapitalized;
  if (facts & Fact.Everyday) return isCapitalized && likeness >= Likeness.Likely;
  if (facts & (Fact.Acronym | Fact.Clinical)) return isCapitalized && (facts & (ANY_NAME | Fact.Town)) !== 0;
  return isCapitalized || likeness >= Likeness.Likely || (facts & (ANY_NAME | Fact.Town | Fact.OpensPlace)) !== 0;
}

/** The word before, past a possessive, a hyphen or the dot of `St.`; or -1. */
function wordBefore(note: Note, index: number): number {
  if (!follows(note, index)) return -1;
  const isJoined =
    isPossessive(note, index - 1) ||
    isHyphen(note, index - 1) ||
    (note.lower(index - 1) === '.' && /^(?:st|mt|med|gen|univ|[a-z])$/.test(note.lower(index - 2)));
  return index - (isJoined ? 2 : 1);
}

const isWritten = (note: Note, index: number): boolean =>
  note.entry(index).isCapitalized || note.shape(index) === Shape.Upper || note.shape(index) === Shape.Mixed;

/** The first token of a name in capitals, such as `Brigham and Women's Hospital`, or -1. */
function capitalizedStart(note: Note, head: number): number {
  const isStrong = (note.entry(head).cues & Cue.InstitutionHead) !== 0;
  const isHospital =
    /^(?:hospital|hosp|infirmary|university|school|elementary|academy|inc|llc|ltd)$/.test(note.entry(head).key) ||
    /^(?:medical|med|health)$/.test(note.entry(wordBefore(note, head)).key);
  let start = -1;
  let first = head;
  for (let words = 0; words < MAX_WORDS; words++) {
    let index = wordBefore(note, first);
    const joins = /^(?:and|&|of)$/.test(note.lower(index));
    if (joins) index = wordBefore(note, index);
    const { cues, isCapitalized, facts, key } = note.entry(index);
    if (
      !isWritten(note, index) ||
      /\d/.test(key) ||
      cues & (Cue.Function | Cue.Title) ||
      (cues & NOT_A_NAME && startsSentence(note, index) && !/^child/.test(key)) ||
      (joins && cues & Cue.InstitutionHead && note.lower(first - 1) !== 'of')
    )
      break;
    if (note.entry(index - 1).cues & Cue.Title && joins) break;
    first = index;
    const isMidSentence = !startsSentence(note, index);
    const isLetters =
      !isCapitalized &&
      /^[a-z&]{2,}$/.test(key) &&
      (isHospital || !(facts & (Fact.Clinical | Fact.Acronym | Fact.Ordinary)));
    const isNaming =
      note.entry(head).isCapitalized &&
      isStrong &&
      (cues & Cue.InstitutionWord ||
        /^(?:children|women|veterans)/.test(key) ||
        (isHospital && isMidSentence && isCapitalized && !(cues & (Cue.Service | HEAD))));
    // County General; admitted to Central Health; LA General
    const isPair =
      note.entry(head).isCapitalized &&
      isMidSentence &&
      (cues & Cue.InstitutionWord || !isCapitalized) &&
      (note.entry(head).cues & Cue.InstitutionWord ||
        /^(?:health|med|medical|home|ambulance)$/.test(note.entry(head).key)) &&
      /^(?:at|to|from|by)$/.test(note.lower(index - 1));
    const isGeneral =
      /^(?:General|Memorial|Regional)$/.test(note.tokens[head].word.text) &&
      isCapitalized &&
      /^(?:at|to|from)$/.test(note.lower(index - 1));
    const isOpening =
      !isMidSentence &&
      facts & Fact.Ordinary &&
      !(facts & (ANY_NAME | Fact.Town | Fact.OpensPlace)) &&
      !(isStrong && note.entry(head).isCapitalized);
    if (
      isLetters ||
      isNaming ||
      isPair ||
      isGeneral ||
      isSaint(note, index) ||
      (isDistinctive(note, index) && !isOpening) ||
      (start >= 0 && isMidSentence && isCapitalized)
    )
      start = index;
  }
  return start;
}

/** The first token of a name whose case says nothing, such as `little acorns daycare`, or -1. */
function caselessStart(note: Note, head: number): number {
  const isStrong = (note.entry(head).cues & Cue.InstitutionHead) !== 0;
  let start = -1;
  let first = head;
  for (let words = 0; words < MAX_WORDS; words++) {
    const index = wordBefore(note, first);
    const { cues, key, facts, likeness } = note.entry(index);
    if (!key || (cues & NOT_A_NAME && !/^child/.test(key)) || note.shape(index) !== note.shape(head)) {
      const isIntroduced = /^(?:at|to|from|attends)$/.test(key) && start >= 0 && start - first <= 1;
      return isIntroduced ? first : start;
    }
    first = index;
    const isNamed =
      likeness >= Likeness.Likely ||
      cues & (Cue.Town | Cue.Institution) ||
      (facts & (Fact.Town | Fact.OpensPlace) &&
        (isStrong || !(facts & Fact.Ordinary) || /^(?:at|to|from)$/.test(note.lower(index - 1))));
    const isRare =
      isStrong &&
      !(facts & (Fact.Everyday | Fact.Acronym | Fact.Clinical)) &&
      /s$/.test(key) &&
      !(cues & (Cue.Service | HEAD)) &&
      key.length > 4;
    const isNaming =
      cues & Cue.InstitutionWord &&
      (start === index + 1 ||
        (words > 0 &&
          /^(?:at|to|from)$/.test(note.lower(index - 1)) &&
          note.entry(index + 1).cues & (Cue.InstitutionWord | Cue.PlaceHead)));
    const isPair =
      words === 0 &&
      cues & (Cue.InstitutionWord | Cue.PlaceHead) &&
      (note.entry(head).cues & Cue.InstitutionWord || note.entry(head).key === 'hospital') &&
      /^(?:at|to|from)$/.test(note.lower(index - 1));
    if (
      isPair ||
      /^veterans/.test(key) ||
      (isDistinctive(note, index) && isNamed && (words < 3 || start === index + 1)) ||
      isRare ||
      isNaming ||
      (start >= 0 && isSaint(note, index))
    )
      start = index;
    else if (start >= 0 && words > 2) break;
  }
  return start;
}

/** Takes in further heads, and `of Leeds` or `for Sick Children`. */
function nameEnd(note: Note, head: number): number {
  let last = head;
  for (let words = 0; words < MAX_WORDS; words++) {
    if (isPossessive(note, last + 1)) last++;
    const joins =
      /^(?:of|for)$/.test(note.lower(last + 1)) || (note.lower(last + 1) === 'at' && isDistinctive(note, last + 2));
    const next = last + (joins ? 2 : 1);
    const { cues, isCapitalized } = note.entry(next);
    if (!follows(note, next) || isLabel(note, next) || cues & (Cue.Function | Cue.Title)) break;
    const isHead =
      cues & Cue.InstitutionHead ||
      note.entry(next).key === 'system' ||
      (cues & HEAD &&
        note.shape(next) === note.shape(head) &&
        (isCapitalized || !(note.entry(last).cues & Cue.InstitutionHead)));
    const isTail =
      (joins || last > head) &&
      (isCapitalized
        ? note.lower(last + 1) !== 'for' || note.entry(next + 1).isCapitalized
        : note.shape(next) === note.shape(head) &&
          !note.usesCase &&
          note.lower(last + 1) !== 'for' &&
          (isDistinctive(note, next) || (!joins && cues & Cue.PlaceHead)));
    if (joins ? !isTail : !isHead && !isTail) break;
    last = next;
  }
  return last;
}

/** `St. Luke's`, which needs no head. */
function saintEnd(note: Note, index: number): number {
  const name = note.lower(index + 1) === '.' ? index + 2 : index + 1;
  const { facts, likeness, isCapitalized } = note.entry(name);
  if (!follows(note, name) || likeness < Likeness.Possible || isEponym(note, name)) return -1;
  const isNamed = note.entry(index).isCapitalized
    ? isCapitalized && likeness >= Likeness.Likely
    : facts & Fact.CommonGivenName ||
      likeness === Likeness.Alone ||
      (/s$/.test(note.lower(name)) && note.names(note.entry(name).key.slice(0, -1)) & Fact.CommonGivenName);
  return isNamed && !/^wort/.test(note.lower(name + 2)) ? nameEnd(note, name) : -1;
}

/** Hospitals, practices, schools and employers. */
export function findInstitutions(note: Note): Finding[] {
  const findings: Finding[] = [];
  for (let index = 0; index < note.tokens.length; index++) {
    const { cues, key, isCapitalized } = note.entry(index);
    if (cues & Cue.InstitutionWord && isSaint(note, index)) {
      const last = saintEnd(note, index);
      if (last >= 0) findings.push(findingOf(note, 'ORGANIZATION', index, last));
    }
    if (!(cues & HEAD) || (!(cues & Cue.InstitutionHead) && isLabel(note, index))) continue;
    // In lower case these are "increased" and "complains of".
    if (/^(?:inc|co)$/.test(key) && note.shape(index) === Shape.Lower) continue;
    const before = wordBefore(note, index);
    const hasCapitals =
      isCapitalized ||
      note.entry(before).isCapitalized ||
      (note.shape(before) === Shape.Upper && note.shape(index) === Shape.Lower);
    const isLoose =
      note.usesCase &&
      !(cues & Cue.InstitutionHead) &&
      note.shape(index) === Shape.Lower &&
      !/^(?:office|facility|campus|practice|ward|home)$/.test(key);
    if (isLoose || (hasCapitals && !isCapitalized && !(cues & Cue.InstitutionHead) && isPossessive(note, index - 1)))
      continue;
    let first = hasCapitals ? capitalizedStart(note, index) : caselessStart(note, index);
    const last = nameEnd(note, index);
    // University of Leeds, Hospital for Special Surgery
    if (
      first < 0 &&
      /^(?:university|hospital)$/.test(key) &&
      /^(?:of|for)$/.test(note.lower(index + 1)) &&
      last > index + 1 &&
      (isCapitalized || !note.usesCase)
    )
      first = index;
    if (
      first >= 0 &&
      !(note.entry(first - 1).cues & Cue.Title) &&
      !(first === before && key === 'surgery' && !isCapitalized && isEponym(note, first) && note.usesCase)
    ) {
      findings.push(findingOf(note, 'ORGANIZATION', first, last));
    }
  }
  return findings;
}
