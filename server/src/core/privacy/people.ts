import { Fact } from '../model/names';
import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { Cue, Likeness } from './lexicon';
import { isModal, isSurnameFirst, nameEnd } from './name-parts';
import { findingOf, lastFree, type Note } from './note';
import { isProduct } from './products';

/** MR and MS are diagnoses too, and "doctor" is mostly a noun, so only these are sure. */
const TITLE = 'SureTitle|Cap+Title+!doctor|Cap+ms|Cap+miss';

/** A name, even if it looks like an eponym. */
const isTitled = anyContext(
  `${TITLE} .? [Initial|Likely|Particle|Possible+Name|Possible+!Label|Cap+Remote+!Label|Cap+do|Cap+so|Cap+an]`,
  '!Number Title+!Upper|DoubtfulTitle+!Upper [Likely]',
  'Cap+doctor [Cap+Possible]',
  '!Number Title|DoubtfulTitle [Likely+!Cap+!Lower]',
  'Lower+mr|Lower+ms|Lower+miss|mr.|Caseless+mr|Caseless+ms .? [Likely|Possible+Common]',
  'by|per Caseless+mr|Caseless+ms [Surname+!Generic]',
  'mr|ms|mr. [Initial] .? Likely',
);

const isField = anyContext(
  '!drug+!test+!procedure+!vaccine+!medication+!brand+!study+!product name|surname|forename : [Possible+!Label|Initial]',
  'NameLabel : [Likely+!Label+Cap|Likely+!Label+!Abbreviation]',
  'NameLabel : [Likely ... Any]',
  'NameLabel|Role : [Possible|Initial ... Likely]',
  'Role : [Cap+Likely+Name+!Label]',
  'Relation : [Likely+Given+!Label|Alone+!Label+!Eponym]',
);

/** Written as the note writes its names, or a name whatever its case */
const NAME = 'Likely+Cap+Name|Likely+Caseless+Name|Likely+Common|Likely+Name+!Listed+!Ordinary+!Acronym|Unknown+Cap';
const MARK = ',|(|:|"|-|is?';

/** A name, unless it is an eponym. */
const isIntroduced = anyContext(
  'Relation|named|name [CommonGiven+Possible+Cap|CommonGiven+Possible+Caseless|CommonGiven+Possible+!Abbreviation]',
  `Relation|named|name ${MARK} ${MARK} [${NAME}|Likely+Cap|Likely+Caseless]`,
  `Relation ${MARK} [Possible+Caseless+Given+!Ordinary+!Abbreviation]`,
  'Relation [Cap+Possible+Given+!Everyday|Caseless+Given+!Everyday+!Generic+!Abbreviation]',
  'named [Given+!Everyday+Remote|Cap+Remote]',
  `Role|Introducer ${MARK} [${NAME}]`,
  'Role|Introducer [Unknown+Likely+Caseless]',
  `ContactVerb with|w|w/|to|by|as [${NAME}|Unknown+Likely+Caseless]`,
  'ContactVerb|Role|Introducer with|to|by|,? [Initial+!w|Initial+!Caseless ... Likely|Possible+!Everyday]',
  'Relation|Role girl|boy [Likely]',
  'Relation|Role ,|( [CommonGiven+Possible|Cap+Given+Possible+!Generic] ,|)',
  'called|phoned|faxed|ContactVerb to [CommonGiven+Possible+!Lower+!Generic|CommonGiven+Possible+Caseless+!Generic] Function|Credential|!Word',
  'be|goes called|by [Given+Possible+!Generic] !Word',
  'f/u|up|appt|appointment with|w|w/ [Caseless+Likely+Surname+!Ordinary+!Acronym]',
  'ContactVerb with|to|by [Cap+Possible+Surname+!Generic] !Cap',
  'came|comes|attended|attends with [Cap+Possible+Name+!Generic] ,',
  'spoke|spoken|discussed|talked with|to [Caseless+Common+Possible+!Generic]',
  '[Opening+CommonGiven+Possible+!Generic] PersonVerb',
  '[CommonGiven+Possible] Possessive Relation',
  'for|with|to|by [CommonGiven+Likely+Caseless+!Acronym+!Ordinary+!Region]',
  'for|with|to|visit|visits|visited the [Cap+Plural+Likely+!Brand+!Listed+!Region] !Word|Function',
  // What follows
  `[${NAME}|Unknown+Likely+Caseless] PersonVerb`,
  `[${NAME}|Unknown+Likely+Caseless] ,|(? dob|mrn|nhs|aged`,
  `[${NAME}|Unknown+Likely+Caseless] ,|is|(? a|an? Number Hyphen? yo|y/o|y.o.|year|yr|m|f|month`,
  `[${NAME}|Unknown+Likely+Caseless] ,|( pager|bleep|ext|extension`,
  // A login in place of a signature
  '[Opening+Unknown] , Credential+Upper+!Roman+!Label',
  `[${NAME}] Possessive Relation`,
  '[Given+Likely+Cap+!Brand] ,|( Number ,|)',
  `[${NAME}|Unknown+Likely] ( Relation|Role|Credential`,
  `[${NAME}] ,? Credential+!Lower+!Label+!Roman|md|rn|np`,
  '[Likely|Initial ... Possible] ,|(? Credential+!Lower+!Label+!Roman|md|rn|np',
  '[Possible ... Likely] ,|(? Credential+!Lower+!Label+!Roman|md|rn|np',
);

/** A name, unless it is an eponym or a product. */
const standsAlone = anyContext(
  '[Alone+Cap+!Unknown+!Region|Alone+Caseless|Alone+Common+!Listed]',
  '[Alone+Cap+!Region] !:+!#',
  '[Cap+big|Cap+little|Cap+lil ... Cap+CommonGiven]',
  // Two names in a row
  '[CommonGiven+Cap+!Generic ... Any]',
  '[CommonGiven+Likely+Caseless|CommonGiven+Likely+Upper ... !Initial+!.]',
  '[CommonGiven+Possible ... Likely]',
  '[CommonGiven+Possible+!Generic ... CommonSurname+Possible+!Everyday]',
  '[Given+Cap+Possible+!Generic ... Cap+CommonSurname+Alone]',
  '[Given+Likely+!Medical ... Surname+Likely|Unknown+Likely]',
  '[Cap+Likely+!Brand ... Alone]',
  '[Cap+Likely+Name+!Brand ... Initial|.]',
  '[Unknown+Likely+!Cap ... Likely+Name]',
  '[Possible+Name+!Cap+!Everyday+!Generic ... Unknown+Likely|Surname+Likely+!Listed+!Ordinary+!Acronym]',
  '[Possible+Given+Caseless+!Ordinary ... Surname+Possible+!Ordinary+!Listed+!Abbreviation]',
  // A listed name that is no word, and too long for shorthand
  '[Caseless+Likely+Name+!Listed+!Ordinary+!Acronym+!Brand+!Eponym+!Region+Long]',
  // In the middle of a sentence, `Grace` has no other reason for its capital.
  '!Cap|Opening [Cap+!Opening+CommonGiven+Likely+!Region+!Medical+!Label] !Cap',
  '[CommonGiven+Likely+Cap+!Medical|CommonGiven+Likely+Caseless+!Medical+!CommonAbbreviation] is|was|has|had|will|Possessive',
  '[Given+Likely+Cap+!Medical+!Brand+!Everyday] Possessive',
  '!Cap [Cap+!Opening+Given+Likely+!Ordinary+!Brand+!Region+!Medical+!Label] !Cap',
  'with|by|for|per [Cap+Given+Likely+!Brand+!Region+!Medical] !Cap',
  '!Cap+!Number with|by|to|for|per|and [Cap+CommonSurname+!Region+!Medical+!Brand] !Cap',
);

const opensWithInitial = anyContext(
  '!Lettered+!Number [Initial] .? Initial? .? Alone|Cap+CommonSurname|Surname+Likely+!Listed+!Acronym',
);
const hasDot = anyContext('[Any] .', '[!Letters+!Function] Cap');
const isNextInList = anyContext(
  `and|&|/ [${NAME}|Likely+Cap+!Brand|Possible+CommonGiven+!Everyday]`,
  ', [Cap+CommonGiven+Likely|Cap+Given+Likely+!Brand] ,|and',
);
const isHyphenated = anyContext('[Cap+Likely] Hyphen Cap');
const mayEndInEponym = wordTest('Technical+!CommonGiven');

/** The last token of the name that starts at a token, or -1. */
function nameAt(note: Note, first: number, followsName: boolean): number {
  if (isModal(note, first)) return -1;
  if (isTitled(note, first)) return nameEnd(note, first);

  if (note.lower(first - 1) === ':' && isField(note, first, nameEnd(note, first, true)))
    return nameEnd(note, first, true);
  const last = nameEnd(note, first);
  const isName =
    (followsName && isNextInList(note, first)) ||
    isSurnameFirst(note, first) ||
    isIntroduced(note, first, last) ||
    (opensWithInitial(note, first) && hasDot(note, first)) ||
    (standsAlone(note, first, last) && !isProduct(note, first, last));
  return isName && !isEponym(note, first) && !(mayEndInEponym(note, first) && isEponym(note, last)) ? last : -1;
}

const INTRODUCES = Cue.Relation | Cue.Role | Cue.Introducer | Cue.ContactVerb | Cue.PersonVerb | Cue.NameLabel;

/** Spares most words the rules: one that is not likely to be a name needs a cue or a likely name within reach. */
function mayOpenName(note: Note, index: number): boolean {
  const { likeness, key, facts } = note.entry(index);
  const cues = note.entry(index - 1).cues | note.entry(index - 2).cues;
  if (likeness >= Likeness.Likely || cues & (Cue.Title | Cue.DoubtfulTitle)) return true;
  if (likeness === Likeness.Never && key.length > 1 && note.lower(index)[1] !== '.') return false;
  if (cues & INTRODUCES || facts & Fact.CommonGivenName) return true;
  const [next, afterNext] = [note.entry(index + 1), note.entry(index + 2)];
  if (key.length === 1 && note.lower(index + 1) === '.') return true;
  return (
    Math.max(next.likeness, afterNext.likeness) >= Likeness.Likely ||
    (facts & Fact.GivenName && next.facts & Fact.Surname) !== 0
  );
}

/** The names of patients, relatives and staff, without their titles. `isTaken` marks what other rules explain. */
export function findPeople(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  let previous = -Infinity;
  for (let first = 0; first < note.tokens.length; first++) {
    if (isTaken[first] || !note.entry(first).key || !mayOpenName(note, first)) continue;
    const last = nameAt(note, first, previous === first - 2);
    if (last >= 0) {
      previous = lastFree(isTaken, first, last);
      findings.push(findingOf(note, 'NAME', first, previous));
      first = previous;
    }
    // The rest of Crowe-Davis is no name either.
    while (last < 0 && isHyphenated(note, first) && (isEponym(note, first) || isProduct(note, first, first + 2)))
      first += 2;
  }
  return findings;
}
