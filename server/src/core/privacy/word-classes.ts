import { inventoryOf } from '../abbreviations/inventory';
import { Fact } from '../model/names';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { ANY_NAME, COMMON_NAME, Cue, Likeness } from './lexicon';
import * as medicine from './lists/medicine';
import * as people from './lists/people';
import * as places from './lists/places';
import { follows, gapBefore, isHyphen, isLabel, isPossessive, type Note } from './note';

export type WordTest = (note: Note, index: number) => boolean;

const fact =
  (bits: number): WordTest =>
  (note, index) =>
    (note.entry(index).facts & bits) !== 0;
const cue =
  (bits: number): WordTest =>
  (note, index) =>
    (note.entry(index).cues & bits) !== 0;
const atLeast =
  (likeness: Likeness): WordTest =>
  (note, index) =>
    note.entry(index).likeness >= likeness;
const shape =
  (wanted: Shape): WordTest =>
  (note, index) =>
    note.shape(index) === wanted;
const spelled =
  (pattern: RegExp): WordTest =>
  (note, index) =>
    pattern.test(note.lower(index));

function among(list: string): WordTest {
  const words = new Set(list.trim().split(/\s+/));
  return (note, index) => words.has(note.entry(index).key || note.lower(index));
}

/** Tagging costs far more than these rules, so a rule should ask for it last. */
const tagged =
  (tags: RegExp): WordTest =>
  (note, index) =>
    note.entry(index).key !== '' && tags.test(note.analysis.tokens(note.tokens[index]).at(0)?.tag ?? '');

const isAbbreviation: WordTest = (note, index) => {
  const { model, dictionary } = note.analysis.options;
  const word = note.tokens[index]?.word;
  if (!word) return false;
  return (
    Object.hasOwn(dictionary?.abbreviations ?? {}, word.text) ||
    (inventoryOf(model).matchWord(word)?.form.cardCount ?? 0) > 0
  );
};

/** Of the many short forms that are also first names, only one that notes use outweighs the name. */
const isCommonAbbreviation: WordTest = (note, index) => {
  if (!isAbbreviation(note, index)) return false;
  const form = inventoryOf(note.analysis.options.model).matchWord(note.tokens[index].word)?.form;
  return !form?.needsContext || form.noteCount > 0;
};

const opensSentence: WordTest = (note, index) =>
  !follows(note, index) || gapBefore(note, index) === Gap.Line || /^[.!?:;*•"(-]$/.test(note.lower(index - 1));

/** Whether the lexicons list this word and the next as part of a term: `Graves disease`, `Jackson-Pratt`. */
const opensTerm: WordTest = (note, index) => {
  const next = index + (isHyphen(note, index + 1) || isPossessive(note, index + 1) ? 2 : 1);
  const { key, cues } = note.entry(next);
  if (!key || cues & Cue.Function || !follows(note, next)) return false;
  return (note.names(`${note.entry(index).key} ${key}`) & Fact.TermPair) !== 0;
};

/** One letter that is not part of `x2`, `L-spine` or `mg/L`; or `J.R.`, but not `M.D.` or `p.o.` */
const isInitial: WordTest = (note, index) => {
  const { key, cues } = note.entry(index);
  const lower = note.lower(index);
  if (key.length > 3 || !/^\p{L}(?:\.\p{L}){0,2}\.?$/u.test(lower)) return false;
  if (note.usesCase && note.shape(index) === Shape.Lower) return false;
  if (key.length > 1) return !(cues & Cue.Credential) && !/^(?:[ap]m|p[or]n?|[btq]id|q.|yo|eg|i[evm])$/.test(key);
  const isJoined = (at: number, marks: RegExp): boolean =>
    gapBefore(note, Math.max(at, index)) === Gap.None && marks.test(note.lower(at));
  // A dash that stands free on its left opens a signature.
  const isSigned = note.lower(index - 1) === '-' && gapBefore(note, index - 1) !== Gap.None;
  return (isSigned || !isJoined(index - 1, /[^(,:."]$/)) && !isJoined(index + 1, /^[-/&+\d]/);
};

/** Whether a word tells one place from another, as `Lakeside` does and `Wound` does not. */
const isDistinctive: WordTest = (note, index) => {
  const { facts, cues, likeness, key, isCapitalized } = note.entry(index);
  const isNamed = (facts & (ANY_NAME | Fact.Town)) !== 0;
  if (cues & (Cue.Town | Cue.Institution)) return true;
  if (cues & Cue.Generic || !/^\p{L}{2,}$/u.test(key) || (!isNamed && medicine.MEDICAL_ENDING.test(key))) return false;
  if (facts & Fact.Everyday) return isCapitalized && (likeness >= Likeness.Likely || (facts & Fact.LargeTown) !== 0);
  if (likeness === Likeness.Alone || facts & (Fact.LargeTown | Fact.Region)) return true;
  if (facts & (Fact.Acronym | Fact.Clinical)) return isCapitalized && isNamed;
  return isCapitalized || isNamed || likeness >= Likeness.Likely || (facts & Fact.OpensPlace) !== 0;
};

/** The classes that a context rule may name. */
export const WORD_CLASSES: Readonly<Record<string, WordTest>> = {
  // How it is written, and where
  Any: () => true,
  Word: (note, index) => note.entry(index).key !== '',
  Cap: (note, index) => note.entry(index).isCapitalized,
  Upper: shape(Shape.Upper),
  Lower: shape(Shape.Lower),
  Mixed: shape(Shape.Mixed),
  /** In a note whose writer gives names no capital of their own */
  Caseless: (note, index) => !note.usesCase && !note.entry(index).isCapitalized,
  Letters: spelled(/^[a-z&]{2,}$/),
  Long: spelled(/^.{5}/),
  /** Built as words of English and medicine are, and as few names are */
  Derived: spelled(
    /^(?:pre|post|non|un|over|micro|hy?per|hypo|intra|sub)...|..(?:[^aeiou]ed|ings?|[^aeiou]ic|[^aeiou]als?|tly|ory|form|opia|rine|ous|ive|ible|able)$/,
  ),
  Plural: spelled(/^\p{L}{4,}s$/u),
  Initial: isInitial,
  Number: shape(Shape.Number),
  Digit: spelled(/^\d$/),
  Monogram: spelled(/^[a-z]{2,3}$/),
  Roman: spelled(/^(?:ii|iii|iv)[abcf]?$/),
  Score: spelled(/^\d+\/\d\d$/),
  Zip: spelled(/^\d{5}$/),
  Hyphen: isHyphen,
  Possessive: isPossessive,
  Opening: opensSentence,
  NewLine: (note, index) => gapBefore(note, index) >= Gap.Line,
  Label: isLabel,

  // What the model knows of it
  Remote: atLeast(Likeness.Remote),
  Possible: atLeast(Likeness.Possible),
  Likely: atLeast(Likeness.Likely),
  Alone: atLeast(Likeness.Alone),
  Unknown: (note, index) => note.entry(index).isUnknown,
  Name: fact(ANY_NAME),
  Common: fact(COMMON_NAME),
  Given: fact(Fact.GivenName),
  CommonGiven: fact(Fact.CommonGivenName),
  Surname: fact(Fact.Surname),
  CommonSurname: fact(Fact.CommonSurname),
  OnlyGiven: (note, index) => (note.entry(index).facts & COMMON_NAME) === Fact.CommonGivenName,
  Town: fact(Fact.Town | Fact.OpensPlace),
  Region: fact(Fact.Region),
  Listed: fact(Fact.Listed),
  Ordinary: fact(Fact.Ordinary),
  Everyday: fact(Fact.Everyday),
  Technical: fact(Fact.Technical),
  Acronym: fact(Fact.Acronym),
  Brand: fact(Fact.Clinical),
  Eponym: fact(Fact.Eponym),
  OpensTerm: opensTerm,
  Distinctive: isDistinctive,
  Noun: tagged(/^NN$/),
  Verb: tagged(/^VB[DGPZ]?$/),
  TensedVerb: tagged(/^VB[DZN]$/),
  Abbreviation: isAbbreviation,
  CommonAbbreviation: isCommonAbbreviation,

  // The lists that it is on
  Function: cue(Cue.Function),
  Generic: cue(Cue.Generic),
  Title: cue(Cue.Title),
  DoubtfulTitle: cue(Cue.DoubtfulTitle),
  Relation: cue(Cue.Relation),
  Role: cue(Cue.Role),
  Introducer: cue(Cue.Introducer),
  ContactVerb: cue(Cue.ContactVerb),
  NameLabel: cue(Cue.NameLabel),
  Credential: cue(Cue.Credential),
  PersonVerb: cue(Cue.PersonVerb),
  Particle: cue(Cue.Particle),
  SureTitle: among(people.SURE_TITLES),
  Signing: among(people.SIGNING),
  Household: among(people.HOUSEHOLDS),
  Medical: cue(Cue.Clinical),
  StrongEponymHead: cue(Cue.StrongEponymHead),
  EponymHead: cue(Cue.EponymHead | Cue.StrongEponymHead),
  Procedure: (note, index) => medicine.PROCEDURE_ENDING.test(note.entry(index).key),
  MedicalForm: (note, index) => medicine.MEDICAL_ENDING.test(note.entry(index).key),
  Weekday: spelled(/^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thu|thurs?|fri|sat|sun)$/),
  Anyones: among(medicine.ANYONES),
  Anatomy: among(medicine.NAMED_WITH_OF),
  Result: among(medicine.RESULTS),
  Lettered: among(medicine.LETTERED),
  Dosing: among(medicine.DOSING),
  Prescribing: among(medicine.PRESCRIBING),
  StrongHead: cue(Cue.InstitutionHead),
  Head: cue(Cue.InstitutionHead | Cue.WeakInstitutionHead),
  InstitutionWord: cue(Cue.InstitutionWord),
  Service: cue(Cue.Service),
  PlaceHead: cue(Cue.PlaceHead),
  ListedPlace: cue(Cue.Town | Cue.Institution),
  State: cue(Cue.StateCode),
  WordState: among(places.STATE_CODES_THAT_ARE_WORDS),
  Street: among(places.STREETS),
  Department: among(places.DEPARTMENTS),
  Saint: among('st saint mt mount'),
  Dwelling: among(places.DWELLING),
  Working: among(places.WORKING),
  Treated: among(places.TREATED),
  Conveyed: among(places.CONVEYED),
  Nowhere: among(places.NOWHERE),
  Sending: among(places.SENDING),
};
