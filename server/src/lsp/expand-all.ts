import pluralize from 'pluralize';
import { MessageType, type CancellationToken } from 'vscode-languageserver';
import { expandAll, type ExpandResult, type LeftReason } from '../core/abbreviations/expand';
import { applyEdits, type Edit } from '../core/text/edits';
import type { Span } from '../core/text/span';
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

async function expand(note: Note, token: CancellationToken, ranges?: readonly Span[]): Promise<ExpandResult> {
  const { analysis, settings } = note;
  const options = { style: settings['expand.style'], units: settings['expand.units'] };
  if (options.style !== 'replace') {
    // These styles look at every use in the note, so all of it is analysed first.
    await byPassage(note, (span) => analysis.abbreviations(span), token);
    return expandAll(analysis, { ...options, ranges });
  }
  const results: ExpandResult[] = [];
  for (const range of ranges ?? [undefined]) {
    results.push(
      ...(await byPassage(note, (span) => [expandAll(analysis, { ...options, ranges: [span] })], token, range)),
    );
  }
  return { edits: results.flatMap(({ edits }) => edits), left: results.flatMap(({ left }) => left) };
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
    const result = await expand(note, token, ranges?.length ? spansToExpand(note, ranges) : undefined);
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
    const { edits, left } = await expand(note, token);
    const marks = left
      .filter(isUncertain)
      .map(({ abbreviation: { end } }): Edit => ({ start: end, end, newText: UNCERTAIN_MARK }));
    return applyEdits(
      note.analysis.text,
      [...marks, ...edits].sort((a, b) => a.start - b.start),
    );
  });
}
