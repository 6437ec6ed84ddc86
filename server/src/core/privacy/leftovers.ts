import { Fact } from '../model/names';
import { Shape } from '../text/words';
import { anyContext, wordTest } from './contexts';
import { isEponym } from './eponyms';
import type { Finding } from './identifier';
import { Cue } from './lexicon';
import { findingOf, follows, type Note } from './note';
import { isProduct } from './products';

const MAX_TOKENS = 7;
export const AT = 'at|from|to|by|for|in|near|with|via|attends|against';
/** Could be part of someone's or somewhere's own name */
export const OWN = '!Generic+!Department+!Region+!Weekday+!Credential';
const ENDS_PHRASE = '!Word+!Hyphen+!Number|Function';

const continuesRun = anyContext(
  '[Cap+!Function+!Title+!Label+!NewLine+!Credential]',
  '[Hyphen|Possessive|&] Cap',
  'Cap [de|del|der|la|du] Cap',
);
const opensSentence = anyContext('[Opening]', 'Number ) [Any]');
const isClinical = wordTest('EponymHead+!Common|OpensTerm|Medical+!Name|Label|Brand+!Name+!Ordinary+!Listed+!Town');
const isOwn = wordTest(`Cap+${OWN}`);
const isDepartment = wordTest('Department|Service');
/** Medicine has no use for it, or none with a capital. */
const isTelling = wordTest(
  'Remote+!Everyday+!Brand+!MedicalForm+!CommonAbbreviation|Town+!Everyday|Common+!Brand|Common+Town',
);
const isPlaced = anyContext('at|from|to|for|in|near|attends|against the? [Any]');
const standsAlone = anyContext(
  '[Name+!Everyday+!Brand+!Eponym+!CommonAbbreviation|Common+!Everyday+!Eponym+!Brand|CommonGiven+!Eponym]',
  '[Remote+!Everyday+!Technical+!Brand+!Eponym+!MedicalForm+!Abbreviation] !Lower+!Upper+!Number+!Hyphen|Function|PersonVerb',
  'at|in|from|near|attends the? [!Brand|Name|Town] !Lower+!Upper+!Number+!Hyphen|Function',
  'Lower [Common+!Eponym+!Abbreviation] !Word+!Number+!Hyphen|Function|PersonVerb',
  'Relation|Role ,|(? [Name]',
);

/** A product of several words mostly describes a noun; `the Copper Kettle` does not. */
const endsAsName = anyContext(`at|from|to|on|in|near|Opening+the the? [Any ... Name|Town|Listed] ${ENDS_PHRASE}`);

/** Title Case in mid-sentence, where only a name or a term has a reason for it. */
function isProperName(note: Note, run: readonly number[]): boolean {
  const [first, last] = [run[0], run[run.length - 1]];
  const own = run.filter((index) => isOwn(note, index));
  if (own.length === 0) return false;
  const isNamed =
    first === last
      ? standsAlone(note, first)
      : own.some((index) => isTelling(note, index)) ||
        (isPlaced(note, first) && !run.some((index) => isDepartment(note, index)));
  return (
    isNamed &&
    !run.some((index) => isClinical(note, index)) &&
    !isEponym(note, first) &&
    !isEponym(note, last) &&
    (endsAsName(note, first, last) || !isProduct(note, first, last))
  );
}

/** A sentence's first word has its capital anyway, so it needs more. */
const opensAsName = anyContext(
  `[Name+${OWN}+!Ordinary+!Listed+!Brand+!Eponym+!Acronym+!Label]`,
  `[Name+${OWN}+!Everyday+!Brand+!CommonAbbreviation|CommonGiven+${OWN}] PersonVerb|will`,
  `[Name+${OWN}+!Everyday+!Brand|Town+${OWN}+!Everyday+!Brand ... Cap+!Label]`,
  `[${OWN} ... Cap] PersonVerb|is|was|has|will`,
  `[Name+${OWN}+!Everyday+!Brand+!Eponym+!CommonAbbreviation] is|was|has`,
);

const ACRONYM = `Letters+${OWN}+!Roman+!State+!Label+!Everyday`;
/** A local short form for a hospital or an employer */
const isPlaceAcronym = anyContext(
  `at|from|attends the? [${ACRONYM}+!Abbreviation+!Brand]`,
  `Conveyed|Sending|Working|Treated back? to|by|for|at|from the? [${ACRONYM}+!Abbreviation]`,
  `Working at|for|by|with [${ACRONYM}]`,
  `pharmacy|employer is|: [Letters+${OWN}+!Label+!na+!none+!unknown]`,
  `Conveyed by|from Word to [${ACRONYM}+!Abbreviation]`,
  `at [${ACRONYM}+!CommonAbbreviation] ${ENDS_PHRASE}`,
  `${AT} [${ACRONYM}+Unknown+!Abbreviation] ${ENDS_PHRASE}`,
);

const INITIALS = `Monogram+${OWN}+!Roman+!Everyday+!CommonAbbreviation`;
/** Staff sign with their initials: `Grossed by KMB`, or `-KLM` after the last sentence. */
const isSignature = anyContext(`Signing by :? [${INITIALS}] !Word`, `. - [${INITIALS}] !Word+!Number+!:+!,+!/`);

const RARE = `${OWN}+!Ordinary+!Brand+!Eponym+!Acronym+!MedicalForm`;
/** Where no capital can tell: a word that nobody knows, or that is known only as a name. */
const isStrangeWord = anyContext(
  '!Number+!french+!inch [Unknown+Likely+Long+!Derived+!Abbreviation] !Dosing+!nasal+!topical',
  `[Name+${RARE}+!Listed+Likely+!Abbreviation|Town+${RARE}+!Listed+Long+!Abbreviation]`,
  `[CommonGiven+${OWN}+!Everyday+!Brand+!Eponym+!Abbreviation+!Ordinary]`,
  `${AT} [Name+${RARE}+!Abbreviation|Town+${RARE}+Long|Unknown+Likely+!Derived+!Abbreviation]`,
  `with|to|for|by [Given+${OWN}+!Everyday+!Brand+!Listed+!CommonAbbreviation] ${ENDS_PHRASE}`,
  `at|in|from|near [Technical+${RARE}+!Listed+Long+!Abbreviation|Listed+${RARE}+!Technical+Long] ${ENDS_PHRASE}`,
);

/** In doubt, remove: the words that no earlier rule has taken and that nothing clinical explains. */
export function findLeftovers(note: Note, isTaken: Uint8Array): Finding[] {
  const findings: Finding[] = [];
  const isNoTerm = (index: number): boolean => !isEponym(note, index) && !isProduct(note, index);
  for (let first = 0; first < note.tokens.length; first++) {
    const { key, facts, cues, isCapitalized } = note.entry(first);
    if (isTaken[first] || key.length < 2 || cues & Cue.Function || (facts & Fact.Everyday && !isCapitalized)) continue;
    if (isCapitalized) {
      const run = [first];
      let last = first;
      while (run.length < MAX_TOKENS && follows(note, last + 1) && !isTaken[last + 1] && continuesRun(note, last + 1))
        run.push(++last);
      const isNamed = opensSentence(note, first)
        ? opensAsName(note, first, last) && (first === last ? isNoTerm(first) : isProperName(note, run))
        : isProperName(note, run);
      if (isNamed) {
        const isPerson = first === last && facts & (Fact.GivenName | Fact.Surname);
        findings.push(findingOf(note, isPerson ? 'NAME' : 'ORGANIZATION', first, last));
      }
      first = last;
    } else if (note.usesCase) {
      if (note.shape(first) === Shape.Upper && isPlaceAcronym(note, first) && !isEponym(note, first))
        findings.push(findingOf(note, 'ORGANIZATION', first, first));
      else if (note.shape(first) === Shape.Upper && isSignature(note, first))
        findings.push(findingOf(note, 'NAME', first, first));
    } else if (isStrangeWord(note, first) && isNoTerm(first)) {
      findings.push(findingOf(note, 'NAME', first, first));
    }
  }
  return findings;
}
