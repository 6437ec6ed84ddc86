import * as vscode from 'vscode';
import { ServerCommand, type Shown, type ShowParams } from '../../server/src/protocol';
import { runOnServer } from './requests';
import { uriOf, type Session } from './session';

/** The client keeps what is switched on in each note, so that it outlives the server. */
const shown = new Map<vscode.TextDocument, Shown>();

export const shownIn = (document: vscode.TextDocument): Shown => shown.get(document) ?? {};

export async function show(session: Session, document: vscode.TextDocument, change: Shown): Promise<void> {
  shown.set(document, { ...shownIn(document), ...change });
  const params: ShowParams = { uri: uriOf(session.client, document), ...shownIn(document) };
  await runOnServer(session, ServerCommand.show, params);
}

/** A change of language is reported as a close and an open of the same document, which is never closed meanwhile. */
function onClose(document: vscode.TextDocument): void {
  const { tags, inlineExpansions } = shownIn(document);
  // What is off is forgotten, so that it does not overrule the setting in a note that has become clinical.
  if (document.isClosed || !(tags || inlineExpansions)) shown.delete(document);
  else shown.set(document, { tags, inlineExpansions: inlineExpansions || undefined });
}

export function registerShown(session: Session): void {
  session.context.subscriptions.push(
    vscode.workspace.onDidCloseTextDocument(onClose),
    session.onDidOpenNote(async (document) => {
      if (shown.has(document)) await show(session, document, {});
    }),
  );
}
