import * as vscode from 'vscode';
import { isClinical, treatAsClinical } from './languages';
import type { Session } from './session';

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

export function registerCommands({ context, client }: Session): void {
  context.subscriptions.push(
    vscode.commands.registerCommand(SHOW_COMMANDS, () => showCommands(context)),
    vscode.commands.registerCommand('longhand.restart', () => (client.isRunning() ? client.restart() : client.start())),
    vscode.commands.registerTextEditorCommand(TREAT_AS_CLINICAL, ({ document }) => void treatAsClinical(document)),
  );
}
