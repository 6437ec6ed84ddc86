import * as vscode from 'vscode';
import { CLINICAL_LANGUAGE } from '../../server/src/protocol';
import type { Session } from './session';

const SAMPLES = [
  { label: 'Intensive care admission', file: 'icu.note' },
  { label: 'Paediatric ward round', file: 'paediatric.note' },
  { label: 'GP consultation', file: 'gp.note' },
];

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

export function registerSamples({ context }: Session): void {
  context.subscriptions.push(
    vscode.commands.registerCommand('longhand.openSample', (name?: string) => openSample(context, name)),
  );
}
