import type { AnalysisOptions } from '../analyze';
import { applyEdits } from '../text/edits';
import { redactions } from './find';
import type { Finding, Identifier } from './identifier';
import { findNamesInLabel } from './label-names';
import { findNumbersBeside, findShapesInLabel } from './label-shapes';
import { withPlaceholders } from './placeholders';
import { siteRulesOf } from './site';

const RUN = /\p{L}+|\p{N}+/gu;
/** A shorter word or number is in too many labels by chance: `2021` in a folder's name, or row 93. */
const TELLING = /^(?:\p{L}{3,}|\p{N}{5,})$/u;

/** In runs of letters or digits. */
const LONGEST_VALUE = 8;

const runsOf = (text: string): string[] => text.toLowerCase().match(RUN) ?? [];

/** Where a label repeats what was removed from its document's text. */
function findRepeated(label: string, text: string, identifiers: readonly Identifier[]): Identifier[] {
  if (identifiers.length === 0) return [];
  const known = new Map<string, Identifier>();
  for (const identifier of identifiers) {
    const { start, end, type } = identifier;
    const runs = runsOf(text.slice(start, end));
    // Part of a name or number still identifies; the `General` of a hospital does not.
    const parts = type === 'NAME' || type === 'ID' ? runs.filter((run) => TELLING.test(run)) : [];
    for (const key of [runs.join(''), ...parts]) if (key.length > 4 || TELLING.test(key)) known.set(key, identifier);
  }
  const runs = [...label.matchAll(RUN)];
  const repeated: Identifier[] = [];
  for (let first = 0; first < runs.length; first++) {
    // A label has its own separators: `3/4/2021` may be `3-4-2021` in it.
    for (let last = Math.min(runs.length, first + LONGEST_VALUE) - 1; last >= first; last--) {
      const identifier = known.get(
        runs
          .slice(first, last + 1)
          .join('')
          .toLowerCase(),
      );
      if (!identifier) continue;
      repeated.push({ ...identifier, start: runs[first].index, end: runs[last].index + runs[last][0].length });
      first = last;
      break;
    }
  }
  return repeated;
}

/** With the line number of a row that has no id */
const EXTENSION = /\.(?:txt|text|md|note|jsonl?|ndjson)(?::\d+)?$/i;
const UUID_OR_CHUNK = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[a-z\d]+/gi;

/** A hash or a random key, in which a short name or a date would be chance. It changes case or kind too often for words. */
function isRandom(chunk: string): boolean {
  if (chunk.length < 8 || /^\d+$|^\d\d?dec\d{4}$/i.test(chunk)) return false;
  if (/^[\da-f-]+$/i.test(chunk)) return true;
  const pieces = chunk.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  return pieces.length > 3 && pieces.length * 3 > chunk.length;
}

/** What is an identifier on the label's own evidence. People join on ids, so here a doubtful word or number stays. */
function findOwn(label: string, { model, dictionary }: AnalysisOptions): Finding[] {
  const stem = label.replace(EXTENSION, '');
  const legible = stem.replace(UUID_OR_CHUNK, (chunk) => (isRandom(chunk) ? '*'.repeat(chunk.length) : chunk));
  const site = siteRulesOf(dictionary?.deidentify);
  const withoutKept = site.withoutKept(stem);
  const found = withoutKept([...findShapesInLabel(stem, legible, stem !== label), ...findNamesInLabel(legible, model)]);
  const listed = site.find(stem);
  return [...listed, ...found, ...withoutKept(findNumbersBeside(legible, [...listed, ...found]))];
}

/** A finding that may have its placeholder from the note already */
type LabelFinding = Finding & Partial<Identifier>;

/** Findings that overlap become one, which keeps a placeholder if any of them has one. */
function joinOverlaps(findings: readonly LabelFinding[]): LabelFinding[] {
  const joined: LabelFinding[] = [];
  for (const finding of [...findings].sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || last.end <= finding.start) joined.push(finding);
    else joined[joined.length - 1] = { ...finding, ...last, end: Math.max(last.end, finding.end) };
  }
  return joined;
}

/** A document's label, such as its file name or id, with placeholders for its identifiers and those of the text. */
export function cleanLabel(
  label: string,
  text: string,
  identifiers: readonly Identifier[],
  options: AnalysisOptions,
): string {
  const findings = joinOverlaps([...findRepeated(label, text, identifiers), ...findOwn(label, options)]);
  if (findings.length === 0) return label;
  // With the cleaned note in view, a value that only the label has takes none of the note's placeholders.
  const numbered = withPlaceholders(
    `${label}\n${applyEdits(text, redactions(identifiers))}`,
    findings.filter(({ placeholder }) => !placeholder),
  );
  const repeated = findings.filter((finding): finding is Identifier => finding.placeholder !== undefined);
  return applyEdits(label, redactions([...repeated, ...numbered].sort((a, b) => a.start - b.start)));
}
