import type { Model } from '../model/model';
import { Fact, namesOf, type Names } from '../model/names';
import type { Span } from '../text/span';
import { wordOf } from '../text/words';
import type { Finding } from './identifier';
import { ANY_NAME, COMMON_NAME, Cue, lexiconOf, type Entry } from './lexicon';

/** A label has no sentences for the context rules to read, and its capitals mean little, so the lists decide. */
interface LabelWord extends Span, Pick<Entry, 'key' | 'facts' | 'cues' | 'isUnknown'> {
  readonly hasCapital: boolean;
}

/** `JohnSmith` and `JSmith` are two words each; `McKay` and `O'Neil` are one. */
const WORD = /(?:Ma?c|[ODod]['’])?(?:\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}[\p{Lu}\p{M}]*(?!\p{Ll}))/gu;
const WITHIN_NAME = /^[\s,._^+-]{0,3}$/;
const OTHER_USE = Fact.Ordinary | Fact.Everyday | Fact.Acronym | Fact.Region;
const TITLE = /^(?:dr|mr|mrs|ms|miss|prof)$/;
const PATIENT = /^(?:pt|patient)$/;
const MONTH = /^(?:april|june|august)$/;
/** Everyday words that, alone in a label, are more often someone's name. `Sample` and `Short` are surnames too. */
const MOSTLY_SURNAME = /^(?:brown|white|green|black|gr[ae]y|young|king|wood|hill|hall|bell|cook|price|stone)$/;
const LONGEST_JOINED_NAME = 24;

/** `johnsmith`, `smithjohn` and `jsmith` */
function isJoinedName(key: string, names: Names): boolean {
  if (key.length < 6 || key.length > LONGEST_JOINED_NAME) return false;
  const isPair = (given: string, surname: string): boolean =>
    given.length === 1
      ? (names(surname) & (Fact.CommonSurname | Fact.Everyday)) === Fact.CommonSurname
      : Math.min(given.length, surname.length) > 2 &&
        (names(given) & Fact.CommonGivenName) !== 0 &&
        (names(surname) & Fact.CommonSurname) !== 0;
  for (let cut = 1; cut < key.length; cut++) {
    if (isPair(key.slice(0, cut), key.slice(cut)) || isPair(key.slice(cut), key.slice(0, cut))) return true;
  }
  return false;
}

function isSureName({ key, facts, cues, isUnknown }: LabelWord, names: Names): boolean {
  if (cues & Cue.Generic || facts & (Fact.Everyday | Fact.Region) || MONTH.test(key)) return false;
  if (facts & COMMON_NAME) return key.length > 3 && (!(facts & OTHER_USE) || !(facts & Fact.Listed));
  if (facts & ANY_NAME) return key.length > 4 && !(facts & (OTHER_USE | Fact.Listed | Fact.Technical | Fact.Clinical));
  return isUnknown && isJoinedName(key, names);
}

/** Whether a word could be part of a name that something else points to. */
function mayBeName({ key, facts, cues, isUnknown }: LabelWord): boolean {
  if (cues & Cue.Function || key.length < 2) return false;
  if (facts & COMMON_NAME) return true;
  return !(cues & Cue.Generic) && (facts & ANY_NAME ? !(facts & Fact.Everyday) : isUnknown && key.length > 3);
}

const isRareName = ({ facts, key }: LabelWord): boolean => key.length > 3 && !(facts & (OTHER_USE | Fact.Listed));

/** Whether a word is a name when a capital or `patient` says that it might be. */
const isUsualName = ({ key, facts, cues }: LabelWord): boolean =>
  MOSTLY_SURNAME.test(key) || ((facts & COMMON_NAME) !== 0 && !(facts & Fact.Everyday) && !(cues & Cue.Generic));

function isFullName(given: LabelWord, surname: LabelWord): boolean {
  if (!mayBeName(given) || !mayBeName(surname)) return false;
  if (given.facts & Fact.CommonGivenName && surname.facts & Fact.CommonSurname) return true;
  if (given.facts & Fact.CommonGivenName && !(given.facts & Fact.Everyday)) return isRareName(surname);
  if (given.hasCapital && surname.hasCapital && surname.facts & Fact.Surname) {
    if (!((given.facts | surname.facts) & (Fact.Ordinary | Fact.Everyday))) return true;
  }
  const isGiven = (given.facts & Fact.GivenName) !== 0 && !(given.facts & OTHER_USE);
  return isGiven && ((surname.facts & Fact.CommonSurname) !== 0 || (isRareName(given) && isRareName(surname)));
}

/** Whether words that stand together hold a name at this one. */
function opensName(words: readonly LabelWord[], index: number, names: Names): boolean {
  const word = words[index];
  const previous = index > 0 ? words[index - 1] : undefined;
  const next = words.at(index + 1);
  const mayBeTitled = word.facts & Fact.Surname && (word.hasCapital || word.key.length > 3);
  if (previous && TITLE.test(previous.key) && mayBeTitled && mayBeName(word)) return true;
  if (previous && PATIENT.test(previous.key) && isUsualName(word)) return true;
  if (next && (isFullName(word, next) || isFullName(next, word))) return true;
  // wilson_disease
  if (next && names(`${word.key} ${next.key}`) & Fact.TermPair && !(next.facts & COMMON_NAME)) return false;
  // `Brown.txt`, but not `Brown_sputum.txt`
  const isAlone =
    word.hasCapital && words.length === 1 && word.key.length > 2 && !(word.facts & Fact.Acronym && word.key.length < 4);
  return (isAlone && isUsualName(word)) || isSureName(word, names);
}

/** The label's words, in groups that nothing but a name's own separators part. */
function wordGroups(label: string, model: Model): LabelWord[][] {
  const entryOf = lexiconOf(model);
  const groups: LabelWord[][] = [];
  let end = 0;
  for (const { 0: text, index: start } of label.matchAll(WORD)) {
    if (groups.length === 0 || !WITHIN_NAME.test(label.slice(end, start))) groups.push([]);
    end = start + text.length;
    const lower = text.toLowerCase();
    const { key, facts, cues, isUnknown } = entryOf(wordOf(lower));
    groups[groups.length - 1].push({ start, end, key, facts, cues, isUnknown, hasCapital: lower !== text });
  }
  return groups;
}

/** The people's names in a file's path or a row's id. */
export function findNamesInLabel(label: string, model: Model): Finding[] {
  const names = namesOf(model);
  const findings: Finding[] = [];
  // The `v` of `v2` is no initial.
  const isInitial = ({ key, end }: LabelWord): boolean => key.length === 1 && !/\d/.test(label.charAt(end));
  const isPart = (word: LabelWord): boolean => mayBeName(word) || (word.cues & Cue.Particle) !== 0 || isInitial(word);
  for (const words of wordGroups(label, model)) {
    for (let index = 0, free = 0; index < words.length; index++) {
      if (!opensName(words, index, names)) continue;
      let first = index;
      while (first > free && isPart(words[first - 1])) first--;
      while (index + 1 < words.length && isPart(words[index + 1])) index++;
      findings.push({ start: words[first].start, end: words[index].end, type: 'NAME' });
      free = index + 1;
    }
  }
  return findings;
}
