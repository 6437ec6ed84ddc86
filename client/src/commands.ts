import * as vscode from 'vscode';
import { CLINICAL_LANGUAGE } from '../../server/src/protocol';
import { treatAsClinical } from './active-note';
import { isClinical, type Session } from './session';

interface Contributed {
  readonly command: string;
  readonly title: string;
  readonly icon?: string;
}

interface Contributions {
  readonly commands: readonly Contributed[];
  readonly menus: { readonly commandPalette: readonly Pick<Contributed, 'command'>[] };
}

const SHOW_COMMANDS = 'longhand.showCommands';
const TREAT_AS_CLINICAL = 'longhand.treatAsClinical';

const SAMPLES = [
  { label: 'Intensive care admission', file: 'icu.note' },
  { label: 'Paediatric ward round', file: 'paediatric.note' },
  { label: 'GP consultation', file: 'gp.note' },
];

/** Lists what package.json contributes, in its order, so that a new command needs no entry here. */
async function showCommands({ extension }: vscode.ExtensionContext): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const { commands, menus } = extension.packageJSON.contributes as Contributions;
  // A command with a rule for the palette belongs to one view.
  const hidden = [
    SHOW_COMMANDS,
    ...menus.commandPalette.map(({ command }) => command),
    ...(!document || isClinical(document) ? [TREAT_AS_CLINICAL] : []),
  ];
  const rows = commands
    .filter(({ command }) => !hidden.includes(command))
    .map(({ command, title, icon }) => ({ command, label: `${icon ?? '$(blank)'} ${title}` }));
  const chosen = await vscode.window.showQuickPick(rows, { title: 'Longhand' });
  if (chosen) await vscode.commands.executeCommand(chosen.command);
}

/** Opens a copy, so that trying Expand All never changes the installed sample. */
async function openSample({ extensionUri }: vscode.ExtensionContext, name?: string): Promise<void> {
  const sample =
    SAMPLES.find(({ file }) => file === name) ??
    (await vscode.window.showQuickPick(SAMPLES, { title: 'Sample notes' }));
  if (!sample) return;
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'samples', sample.file));
  const content = new TextDecoder().decode(bytes);
  const document = await vscode.workspace.openTextDocument({ language: CLINICAL_LANGUAGE, content });
  // A walkthrough stays in view beside the sample that it opens.
  await vscode.window.showTextDocument(document, name === sample.file ? vscode.ViewColumn.Two : undefined);
}

export function registerCommands({ context, client }: Session): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(SHOW_COMMANDS, () => showCommands(context)),
    vscode.commands.registerCommand('longhand.openSample', (name?: string) => openSample(context, name)),
    vscode.commands.registerCommand('longhand.restart', () => (client.isRunning() ? client.restart() : client.start())),
    vscode.commands.registerTextEditorCommand(TREAT_AS_CLINICAL, ({ document }) => void treatAsClinical(document)),
  );
}
