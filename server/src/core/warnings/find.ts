import type { Expansion } from '../abbreviations/abbreviation';
import { expansionEdit } from '../abbreviations/english';
import type { Analysis, Passage } from '../analyze';
import type { Edit } from '../text/edits';
import { firstEndingAfter, spansIn, type Span } from '../text/span';
import { Shape } from '../text/words';
import { ISMP_RULES } from './ismp';
import { JOINT_COMMISSION_RULES } from './joint-commission';
import type { Meaning, Place, WarningList, WarningRule } from './rule';

export interface Warning extends Span {
  readonly rule: string;
  readonly message: string;
  /** One for each thing that the writer may have meant. */
  readonly fixes: readonly { readonly write: string; readonly edit: Edit }[];
}

const RULES = [...JOINT_COMMISSION_RULES, ...ISMP_RULES];
const LIST_NAMES: Record<WarningList, string> = {
  jointCommission: 'Joint Commission "Do Not Use" list',
  ismp: 'ISMP list of error-prone abbreviations',
};
const REACH = 70;

const isAmong = (meanings: readonly Meaning[], { sense }: Expansion): boolean =>
  meanings.some((meaning) => meaning.sense?.test(sense.toLowerCase()) ?? true);

function warningAt(analysis: Analysis, passage: Passage, rule: WarningRule, list: WarningList, local: Span): Warning[] {
  const { text, tokens, sentences } = passage.analysis.segmented();
  const written = text.slice(local.start, local.end);
  const isOpaque = tokens[firstEndingAfter(tokens, local.start)].word.shape === Shape.Opaque;
  if (isOpaque || analysis.options.dictionary?.ignore.includes(written)) return [];

  const from = Math.max(sentences[firstEndingAfter(sentences, local.start)].start, local.start - REACH);
  const to = Math.min(sentences[firstEndingAfter(sentences, local.end - 1)].end, local.end + REACH);
  const span = { start: passage.start + local.start, end: passage.start + local.end };
  const senses = (): readonly Expansion[] => analysis.abbreviations(span).at(0)?.expansions ?? [];
  const place: Place = {
    written,
    before: text.slice(from, local.start).replace(/\s+/g, ' '),
    after: text.slice(local.end, to).replace(/\s+/g, ' '),
    likelihood: () => senses().reduce((sum, sense) => sum + (isAmong(meanings, sense) ? sense.probability : 0), 0),
  };
  const meanings = typeof rule.meanings === 'function' ? rule.meanings(place) : rule.meanings;
  if (rule.applies?.(place) === false) return [];
  const best = senses().at(0);
  if ((best?.source === 'note' || best?.source === 'dictionary') && !isAmong(meanings, best)) return [];

  const misreadAs = typeof rule.misreadAs === 'function' ? rule.misreadAs(place) : rule.misreadAs;
  const advice = meanings.map(({ write }) => `"${write}"`).join(' or ');
  const message = `"${written.replace(/\s/g, ' ')}" can be misread as ${misreadAs}. Write ${advice} (${LIST_NAMES[list]}).`;
  const fixes = meanings.map(({ write }) => ({
    write,
    edit: rule.verbatim ? { ...span, newText: write } : expansionEdit(analysis, span, write),
  }));
  return [{ ...span, rule: rule.id, message, fixes }];
}

function warningsIn(analysis: Analysis, passage: Passage, lists: readonly WarningList[]): Warning[] {
  return RULES.flatMap((rule) => {
    const list = rule.lists.find((name) => lists.includes(name));
    if (!list) return [];
    return [...passage.analysis.text.matchAll(rule.pattern)].flatMap(({ 0: written, index }) =>
      warningAt(analysis, passage, rule, list, { start: index, end: index + written.length }),
    );
  }).sort((a, b) => a.start - b.start);
}

/** The error-prone abbreviations and doses in a note or a range of it, in order. */
export function findWarnings(analysis: Analysis, lists: readonly WarningList[], range?: Span): Warning[] {
  const passages = range ? spansIn(analysis.passages, range) : analysis.passages;
  const warnings = passages.flatMap((passage) => warningsIn(analysis, passage, lists));
  return range ? spansIn(warnings, range) : warnings;
}
