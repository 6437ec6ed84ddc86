import { CodeActionTriggerKind, type CodeActionContext } from 'vscode-languageserver';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { isUnit } from '../core/abbreviations/expand';
import type { Analysis } from '../core/analyze';
import type { Span } from '../core/text/span';
import type { Note } from './notes';

/** The abbreviation under a cursor. Where two touch it, the one that starts there. */
export function abbreviationAt(analysis: Analysis, offset: number): Abbreviation | undefined {
  return analysis.abbreviations({ start: offset, end: offset }).at(-1);
}

/** How far into a selection to look for its first abbreviation: selecting a long note must not analyse all of it. */
const SELECTION_REACH = 200;

export const startOfSelection = ({ start, end }: Span): Span => ({
  start,
  end: Math.min(end, start + SELECTION_REACH),
});

/** The abbreviation that quick fixes are wanted for. A unit gets no light bulb unasked. */
export function targetOf({ analysis }: Note, span: Span, { triggerKind }: CodeActionContext): Abbreviation | undefined {
  const target =
    span.start === span.end
      ? abbreviationAt(analysis, span.start)
      : analysis.abbreviations(startOfSelection(span)).at(0);
  return target && triggerKind === CodeActionTriggerKind.Automatic && isUnit(target) ? undefined : target;
}
