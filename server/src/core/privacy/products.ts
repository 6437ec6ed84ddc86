import { Fact } from '../model/names';
import { Shape, wordList, type Word } from '../text/words';
import { ANY_NAME, COMMON_NAME, Cue } from './lexicon';
import { initialEnd } from './name-parts';
import { follows, startsSentence, tagOf, type Note } from './note';

const isDosing = wordList(`
  mg mcg g ml unit units iu meq % puff puffs tab tabs po p.o. iv im sc sq prn p.r.n. bid b.i.d. tid t.i.d. qid q.i.d. qd
  q.d. qhs bd tds qds od daily nightly weekly cream ointment gel inhaler tablet tablets drops injection infusion vaccine
  xr er xl`);
const isPrescribing = wordList(`
  on start started starting take takes taking took prescribe prescribed continue continued stop stopped discontinue
  discontinued hold held tried failed received using utilizing increase increased decrease decreased given administered`);
const isDrugLabel = wordList('medications medication meds allergies implants rx dh manufacturer');
const isDeterminer = wordList('a an the our each another # french fr mm cm gauge');
const isGroup = wordList('family household residence home twins brothers sisters children baby boy girl');

const wordAt = ({ tokens }: Note, index: number): Word | undefined => tokens[index]?.word;

/** `Zometa, Aromasin`: the next item of a list is a brand or a drug. */
function isListedWithDrug(note: Note, index: number, step: 1 | -1): boolean {
  let other = index + step;
  while (Math.abs(other - index) < 3 && /^(?:,|and|or)$/.test(note.lower(other))) other += step;
  const { facts, cues } = note.entry(other);
  return (
    other !== index + step &&
    (facts & Fact.Clinical || cues & Cue.Clinical) !== 0 &&
    !(facts & (ANY_NAME | Fact.Everyday))
  );
}

function standsAsDrug(note: Note, first: number, last: number): boolean {
  const dose = note.shape(last + 1) === Shape.Number ? last + 2 : last + 1;
  return (
    isDosing(wordAt(note, dose)) ||
    isPrescribing(wordAt(note, first - 1)) ||
    (note.lower(first - 1) === ':' && isDrugLabel(wordAt(note, first - 2))) ||
    (note.lower(last + 1) === 'was' &&
      (isPrescribing(wordAt(note, last + 2)) || note.lower(last + 2) === 'begun') &&
      !note.entry(last + 3).key) ||
    isListedWithDrug(note, first, -1) ||
    isListedWithDrug(note, last, 1)
  );
}

/** Whether capitalised words with no sign of a person about them are a drug, a device or its maker. */
export function isProduct(note: Note, first: number, last: number): boolean {
  const { facts, isCapitalized } = note.entry(first);
  if (initialEnd(note, first) >= 0) return false;
  if (!(facts & (COMMON_NAME | Fact.GivenName)) && standsAsDrug(note, first, last)) return true;
  if (!isCapitalized || startsSentence(note, first)) return false;
  const next = note.entry(last + 1);
  if (isGroup(wordAt(note, last + 1)) || next.cues & (Cue.Relation | Cue.Role | Cue.PersonVerb)) return false;
  // A person's name takes no article, and describes no noun.
  if (
    isDeterminer(wordAt(note, first - 1)) ||
    (note.shape(first - 1) === Shape.Number && /^[#-]$/.test(note.lower(first - 2)))
  )
    return !note.lower(last).endsWith('s') || next.key !== '';
  const isBeforeWord =
    next.key !== '' && !(next.cues & Cue.Function) && note.shape(last + 1) === Shape.Lower && follows(note, last + 1);
  return (
    isBeforeWord &&
    ((facts & Fact.Everyday) !== 0 || !(facts & (Fact.GivenName | Fact.CommonSurname))) &&
    tagOf(note, last + 1) === 'NN' &&
    !/^VB/.test(tagOf(note, first - 1).replace('VBN', ''))
  );
}
