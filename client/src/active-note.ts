import * as vscode from 'vscode';
import { StatusRequest } from '../../server/src/protocol';
import { treatAsClinical } from './languages';
import { uriOf, type Session } from './session';

/** The editor that a command should act on. If there is none that Longhand can read, the user is told why. */
export async function activeNote({ client, serves }: Session): Promise<vscode.TextEditor | undefined> {
  const editor = vscode.window.activeTextEditor;
  if (!editor) {
    void vscode.window.showInformationMessage('Open a note first, and put the cursor in it.');
    return undefined;
  }
  if (!serves(editor.document)) {
    const message = 'Longhand reads clinical notes and plain text, and this document is neither.';
    void vscode.window
      .showInformationMessage(message, 'Treat as Clinical Note')
      .then((accepted) => (accepted ? treatAsClinical(editor.document) : undefined));
    return undefined;
  }
  await client.start();
  const { refusal } = await client.sendRequest(StatusRequest, { uri: uriOf(client, editor.document) });
  if (refusal) void vscode.window.showWarningMessage(refusal.message);
  return refusal ? undefined : editor;
}

/** Registers a command that acts on the active note. */
export function registerNoteCommand(session: Session, id: string, run: (editor: vscode.TextEditor) => unknown): void {
  session.context.subscriptions.push(
    vscode.commands.registerCommand(id, async () => {
      const editor = await activeNote(session);
      if (editor) await run(editor);
    }),
  );
}
