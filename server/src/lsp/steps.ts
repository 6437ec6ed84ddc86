import { setImmediate } from 'node:timers/promises';
import { CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import { spansIn, type Span } from '../core/text/span';
import type { Note } from './notes';

function stopIfCancelled(token: CancellationToken): void {
  if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
}

/** Runs work to its result, and lets other requests in wherever it pauses. */
export async function stepByStep<T>(steps: Generator<void, T>, token: CancellationToken): Promise<T> {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await setImmediate();
    stopIfCancelled(token);
  }
}

/**
 * Visits a note, or a range of it, a passage at a time, and lets other requests in between. It gives up, with the
 * error that tells an editor so, once the request is cancelled or the note has changed.
 */
export async function byPassage<T>(
  note: Note,
  visit: (span: Span) => readonly T[],
  token: CancellationToken = CancellationToken.None,
  range: Span = { start: 0, end: note.analysis.length },
): Promise<T[]> {
  const results: (readonly T[])[] = [];
  for (const { start, end } of spansIn(note.analysis.passages, range)) {
    if (results.length > 0) await setImmediate();
    stopIfCancelled(token);
    if (note.isStale()) throw new ResponseError(LSPErrorCodes.ContentModified, 'The note changed.');
    results.push(visit({ start: Math.max(start, range.start), end: Math.min(end, range.end) }));
  }
  return results.flat();
}
