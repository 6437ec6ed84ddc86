import type { Analysis } from '../analyze';
import type { Edit } from '../text/edits';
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
  readonly range?: Span;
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

/** The edits that apply every confident expansion, and what they leave. */
export function expandAll(
  analysis: Analysis,
  { style = 'replace', units = false, range }: ExpandOptions = {},
): ExpandResult {
  const all = analysis.abbreviations(style === 'replace' ? range : undefined);
  const mixed = mixedShortForms(style === 'replace' ? [] : all);
  const introduced = new Set(style === 'first' ? all.filter((use) => use.defining).map((use) => use.shortForm) : []);
  const edits: Edit[] = [];
  const left: ExpandResult['left'][number][] = [];
  for (const abbreviation of range ? all.filter((use) => contains(range, use)) : all) {
    const { shortForm, expansions } = abbreviation;
    const isIntroduced = introduced.has(shortForm) && !mixed.has(shortForm);
    const reason = reasonToLeave(abbreviation, units) ?? (isIntroduced ? 'defined' : undefined);
    if (reason) {
      left.push({ abbreviation, reason });
      continue;
    }
    const keepShortForm = style !== 'replace' && !mixed.has(shortForm) && expansions[0].source !== 'pattern';
    if (keepShortForm && style === 'first') introduced.add(shortForm);
    const notBefore = edits.at(-1)?.end ?? range?.start;
    edits.push(expansionEdit(analysis, abbreviation, expansions[0].text, { keepShortForm, notBefore }));
  }
  return { edits, left };
}
