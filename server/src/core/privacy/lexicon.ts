import { perModel } from '../model/model';
import { Fact, nameKey, namesOf, type Names } from '../model/names';
import { likelyWordOf } from '../terms/misspellings';
import { hasLetters, perWord, Shape, wordOf, type Word } from '../text/words';
import * as medicine from './lists/medicine';
import * as people from './lists/people';
import * as places from './lists/places';

/** The lists that a word is on. */
export const enum Cue {
  Title = 0x1,
  DoubtfulTitle = 0x2,
  Relation = 0x4,
  Role = 0x8,
  Introducer = 0x10,
  ContactVerb = 0x20,
  NameLabel = 0x40,
  Credential = 0x80,
  PersonVerb = 0x100,
  Particle = 0x200,
  Function = 0x400,
  StrongEponymHead = 0x800,
  EponymHead = 0x1000,
  Clinical = 0x2000,
  InstitutionHead = 0x4000,
  WeakInstitutionHead = 0x8000,
  InstitutionWord = 0x10000,
  Service = 0x20000,
  PlaceHead = 0x40000,
  StateCode = 0x80000,
  Institution = 0x100000,
  Town = 0x200000,
  OpensPhrase = 0x400000,
  OpensInstitution = 0x800000,
  /** On a list of words that name nobody and nowhere. */
  Generic = 0x1000000,
}

const LISTS: readonly (readonly [Cue, string])[] = [
  [Cue.Title, people.TITLES],
  [Cue.DoubtfulTitle, people.DOUBTFUL_TITLES],
  [Cue.Relation, people.RELATIONS],
  [Cue.Role, people.ROLES],
  [Cue.Introducer, people.INTRODUCERS],
  [Cue.ContactVerb, people.CONTACT_VERBS],
  [Cue.NameLabel, people.NAME_LABELS],
  [Cue.Credential, people.CREDENTIALS],
  [Cue.PersonVerb, people.PERSON_VERBS],
  [Cue.Particle, people.PARTICLES],
  [Cue.Function, people.FUNCTION_WORDS],
  [Cue.StrongEponymHead, medicine.STRONG_EPONYM_HEADS],
  [Cue.EponymHead, medicine.EPONYM_HEADS],
  [Cue.Clinical, medicine.CLINICAL_WORDS],
  [Cue.InstitutionHead, places.INSTITUTION_HEADS],
  [Cue.WeakInstitutionHead, places.WEAK_INSTITUTION_HEADS],
  [Cue.InstitutionWord, places.INSTITUTION_WORDS],
  [Cue.Service, places.SERVICE_WORDS],
  [Cue.PlaceHead, places.PLACE_HEADS],
  [Cue.StateCode, places.STATE_CODES],
  [Cue.Institution, places.INSTITUTIONS],
  [Cue.Town, places.TOWNS],
  [Cue.OpensInstitution, 'our hmp hmyoi'],
];

const GENERIC = [
  ...[Cue.Function, Cue.Title, Cue.Relation, Cue.Role, Cue.PersonVerb, Cue.ContactVerb, Cue.Introducer],
  ...[Cue.Service, Cue.Clinical, Cue.InstitutionHead, Cue.WeakInstitutionHead],
];

const CUES = new Map<string, number>();
for (const [cue, list] of LISTS) {
  const bits = GENERIC.includes(cue) ? cue | Cue.Generic : cue;
  for (const item of list.trim().split(/\s+/)) {
    const words = nameKey(item).split('_');
    words.forEach((_, i) => {
      const key = words.slice(0, i + 1).join(' ');
      CUES.set(key, (CUES.get(key) ?? 0) | (i + 1 < words.length ? Cue.OpensPhrase : bits));
    });
  }
}

export const cuesOf = (key: string): number => CUES.get(key) ?? 0;

/** How much context it takes to read a word as a name. */
export const enum Likeness {
  Never,
  /** A capitalised word of English or medicine: a name after a title. */
  Remote,
  /** A listed name that is nearly always a word: a name after a label, or beside another. */
  Possible,
  /** A name after "wife" or "spoke with". */
  Likely,
  /** A name unless the context says not. */
  Alone,
}

/** What a spelling alone tells. */
export interface Entry {
  readonly key: string;
  readonly facts: number;
  readonly cues: number;
  readonly likeness: Likeness;
  /** `Ana`, `McKay` and `O'Neil`, but not `ANA`. */
  readonly isCapitalized: boolean;
  readonly isUnknown: boolean;
}

export const NO_ENTRY: Entry = {
  key: '',
  facts: 0,
  cues: 0,
  likeness: Likeness.Never,
  isCapitalized: false,
  isUnknown: false,
};

export const ANY_NAME = Fact.GivenName | Fact.Surname;
export const COMMON_NAME = Fact.CommonGivenName | Fact.CommonSurname;
const KNOWN = Fact.Listed | Fact.Technical | Fact.Ordinary | Fact.Acronym | Fact.Clinical;

function capitalizedLikeness(facts: number): Likeness {
  if (facts & Fact.Ordinary) {
    if (facts & COMMON_NAME || (facts & Fact.GivenName && !(facts & Fact.Everyday))) return Likeness.Likely;
    return facts & ANY_NAME ? Likeness.Possible : Likeness.Remote;
  }
  if (facts & Fact.Region || facts & Fact.Clinical) return facts & ANY_NAME ? Likeness.Likely : Likeness.Possible;
  if (facts & COMMON_NAME) return Likeness.Alone;
  if (facts & (Fact.Listed | Fact.Acronym)) return facts & ANY_NAME ? Likeness.Likely : Likeness.Possible;
  const isRareSurname = facts & Fact.Surname && !(facts & Fact.Eponym);
  return facts & Fact.GivenName || isRareSurname || !(facts & Fact.Technical) ? Likeness.Alone : Likeness.Likely;
}

/** In lower case or capitals, where a word's look says nothing. */
function caselessLikeness(key: string, facts: number): Likeness {
  if (facts & Fact.Everyday) return facts & COMMON_NAME ? Likeness.Possible : Likeness.Never;
  if (facts & (Fact.Ordinary | Fact.Acronym | Fact.Clinical | Fact.Region)) {
    if (facts & Fact.CommonGivenName && key.length > 2) return Likeness.Likely;
    return facts & ANY_NAME ? Likeness.Possible : Likeness.Never;
  }
  if (facts & COMMON_NAME) return key.length > 3 ? Likeness.Alone : Likeness.Likely;
  if (facts & Fact.Listed) return facts & ANY_NAME ? Likeness.Likely : Likeness.Never;
  if (facts & Fact.GivenName && key.length > 4 && !(facts & Fact.Technical)) return Likeness.Alone;
  if (facts & ANY_NAME) return Likeness.Likely;
  return facts & Fact.Technical || key.length < 4 ? Likeness.Possible : Likeness.Likely;
}

/** A capital makes the speller wary, which is right for a short word: it is one slip from too many others. */
function isMisspelled(word: Word, likelyWord: (word: Word) => Word): boolean {
  const asked = word.text.length > 7 ? wordOf(word.lower) : word;
  return likelyWord(asked) !== asked;
}

function entryOf(word: Word, names: Names, likelyWord: (word: Word) => Word): Entry {
  if (!hasLetters(word)) return NO_ENTRY;
  const key = nameKey(word.text);
  const cues = cuesOf(key);
  if (!/^\p{L}[\p{L}\p{M}']+$/u.test(word.text)) {
    const isCapitalized = word.shape === Shape.Capitalized && (cues & Cue.Title) !== 0;
    return { key, facts: 0, cues, likeness: Likeness.Never, isCapitalized, isUnknown: false };
  }
  const facts = names(key);
  const isCapitalized =
    word.shape === Shape.Capitalized || /^(?:\p{Lu}\p{Ll}{1,4}|[ODLodl]')\p{Lu}\p{Ll}{2,}$/u.test(word.text);
  const isListed = (facts & (KNOWN | ANY_NAME | Fact.Town | Fact.Region)) !== 0;
  const isWordLike =
    !isListed &&
    (/^[^aeiouy]+$/.test(key.replace(/[^\0-\x7f]/g, 'a')) ||
      medicine.MEDICAL_ENDING.test(key) ||
      isMisspelled(word, likelyWord));

  let likeness = isCapitalized ? capitalizedLikeness(facts) : caselessLikeness(key, facts);
  const atMost = (limit: Likeness): Likeness => Math.min(likeness, limit);
  if (cues & (Cue.Function | Cue.Title) || (word.shape === Shape.Mixed && !isCapitalized)) likeness = Likeness.Never;
  else if (isWordLike) likeness = atMost(Likeness.Possible);
  else if (cues & Cue.Clinical) likeness = atMost(facts & ANY_NAME ? Likeness.Likely : Likeness.Remote);
  else if (cues & (Cue.Relation | Cue.Role | Cue.Service | Cue.DoubtfulTitle)) likeness = atMost(Likeness.Remote);
  else if (key.length < 3) likeness = atMost(facts & ANY_NAME ? Likeness.Likely : Likeness.Possible);
  return { key, facts, cues, likeness, isCapitalized, isUnknown: !isListed && !isWordLike && cues === 0 };
}

export const lexiconOf = perModel((model) => {
  const names = namesOf(model);
  const likelyWord = likelyWordOf(model);
  return perWord((word) => entryOf(word, names, likelyWord));
});
