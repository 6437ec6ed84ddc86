import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { Cue } from './lexicon';
import { findingOf, follows, isHyphen, isPossessive, type Note } from './note';

const MAX_WORDS = 7;
const TO = 'at|to|from|by|attends';

/** Whether a word can be the last of an institution's name. In lower case, `inc` and `co` are shorthand. */
const isHead = anyContext(
  '!Title [StrongHead+!inc|inc+!Lower]',
  '[Head+!Label+!Lower|Head+!Label+Caseless+!co+!inc]',
  'Cap|Upper [office|facility|campus|practice|ward|home]',
);

/** Whether a word can stand in a name, going back from its head. */
const isPart = anyContext(
  '[Cap+!Function+!Title+!Generic|Cap+!Function+!Title+!Opening|Cap+Head|Cap+Service|children|Mixed+!Opening]',
  '[Upper+Letters+!Generic|Upper+Head|Upper+Service]',
  '[Letters+Lower+!Generic|Lower+Head|Lower+Service] Possessive? .? Hyphen? Lower',
  'Cap+!StrongHead|Cap+university [of] the? Cap',
  '!Title Cap+!StrongHead [and|&] Cap',
  'Likely [and|&] sons',
  '[md] anderson',
);

/** Whether the words from one to a head name an institution, rather than a kind of one. */
const isNamed = anyContext(
  '[Saint|veterans|ListedPlace ... Any]',
  // With capitals
  '[Cap+Distinctive+!Opening|Cap+Distinctive+!Ordinary|Cap+Distinctive+Name|Cap+Distinctive+Town ... Any]',
  '[Cap+Distinctive|Cap+InstitutionWord|Cap+children|Cap+women ... Cap+StrongHead]',
  '[Cap+!Opening+!Service+!Head ... Cap+hospital|Cap+infirmary|Cap+university|Cap+school|Cap+elementary|Cap+academy|inc|llc|ltd]',
  '[Cap+!Opening+!Service+!Head ... Cap+center] !Cap+!of',
  '[Upper+Letters+!Generic+!Caseless ... Cap+hospital|Cap+center|Cap+health|Cap+healthcare|Cap+med|Cap+medical]',
  '[Upper+Letters+!Brand+!Acronym+!Ordinary+!Generic ... !Upper]',
  `${TO} [Cap+InstitutionWord|Upper+!Caseless ... Cap+InstitutionWord|Cap+health|Cap+med|Cap+medical|Cap+home|Cap+ambulance]`,
  `${TO}|( [Cap+!Service+!Head ... Cap+general|Cap+memorial|Cap+regional]`,
  // Without
  '[!Cap+Distinctive+Likely|!Cap+Distinctive+Town+!Ordinary ... !Cap]',
  '[!Cap+Distinctive+Town|!Cap+Plural+!Everyday+!Acronym+!Brand+!Generic ... !Cap+StrongHead]',
  `${TO} the? [!Cap+Distinctive+Town ... !Cap]`,
  `${TO} [!Cap+!Everyday+!Generic+!Acronym+!Brand+Long ... !Cap+general|!Cap+memorial|!Cap+hospital|!Cap+home|!Cap+ems|!Cap+ambulance]`,
  `${TO} [Caseless+!Ordinary+!Generic+!Acronym+!Brand+!Technical+Long|Caseless+!Listed+!Ordinary+!Generic+!Brand+Long ... care|clinic]`,
  'attends|at [!Cap+!Generic ... preschool|daycare|academy|elementary] !Head',
  '[Caseless+Distinctive+Name ... sons]',
  '[Caseless+!Everyday+!Acronym|Caseless+Name+!Acronym ... llc|ltd|plc|corp]',
  '[Caseless+!Everyday+!Acronym|Caseless+Name+!Acronym ... inc] !Word+!Number',
  '[Caseless+Distinctive+Town ... medical|general|memorial|regional]',
  'at|to|from the? [Caseless+!Generic+!Everyday|Caseless+Town|Caseless+Name+!Generic ... inn|motel|hotel|apts|apartments|mall]',
  '[Street ... Head]',
  '[InstitutionWord ... school|elementary]',
  `${TO} [!Cap+InstitutionWord|!Cap+PlaceHead ... !Cap+InstitutionWord|!Cap+hospital]`,
  `${TO} the [old ... rectory|vicarage|farm|school]`,
);

/** Whether a word before a name is more of it. */
const extendsBack = anyContext(
  '[Cap+!Opening|!Cap+InstitutionWord]',
  '[Word] Street',
  '[md]',
  `${TO} [!Cap+!Everyday+Letters|little|Caseless+Name]`,
);

/** Whether a word after a head is more of the name: `Medical Center`, `of Leeds`, `for Sick Children`. */
const extendsOn = anyContext(
  '[Possessive|StrongHead+!Label+!NewLine|Cap+system]',
  '[Cap+Head+!Label+!NewLine]',
  '!StrongHead+!Cap [!Cap+Head+!Label+!NewLine]',
  '[of] Cap+!Function+!Title|Caseless+Distinctive',
  '[at] Distinctive+!Lower|Distinctive+Caseless',
  'Cap [for] Cap+!Title+!Given+!Alone Cap',
  'of|at|for [Any]',
  'of|at|for Word Word? [Cap+!Function+!Label+!NewLine|PlaceHead]',
);

/** Names that need no head, or have it first */
const opensName = anyContext(
  '[Cap+Saint] .? Cap+Likely',
  '[Saint] .? CommonGiven+Possible|Alone|Given+Plural',
  'at|to|from [Caseless+Saint] .? Likely+Name',
  '[Cap+university|Cap+hospital] of Cap',
  '[Cap+hospital] for Cap+!Given+!Alone+!Title',
  '[Caseless+university] of Distinctive',
  '[Cap+hospice] Cap+Particle? Cap+Town+!Everyday',
  '[hmp|hmyoi] Distinctive',
  '[our] lady of',
);
const isSaintsProduct = anyContext('[Any] .? Word Possessive? wort|valve|medical');
const isOurLady = wordTest('our');
const endsInLetter = /^(?:st|mt|med|gen|univ|[a-z])$/;

/** The word before, past a possessive, a hyphen or the dot of `St.`; or -1. */
function wordBefore(note: Note, index: number): number {
  if (!follows(note, index)) return -1;
  const isDot = note.lower(index - 1) === '.' && endsInLetter.test(note.lower(index - 2));
  return index - (isDot || isPossessive(note, index - 1) || isHyphen(note, index - 1) ? 2 : 1);
}

function nameStart(note: Note, head: number): number {
  let start = -1;
  let index = wordBefore(note, head);
  for (let words = 0; words < MAX_WORDS && isPart(note, index); words++) {
    const isNear = note.entry(index).isCapitalized || words < 3;
    if ((isNear && isNamed(note, index, head)) || (start >= 0 && extendsBack(note, index))) start = index;
    index = wordBefore(note, index);
  }
  return start;
}

function nameEnd(note: Note, from: number): number {
  let last = from;
  while (last < from + MAX_WORDS && follows(note, last + 1) && extendsOn(note, last + 1)) last++;
  return last;
}

/** Hospitals, practices, schools and employers. */
export function findInstitutions(note: Note): Finding[] {
  const findings: Finding[] = [];
  for (let index = 0; index < note.tokens.length; index++) {
    const { cues } = note.entry(index);
    if (!(cues & (Cue.InstitutionHead | Cue.WeakInstitutionHead | Cue.InstitutionWord | Cue.OpensInstitution)))
      continue;
    if (opensName(note, index) && !isSaintsProduct(note, index)) {
      const name = index + (note.lower(index + 1) === '.' ? 2 : 1);
      const last = isOurLady(note, index) ? index + (note.lower(index + 3) === 'the' ? 4 : 3) : name;
      if (last < note.tokens.length && !isEponym(note, name))
        findings.push(findingOf(note, 'ORGANIZATION', index, nameEnd(note, last)));
    }
    const first = isHead(note, index) ? nameStart(note, index) : -1;
    if (first >= 0 && !(note.entry(first - 1).cues & Cue.Title)) {
      findings.push(findingOf(note, 'ORGANIZATION', first, nameEnd(note, index)));
    }
  }
  return findings;
}
