import * as vscode from 'vscode';
import type { Session } from './session';

/** VS Code drops a quick fix's version, and keeps its menu open when the note changes, as on a reload from disk. */
export function registerStaleFixes({ context, serves }: Session): void {
  context.subscriptions.push(
    vscode.workspace.onDidChangeTextDocument(async ({ document, contentChanges }) => {
      if (contentChanges.length === 0 || document !== vscode.window.activeTextEditor?.document) return;
      if (serves(document)) await vscode.commands.executeCommand('hideCodeActionWidget');
    }),
  );
}
