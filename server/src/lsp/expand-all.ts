import pluralize from 'pluralize';
import { MessageType, type CancellationToken } from 'vscode-languageserver';
import { expandAll, type ExpandResult, type LeftReason } from '../core/abbreviations/expand';
import { applyEdits, type Edit } from '../core/text/edits';
import { contains, type Span } from '../core/text/span';
import { ExpandedTextRequest, ServerCommand, type ExpandNoteParams, type ExpandSummary } from '../protocol';
import { applyToNote, STALE_EDIT } from './apply-edits';
import { sourceAction } from './code-actions';
import type { Server } from './context';
import { isAbandoned } from './guard';
import { tell } from './messages';
import type { Note } from './notes';
import { rangeOf } from './positions';
import { spansToExpand } from './selections';
import { byPassage } from './steps';

/** Follows an abbreviation that the expanded view leaves in place. The grammar colours it. */
const UNCERTAIN_MARK = '[?]';

const REASONS: Record<LeftReason, (count: number) => string> = {
  unsure: (count) => `${count} unsure`,
  unknown: (count) => `${count} unknown`,
  unit: (count) => pluralize('unit', count, true),
  defined: (count) => `${count} that the note defines`,
};

const isUncertain = ({ reason }: ExpandResult['left'][number]): boolean => reason === 'unsure' || reason === 'unknown';

async function expand(note: Note, token: CancellationToken, range?: Span): Promise<ExpandResult[]> {
  const { analysis, settings } = note;
  const options = { style: settings['expand.style'], units: settings['expand.units'] };
  if (options.style === 'replace') {
    return byPassage(note, (span) => [expandAll(analysis, { ...options, range: span })], token, range);
  }
  // The other styles look at every use in the note, so all of it is analysed first.
  await byPassage(note, (span) => analysis.abbreviations(span), token);
  return [expandAll(analysis, { ...options, range })];
}

const merge = (results: readonly ExpandResult[]): ExpandResult => ({
  edits: results.flatMap((result) => result.edits),
  left: results.flatMap((result) => result.left),
});

/** Each selection is expanded on its own, so each has introduced its short forms. Only the first of those stays. */
function introducingOnce({ analysis }: Note, result: ExpandResult): ExpandResult {
  const introduced = new Set<string>();
  const edits: Edit[] = [];
  const left = [...result.left];
  for (const edit of result.edits) {
    const abbreviation = analysis.abbreviations(edit).find((use) => contains(edit, use));
    if (abbreviation && introduced.has(abbreviation.shortForm)) {
      left.push({ abbreviation, reason: 'defined' });
      continue;
    }
    if (abbreviation && edit.newText.includes(` (${abbreviation.text}`)) introduced.add(abbreviation.shortForm);
    edits.push(edit);
  }
  return { edits, left };
}

function summarize({ edits, left }: ExpandResult): ExpandSummary {
  const reasons = Object.entries(REASONS).flatMap(([reason, describe]) => {
    const count = left.filter((use) => use.reason === reason).length;
    return count > 0 ? [describe(count)] : [];
  });
  const done = edits.length > 0 ? `Expanded ${pluralize('abbreviation', edits.length, true)}.` : 'Nothing to expand.';
  return {
    message: left.length > 0 ? `${done} Left ${left.length}: ${reasons.join(', ')}.` : done,
    uncertain: left.filter(isUncertain).length,
  };
}

export function registerExpandAll(server: Server): void {
  const { connection, notes, commands, codeActions, editor } = server;

  async function expandNote({ uri, ranges }: ExpandNoteParams, token: CancellationToken): Promise<ExpandSummary> {
    const note = await notes.get(uri);
    if (!note) return { message: (await notes.refusal(uri))?.message ?? 'The note is not open.', uncertain: 0 };
    if (note.copy) return { message: 'This is a read-only copy. Expand the note itself.', uncertain: 0 };
    const spans = spansToExpand(note, ranges ?? []);
    const results: ExpandResult[][] = [];
    for (const span of spans.length > 0 ? spans : [undefined]) results.push(await expand(note, token, span));
    const merged = merge(results.flat());
    const result =
      spans.length > 1 && note.settings['expand.style'] === 'first' ? introducingOnce(note, merged) : merged;
    const done = result.edits.length === 0 || (await applyToNote(server, note, 'Expand All', result.edits));
    return done ? summarize(result) : { message: STALE_EDIT, uncertain: 0 };
  }

  commands.set(ServerCommand.expandNote, async (params: ExpandNoteParams, token) => {
    const summary = await expandNote(params, token).catch((error: unknown): ExpandSummary => {
      if (isAbandoned(error) && !token.isCancellationRequested) return { message: STALE_EDIT, uncertain: 0 };
      throw error;
    });
    if (!(await editor).ownClient) await tell(connection, MessageType.Info, summary.message);
    return summary;
  });

  codeActions.push(async ({ document }, span) => {
    const ranges = span.end > span.start ? [rangeOf(document, span)] : [];
    const title = `Expand all abbreviations in the ${ranges.length > 0 ? 'selection' : 'note'}`;
    const params: ExpandNoteParams = { uri: document.uri, ranges };
    return (await editor).ownClient ? [] : [sourceAction(title, ServerCommand.expandNote, params)];
  });

  connection.onRequest(ExpandedTextRequest, async ({ uri }, token) => {
    const note = await notes.get(uri);
    if (!note) return (await notes.refusal(uri))?.message ?? null;
    const { edits, left } = merge(await expand(note, token));
    const marks = left
      .filter(isUncertain)
      .map(({ abbreviation: { end } }): Edit => ({ start: end, end, newText: UNCERTAIN_MARK }));
    return applyEdits(
      note.analysis.text,
      [...marks, ...edits].sort((a, b) => a.start - b.start),
    );
  });
}
