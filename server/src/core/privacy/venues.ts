import { Fact } from '../model/names';
import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { Cue } from './lexicon';
import { findingOf, follows, isHyphen, type Note } from './note';

const MAX_WORDS = 3;
const BEFORE_ANY_WORD = new Set(['at', 'to', 'from', 'for', 'by']);
const BEFORE_RARE_WORD = new Set([...BEFORE_ANY_WORD, 'in', 'of']);

const PART = 'Letters+!Function+!Nowhere+!Medical+!Relation+!Role+!Title+!PersonVerb+!ContactVerb+!Label';
const isPart = wordTest(`${PART}|tech`);
const mayOpen = wordTest('Caseless+!Generic+!Region|!Lower+!Generic+!Region');

const NAMED = 'Name+!CommonAbbreviation|Town+!CommonAbbreviation|Unknown+Likely';
const RARE = 'Name+!Everyday+!Acronym+!Brand|Town+!Everyday+!Acronym+!Brand|Unknown+Likely';

/** Whether what happened there makes a name of words that could be ordinary ones. */
const isVenue = anyContext(
  `Working nights|weekends|days|time? at [${NAMED}|!Caseless|!Ordinary+!Listed]`,
  'Working part|full Hyphen? time at|for [!Everyday]',
  'drives|drove|cleans|works|worked for [Mixed]',
  'drives|drove|cleans for [Caseless+!Everyday]',
  'script|rx|prescription|refill sent|faxed|called? to [!Everyday+!Abbreviation]',
  // A drug works for pain.
  `Working for [${RARE}|Cap+!Everyday|!Ordinary+!Listed+!Acronym]`,
  'works|worked|employed|job at [!Everyday|Caseless+!Medical]',
  'works|worked in [Caseless+!Ordinary+!Listed+!Acronym+!Brand]',
  ', of [Caseless+Unknown+Likely]',
  'at [Caseless+Town+CommonSurname+!Ordinary+!Acronym]',
  `employed by [${NAMED}|!Caseless|!Ordinary+!Listed]`,
  `retired from [${NAMED}|!Caseless|!Ordinary+!Listed]`,
  `Treated at [${NAMED}]`,
  `Conveyed to [${RARE}]`,
  'Conveyed|return|back to [Name|Town ... Name|Town]',
  'Conveyed|released|back|returned|returning from [Cap+Likely+!Everyday+!Brand]',
  'Conveyed by [Mixed+Long]',
  `from Town+!Ordinary|Unknown to [${RARE}]`,
  'at [Caseless+Town+!Everyday+!Acronym|Caseless+Name+!Ordinary+!Listed+!Acronym|Caseless+Common+!Everyday+!Acronym ... Any]',
  'at|from [Caseless+InstitutionWord+!new+!first|Caseless+PlaceHead ... practice|surgery|medical|health]',
  'Relation|Role Word? from [Caseless+!Everyday+!Acronym ... Head]',
);

/** The `osf` of `at osf st francis`, and the `Harbor` of `at Harbor-UCLA` */
const opensKnownName = wordTest('Cap|!Ordinary+!Brand');

/** Employers and places of care that have no word such as `Hospital` to show for it, and often no capitals. */
export function findVenues(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  for (let first = 1; first < note.tokens.length; first++) {
    if (!(note.entry(first - 1).cues & Cue.Function) || isTaken[first]) continue;
    const isOrdinary = (note.entry(first).facts & Fact.Ordinary) !== 0;
    if (!(isOrdinary ? BEFORE_ANY_WORD : BEFORE_RARE_WORD).has(note.lower(first - 1))) continue;
    if (!mayOpen(note, first) || !isPart(note, first)) continue;
    const next = first + (isHyphen(note, first + 1) ? 2 : 1);
    if (note.lower(first - 1) === 'at' && isTaken[next] && note.entry(next).key && opensKnownName(note, first)) {
      if (follows(note, next)) findings.push(findingOf(note, 'ORGANIZATION', first, next));
      continue;
    }
    let last = first;
    const continues = (index: number): boolean =>
      follows(note, index) && !isTaken[index] && isPart(note, index) && note.shape(index) === note.shape(first);
    if (isHyphen(note, first + 1) && isPart(note, next)) last = next;
    while (last + 1 < first + MAX_WORDS && continues(last + 1)) last++;
    if (isVenue(note, first, last) && !isEponym(note, first))
      findings.push(findingOf(note, 'ORGANIZATION', first, last));
  }
  return findings;
}
