import type { Analysis } from '../analyze';
import type { Edit } from '../text/edits';
import { contains } from '../text/span';
import { ADDRESS_RULES } from './addresses';
import { AGE_RULES, findAgesOfPeople } from './ages';
import { CONTACT_RULES } from './contacts';
import { DATE_RULES } from './dates';
import type { Decisions, Finding, Identifier } from './identifier';
import { findInstitutions } from './institutions';
import { findLeftovers } from './leftovers';
import { readNote } from './note';
import { BARE_NUMBER_RULES, LABELLED_NUMBER_RULES } from './numbers';
import { patternFinder } from './patterns';
import { findPeople } from './people';
import { withPlaceholders } from './placeholders';
import { findProperNames } from './proper-names';
import { findRemnants } from './remnants';
import { findRepeats, tokensIn } from './repeats';
import { SCRIPT_RULES } from './scripts';
import { siteRulesOf } from './site';
import { findTowns } from './towns';
import { findVenues } from './venues';

const findByPatterns = patternFinder([
  ...DATE_RULES,
  ...AGE_RULES,
  ...ADDRESS_RULES,
  ...LABELLED_NUMBER_RULES,
  ...CONTACT_RULES,
  ...BARE_NUMBER_RULES,
  ...SCRIPT_RULES,
]);

const NO_DECISIONS: Decisions = { kept: [], removed: [] };

/** Joins findings that overlap, so that no remnant is left. The longest gives the type, or else the earliest rule. */
function merge(findings: readonly Finding[]): Finding[] {
  const merged: Finding[] = [];
  let longest = 0;
  for (const finding of [...findings].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    const length = finding.end - finding.start;
    if (last && finding.start < last.end) {
      const type = length > longest ? finding.type : last.type;
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, finding.end), type };
      longest = Math.max(longest, length);
    } else {
      merged.push(finding);
      longest = length;
    }
  }
  return merged;
}

/** As `findIdentifiers`, but it pauses between its steps, so that a caller can let other work in. */
export function* findIdentifiersInSteps(
  analysis: Analysis,
  { kept, removed }: Decisions,
): Generator<void, Identifier[]> {
  const { text, options } = analysis;
  const note = readNote(analysis);
  yield;
  const site = siteRulesOf(options.dictionary?.deidentify);
  const withoutKept = site.withoutKept(text);
  const findings = [...removed, ...site.find(text)];
  const isTaken = new Uint8Array(note.tokens.length);

  function take(found: readonly Finding[]): void {
    for (const finding of withoutKept(found)) {
      findings.push(finding);
      for (const index of tokensIn(note, finding)) isTaken[index] = 1;
    }
  }

  // From the surest kind to the least sure, so that the Mary of St Mary's Hospital is no person.
  yield take(findByPatterns(text, note.tokens));
  yield take(findInstitutions(note));
  yield take(findTowns(note, isTaken));
  yield take(findVenues(note, isTaken));
  yield take(findPeople(note, isTaken));
  yield take(findProperNames(note, isTaken));
  yield take(findRepeats(note, findings));
  // These are guesses, so they come too late to be repeated through the note.
  yield take(findLeftovers(note, isTaken));
  yield take(findRemnants(note, findings, isTaken));
  yield take(findAgesOfPeople(text, findings));
  const isKept = (finding: Finding): boolean => kept.some((span) => contains(span, finding));
  return withPlaceholders(text, merge(findings.filter((finding) => !isKept(finding))));
}

/** A note's identifiers, in order and without overlaps. One may run across a line's end or a passage's. */
export function findIdentifiers(analysis: Analysis, decisions: Decisions = NO_DECISIONS): Identifier[] {
  const steps = findIdentifiersInSteps(analysis, decisions);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** The edits that put each identifier's placeholder in its place. */
export function redactions(identifiers: readonly Identifier[]): Edit[] {
  return identifiers.map(({ start, end, placeholder }) => ({ start, end, newText: placeholder }));
}
