import { analyze, type Analysis } from '../analyze';
import { applyEdits, type Edit } from '../text/edits';
import { contains, type Span } from '../text/span';
import type { Abbreviation } from './abbreviation';
import { expansionEdit } from './english';

/** `first` writes "long form (LF)" at a short form's first use and leaves the later ones; `every` at each use. */
export const EXPANSION_STYLES = ['replace', 'first', 'every'] as const;
export type ExpansionStyle = (typeof EXPANSION_STYLES)[number];

export interface ExpandOptions {
  readonly style?: ExpansionStyle;
  /** Whether units of measure are expanded too. */
  readonly units?: boolean;
  /** In order and apart. By default, the whole note. */
  readonly ranges?: readonly Span[];
}

/** Why an abbreviation was left. `defined` means that the note spells it out, here or at an earlier use. */
export type LeftReason = 'unsure' | 'unknown' | 'unit' | 'defined';

export interface ExpandResult {
  /** In order, one for each abbreviation that is expanded. */
  readonly edits: readonly Edit[];
  readonly left: readonly { readonly abbreviation: Abbreviation; readonly reason: LeftReason }[];
}

export function isUnit({ expansions }: Abbreviation): boolean {
  return expansions.at(0)?.kind === 'unit';
}

function reasonToLeave(abbreviation: Abbreviation, units: boolean): LeftReason | undefined {
  if (abbreviation.defining) return 'defined';
  if (abbreviation.expansions.length === 0) return 'unknown';
  if (isUnit(abbreviation) && !units) return 'unit';
  return abbreviation.confident ? undefined : 'unsure';
}

/** The short forms that do not surely mean one thing throughout. Defining one would mislead about its other uses. */
function mixedShortForms(abbreviations: readonly Abbreviation[]): Set<string> {
  const senses = new Map<string, string | undefined>();
  const mixed = new Set<string>();
  for (const { shortForm, expansions, confident, defining } of abbreviations) {
    const sense = confident || defining ? expansions[0].sense : undefined;
    if (sense === undefined || (senses.get(shortForm) ?? sense) !== sense) mixed.add(shortForm);
    senses.set(shortForm, sense);
  }
  return mixed;
}

/** Spells out the shorthand inside an expansion, such as "CT angiography", which a second run would otherwise find. */
function inFull({ options }: Analysis, { shortForm, expansions: [{ text }] }: Abbreviation): string {
  if (!/\p{Lu}{2}/u.test(text)) return text;
  const inner = analyze(text, options)
    .abbreviations()
    .filter((use) => use.confident && use.shortForm !== shortForm && !isUnit(use));
  return applyEdits(
    text,
    inner.map(({ start, end, expansions }) => ({ start, end, newText: expansions[0].text })),
  );
}

/** False in `PDS suture`, where only part of the expansion is written, so that brackets would define it wrongly. */
function standsWhole(analysis: Analysis, abbreviation: Abbreviation): boolean {
  const { text } = abbreviation.expansions[0];
  return expansionEdit(analysis, abbreviation, text).newText.toLowerCase().includes(text.toLowerCase());
}

/** Each abbreviation that lies wholly in a range, with that range's start. */
function* usesIn(
  analysis: Analysis,
  ranges?: readonly Span[],
): Generator<{ abbreviation: Abbreviation; from: number }> {
  for (const range of ranges ?? [undefined]) {
    for (const abbreviation of analysis.abbreviations(range)) {
      if (!range || contains(range, abbreviation)) yield { abbreviation, from: range?.start ?? 0 };
    }
  }
}

/** The edits that apply every confident expansion, and what they leave. */
export function expandAll(
  analysis: Analysis,
  { style = 'replace', units = false, ranges }: ExpandOptions = {},
): ExpandResult {
  // The bracket styles go by every use in the note.
  const all = style === 'replace' ? [] : analysis.abbreviations();
  const mixed = mixedShortForms(all);
  const introduced = new Set(style === 'first' ? all.filter((use) => use.defining).map((use) => use.shortForm) : []);
  const edits: Edit[] = [];
  const left: ExpandResult['left'][number][] = [];
  for (const { abbreviation, from } of usesIn(analysis, ranges)) {
    const { shortForm, expansions } = abbreviation;
    const isIntroduced = introduced.has(shortForm) && !mixed.has(shortForm);
    const reason = reasonToLeave(abbreviation, units) ?? (isIntroduced ? 'defined' : undefined);
    if (reason) {
      left.push({ abbreviation, reason });
      continue;
    }
    const keepShortForm =
      style !== 'replace' &&
      !mixed.has(shortForm) &&
      expansions[0].source !== 'pattern' &&
      standsWhole(analysis, abbreviation);
    if (keepShortForm && style === 'first') introduced.add(shortForm);
    const last = edits.at(-1);
    const previous = last && last.start >= from ? last : undefined;
    const edit = expansionEdit(analysis, abbreviation, inFull(analysis, abbreviation), {
      keepShortForm,
      notBefore: previous?.end ?? from,
      writtenBefore: previous?.newText,
    });
    if (edit.newText === abbreviation.text) left.push({ abbreviation, reason: 'defined' });
    else edits.push(edit);
  }
  return { edits, left };
}
