import * as vscode from 'vscode';
import { ServerCommand, type ExpandNoteParams, type ExpandSummary } from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import { runOnServer } from './requests';
import { uriOf, type Session } from './session';

export function registerExpandAll(session: Session): void {
  const { client } = session;
  registerNoteCommand(session, 'longhand.expandAll', async ({ document, selections }) => {
    const params: ExpandNoteParams = {
      uri: uriOf(client, document),
      ranges: selections.filter(({ isEmpty }) => !isEmpty).map((range) => client.code2ProtocolConverter.asRange(range)),
    };
    const { message, uncertain } = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: 'Expanding abbreviations' },
      () => runOnServer<ExpandSummary>(session, ServerCommand.expandNote, params),
    );
    void vscode.window.showInformationMessage(message, ...(uncertain > 0 ? ['Review'] : [])).then(async (accepted) => {
      if (!accepted) return;
      await vscode.window.showTextDocument(document);
      await vscode.commands.executeCommand('longhand.review');
    });
  });
}
