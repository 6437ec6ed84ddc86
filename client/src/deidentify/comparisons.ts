import * as vscode from 'vscode';
import { DeidentifyRequest, type Decisions, type Deidentified } from '../../../server/src/protocol';
import { latestOnly } from '../requests';
import { uriOf, type Session } from '../session';
import { afterEdit } from './offsets';

export const SCHEME = 'longhand-deidentified';
const PAUSE_MILLISECONDS = 300;
const NOT_MADE = 'Open the note and run Show De-identified Note again.';

/** A note beside its de-identified form. It lasts while the note is open, and is never stored. */
export interface Comparison {
  readonly note: vscode.TextDocument;
  readonly view: vscode.Uri;
  decisions: Decisions;
  result?: Deidentified;
  refusal?: string;
  savedTo?: vscode.Uri;
}

export interface Comparisons {
  open(note: vscode.TextDocument): Comparison;
  /** The comparison that a document is either side of. */
  of(uri: vscode.Uri): Comparison | undefined;
  /** Brings a comparison up to date. If it cannot be made, the user is told why. */
  refresh(comparison: Comparison): Promise<Deidentified | undefined>;
}

export function createComparisons(session: Session): Comparisons {
  const { client, context } = session;
  const all = new Set<Comparison>();
  const changes = new vscode.EventEmitter<vscode.Uri>();
  const of = (uri: vscode.Uri): Comparison | undefined =>
    [...all].find(({ note, view }) => [note.uri, view].some((side) => side.toString() === uri.toString()));

  async function load(comparison: Comparison, token?: vscode.CancellationToken): Promise<void> {
    const { note, decisions } = comparison;
    const answer = await client.sendRequest(DeidentifyRequest, { uri: uriOf(client, note), ...decisions }, token);
    // Each edit and each decision replaces the decisions.
    if (comparison.decisions !== decisions) return load(comparison, token);
    comparison.result = 'refusal' in answer ? undefined : answer;
    comparison.refusal = 'refusal' in answer ? answer.refusal : undefined;
    changes.fire(comparison.view);
  }

  const update = latestOnly(session, PAUSE_MILLISECONDS, async (token) => {
    for (const { uri } of vscode.workspace.textDocuments) {
      const comparison = uri.scheme === SCHEME && of(uri);
      if (comparison) await load(comparison, token);
    }
  });

  context.subscriptions.push(
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: (view) => of(view)?.result?.text ?? of(view)?.refusal ?? NOT_MADE,
    }),
    session.onDidChangeNote(({ uri }) => uri.scheme !== SCHEME && of(uri) && update()),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      const comparison = of(document.uri);
      if (comparison?.note !== document) return;
      for (const { rangeOffset: start, rangeLength, text } of contentChanges) {
        comparison.decisions = afterEdit(comparison.decisions, { start, end: start + rangeLength }, text.length);
      }
    }),
    // A change of language closes a document too, but only in name.
    vscode.workspace.onDidCloseTextDocument((document) => {
      const comparison = of(document.uri);
      if (comparison?.note === document && document.isClosed) all.delete(comparison);
    }),
  );

  return {
    of,
    open(note) {
      // A file is often named after its patient, so the view is not named after the file.
      const view = vscode.Uri.from({ scheme: SCHEME, path: 'deidentified.note', query: note.uri.toString() });
      const comparison = of(note.uri) ?? { note, view, decisions: { kept: [], removed: [] } };
      all.add(comparison);
      return comparison;
    },
    async refresh(comparison) {
      await load(comparison);
      if (comparison.refusal) void vscode.window.showWarningMessage(comparison.refusal);
      return comparison.result;
    },
  };
}
