import * as vscode from 'vscode';
import type { Comparison, Comparisons } from './comparisons';

const exists = (uri: vscode.Uri): Thenable<boolean> =>
  vscode.workspace.fs.stat(uri).then(
    () => true,
    () => false,
  );

async function suggestedFile({ note, savedTo }: Comparison): Promise<vscode.Uri | undefined> {
  if (savedTo) return savedTo;
  // An untitled note, the expanded view and the old side of a diff are in no folder.
  const folder = vscode.workspace.fs.isWritableFileSystem(note.uri.scheme)
    ? vscode.Uri.joinPath(note.uri, '..')
    : vscode.workspace.workspaceFolders?.[0]?.uri;
  for (let count = 1; folder; count++) {
    const file = vscode.Uri.joinPath(folder, `deidentified-${count}.note`);
    if (!(await exists(file))) return file;
  }
  return undefined;
}

export async function saveAsNewFile(comparisons: Comparisons, comparison: Comparison): Promise<void> {
  const defaultUri = await suggestedFile(comparison);
  const file = await vscode.window.showSaveDialog({ defaultUri, title: 'Save De-identified Note' });
  if (!file) return;
  // Any file that exists may be the original, through a link or in another letter case.
  if (file.toString() !== comparison.savedTo?.toString() && (await exists(file))) {
    void vscode.window.showWarningMessage('Nothing was saved: that file exists. Choose a new name.');
    return;
  }
  const result = await comparisons.refresh(comparison);
  if (!result) return;
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(result.text));
  comparison.savedTo = file;
  const message = `Saved ${vscode.workspace.asRelativePath(file)}. Read it before you share it: identifiers can be missed.`;
  void vscode.window
    .showInformationMessage(message, 'Open')
    .then((open) => open && vscode.window.showTextDocument(file));
}
