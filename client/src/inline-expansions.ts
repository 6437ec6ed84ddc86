import * as vscode from 'vscode';
import { registerNoteCommand } from './active-note';
import { isClinical } from './languages';
import type { Session } from './session';
import { show, shownIn } from './shown';

const SETTING = 'inlineExpansions.enabled';

/** Switches the setting where it is decided, since a change further out would have no effect. */
async function switchSetting(document: vscode.TextDocument): Promise<boolean> {
  const settings = vscode.workspace.getConfiguration('longhand', document.uri);
  const { workspaceFolderValue, workspaceValue } = settings.inspect(SETTING) ?? {};
  const { WorkspaceFolder, Workspace, Global } = vscode.ConfigurationTarget;
  const target =
    workspaceFolderValue !== undefined ? WorkspaceFolder : workspaceValue !== undefined ? Workspace : Global;
  const on = !settings.get(SETTING);
  await settings.update(SETTING, on, target);
  return on;
}

async function switchNote(session: Session, document: vscode.TextDocument): Promise<boolean> {
  const on = !shownIn(document).inlineExpansions;
  await show(session, document, { inlineExpansions: on });
  return on;
}

export function registerInlineExpansions(session: Session): void {
  registerNoteCommand(session, 'longhand.toggleInlineExpansions', async ({ document }) => {
    // A note that had them on before it became clinical keeps its own switch, which overrules the setting.
    const followsSetting = isClinical(document) && shownIn(document).inlineExpansions === undefined;
    const on = await (followsSetting ? switchSetting(document) : switchNote(session, document));
    if (on && vscode.workspace.getConfiguration('editor', document).get('inlayHints.enabled') === 'off') {
      void vscode.window.showWarningMessage('Inline expansions are inlay hints, and editor.inlayHints.enabled is off.');
    }
    vscode.window.setStatusBarMessage(`Inline expansions are ${on ? 'on' : 'off'}.`, 3000);
  });
}
