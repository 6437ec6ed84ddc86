import * as vscode from 'vscode';
import { State } from 'vscode-languageclient';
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

export function registerShown(session: Session): void {
  session.context.subscriptions.push(
    vscode.workspace.onDidCloseTextDocument((document) => shown.delete(document)),
    session.client.onDidChangeState(async ({ newState }) => {
      if (newState !== State.Running) return;
      await Promise.all([...shown.keys()].map((document) => show(session, document, {})));
    }),
  );
}
