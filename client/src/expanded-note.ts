import * as vscode from 'vscode';
import { ExpandedTextRequest } from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import { latestOnly } from './requests';
import { uriOf, type Session } from './session';

const SCHEME = 'longhand-expanded';
const PAUSE_MILLISECONDS = 150;
const NOTE_CLOSED = 'The note is closed. Open it again to see its expanded form.';

function viewOf({ uri }: vscode.TextDocument): vscode.Uri {
  const name = uri.path.replace(/^.*\/|(?:\.(?:note|clinical|txt))+$/g, '');
  return vscode.Uri.from({ scheme: SCHEME, path: `${name} (expanded).note`, query: uri.toString() });
}

export function registerExpandedNote(session: Session): void {
  const { client, context, serves } = session;
  const changes = new vscode.EventEmitter<vscode.Uri>();
  const texts = new Map<string, string>();

  async function load(view: vscode.Uri, token?: vscode.CancellationToken): Promise<void> {
    const note = vscode.workspace.textDocuments.find((open) => open.uri.toString() === view.query && serves(open));
    const text = note && (await client.sendRequest(ExpandedTextRequest, { uri: uriOf(client, note) }, token));
    if (token?.isCancellationRequested || texts.get(view.query) === text) return;
    texts.set(view.query, text ?? NOTE_CLOSED);
    changes.fire(view);
  }

  const update = latestOnly(session, PAUSE_MILLISECONDS, async (token) => {
    for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === SCHEME) await load(uri, token);
  });

  context.subscriptions.push(
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: (view) => texts.get(view.query) ?? NOTE_CLOSED,
    }),
    session.onDidChangeNote(update),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => uri.scheme === SCHEME && texts.delete(uri.query)),
  );

  registerNoteCommand(session, 'longhand.showExpanded', async ({ document }) => {
    if (document.uri.scheme === SCHEME) return;
    const view = viewOf(document);
    await load(view);
    await vscode.window.showTextDocument(view, {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
      preview: false,
    });
  });
}
