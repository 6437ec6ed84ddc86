import * as vscode from 'vscode';
import {
  DEFINE_COMMAND,
  DictionaryFolderRequest,
  ServerCommand,
  UnsavedTextRequest,
  type ChangeDictionaryParams,
  type DefineParams,
  type DictionaryParams,
  type ImportListParams,
  type ImportReport,
} from '../../server/src/protocol';
import { runOnServer } from './requests';
import { uriOf, type Session } from './session';

type DictionaryChoice = vscode.QuickPickItem & DictionaryParams;

const PERSONAL: DictionaryChoice = { label: 'Personal dictionary', description: 'for all your notes' };
const ofFolder = (name: string, uri: string): DictionaryChoice => ({
  label: `${name}/longhand.json`,
  description: 'for everyone who uses this folder',
  uri,
});

async function chooseDictionary({ client }: Session, title: string): Promise<DictionaryParams | undefined> {
  const folders = (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
  const choices = folders.map(({ name, uri }) => ofFolder(name, client.code2ProtocolConverter.asUri(uri)));
  const chosen = choices.length > 0 ? await vscode.window.showQuickPick([...choices, PERSONAL], { title }) : PERSONAL;
  return chosen && { uri: chosen.uri };
}

async function define(session: Session, { uri, shortForm }: DefineParams): Promise<void> {
  const common = { title: `Define ${shortForm}`, ignoreFocusOut: true };
  const expansion = await vscode.window.showInputBox({
    ...common,
    prompt: 'What it stands for, as it should read in the middle of a sentence.',
    validateInput: (typed) => (typed.trim() ? undefined : 'Type a meaning.'),
  });
  if (expansion === undefined) return;

  const folder = await session.client.sendRequest(DictionaryFolderRequest, { uri });
  const choices = [...(folder === null ? [] : [ofFolder(folder, uri)]), PERSONAL].flatMap((dictionary) => [
    { label: 'Where the context fits', description: dictionary.label, uri: dictionary.uri, always: false },
    { label: 'Always', description: dictionary.label, uri: dictionary.uri, always: true },
  ]);
  const chosen = await vscode.window.showQuickPick(choices, { ...common, placeHolder: 'When does it mean that?' });
  if (!chosen) return;

  const prompt = 'Optional: nearby words that point to this meaning, with commas between.';
  const typedCues = chosen.always ? '' : await vscode.window.showInputBox({ ...common, prompt });
  if (typedCues === undefined) return;
  const cues = typedCues.split(',').flatMap((cue) => cue.trim() || []);
  const entry = { shortForm, expansion: expansion.trim(), cues, always: chosen.always };
  const params: ChangeDictionaryParams = { uri: chosen.uri, define: [entry] };
  await runOnServer(session, ServerCommand.changeDictionary, params);
}

async function runImport(session: Session, params: ImportListParams): Promise<void> {
  const report = await runOnServer<ImportReport>(session, ServerCommand.importList, params);
  if (report === 'wrongEncoding') {
    const message = 'The list is not UTF-8. Save it as "CSV UTF-8", or read it as Excel saves Western European text.';
    void vscode.window
      .showWarningMessage(message, 'Read as Windows-1252')
      .then((accepted) => accepted && reported(() => runImport(session, { ...params, encoding: 'windows-1252' })));
    return;
  }
  void vscode.window.showInformationMessage(report.summary);
  if (report.remarks.length === 0) return;
  const content = `${report.remarks.join('\n')}\n`;
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'log', content }));
}

async function importDictionary(session: Session, file?: vscode.Uri): Promise<void> {
  const title = 'Import an abbreviation list';
  const filters = { 'CSV or TSV': ['csv', 'tsv', 'tab', 'txt'] };
  const list = file ?? (await vscode.window.showOpenDialog({ title, filters }))?.[0];
  const dictionary = list && (await chooseDictionary(session, 'Import into'));
  if (list && dictionary) await runImport(session, { ...dictionary, list: list.fsPath });
}

async function openDictionary(session: Session): Promise<void> {
  const dictionary = await chooseDictionary(session, 'Open a dictionary');
  if (dictionary) await runOnServer(session, ServerCommand.showDictionary, dictionary);
}

/** VS Code says nothing when a command that a hover's link ran fails. */
async function reported(work: () => Promise<void>): Promise<void> {
  await work().catch((error: Error) => void vscode.window.showErrorMessage(error.message));
}

export function registerDictionary(session: Session): void {
  const { context, client } = session;
  const command = <Argument>(
    id: string,
    run: (session: Session, argument: Argument) => Promise<void>,
  ): vscode.Disposable =>
    vscode.commands.registerCommand(id, (argument: Argument) => reported(() => run(session, argument)));
  context.subscriptions.push(
    command(DEFINE_COMMAND, define),
    command('longhand.importDictionary', importDictionary),
    command('longhand.openDictionary', openDictionary),
    client.onRequest(UnsavedTextRequest, ({ uri }) => {
      const document = vscode.workspace.textDocuments.find((open) => open.isDirty && uriOf(client, open) === uri);
      return document ? { uri, version: document.version, text: document.getText() } : null;
    }),
  );
}
