import * as vscode from 'vscode';
import { State } from 'vscode-languageclient';
import { StatusRequest, type Refusal } from '../../server/src/protocol';
import { isClinical } from './languages';
import { latestOnly } from './requests';
import { uriOf, type Session } from './session';

const PAUSE_MILLISECONDS = 100;
const NOTE_NAME = /\.(?:note|clinical)(?:\.txt)?$/i;
/** VS Code keeps a file from extensions once it is longer than this. */
const EDITOR_LIMIT_BYTES = 50 * 1024 * 1024;

const STOPPED: Refusal = { summary: 'stopped', message: 'The language server is not running. Choose Restart Server.' };
const WITHHELD: Refusal = {
  summary: 'too large',
  message: 'This file is over the size limit, so nothing in it is checked.',
};

async function isWithheldNote(): Promise<boolean> {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(input instanceof vscode.TabInputText) || !NOTE_NAME.test(input.uri.path)) return false;
  return (await vscode.workspace.fs.stat(input.uri)).size > EDITOR_LIMIT_BYTES;
}

export function registerStatusBar(session: Session): void {
  const { client, context, serves } = session;
  const item = vscode.window.createStatusBarItem('longhand.status', vscode.StatusBarAlignment.Right, 100);
  item.name = 'Longhand';
  item.command = 'longhand.showCommands';

  function present(refusal: Refusal | undefined, clinical: boolean): void {
    item.text = refusal ? `$(warning) Longhand: ${refusal.summary}` : '$(book) Longhand';
    item.tooltip = refusal?.message ?? (clinical ? 'Longhand commands' : 'Read this text as a clinical note');
    item.backgroundColor = refusal && clinical ? new vscode.ThemeColor('statusBarItem.warningBackground') : undefined;
    item.show();
  }

  const update = latestOnly(session, PAUSE_MILLISECONDS, async (token) => {
    const document = vscode.window.activeTextEditor?.document;
    const served = document !== undefined && serves(document);
    await vscode.commands.executeCommand('setContext', 'longhand.inNote', served && isClinical(document));
    if (!served) {
      item.hide();
      if (!document && (await isWithheldNote()) && !token.isCancellationRequested) present(WITHHELD, true);
    } else if (client.state === State.Stopped || client.state === State.StartFailed) {
      present(STOPPED, isClinical(document));
    } else {
      const { refusal } = await client.sendRequest(StatusRequest, { uri: uriOf(client, document) }, token);
      if (!token.isCancellationRequested) present(refusal, isClinical(document));
    }
  });

  context.subscriptions.push(
    item,
    session.onDidChangeNote(update),
    client.onDidChangeState(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.tabGroups.onDidChangeTabs(update),
    vscode.workspace.onDidOpenTextDocument(update),
  );
  update();
}
