import type { Connection, InitializeParams, WorkspaceFolder } from 'vscode-languageserver';
import { URI } from 'vscode-uri';

/** The workspace folders that are on disk. */
export interface Folders {
  all(): readonly WorkspaceFolder[];
  /** The innermost one that holds a document. */
  holding(uri: string): WorkspaceFolder | undefined;
  onDidChange(listener: () => void): void;
}

const isOnDisk = ({ uri }: WorkspaceFolder): boolean => uri.startsWith('file:');
const folderPath = (uri: string): string => `${URI.parse(uri).fsPath.replaceAll('\\', '/').replace(/\/$/, '')}/`;

/** By path alone, so that the old side of a diff reads as the new side does. */
function innermostFolder(folders: readonly WorkspaceFolder[], uri: string): WorkspaceFolder | undefined {
  if (uri.startsWith('untitled:') && folders.length === 1) return folders[0];
  const holders = folders.filter((folder) => folderPath(uri).startsWith(folderPath(folder.uri)));
  return holders.sort((a, b) => b.uri.length - a.uri.length).at(0);
}

/** An editor that has no workspace folders names one root at most. */
export function followFolders(
  connection: Connection,
  { workspaceFolders, rootUri, capabilities }: InitializeParams,
): Folders {
  let folders = (workspaceFolders ?? (rootUri ? [{ uri: rootUri, name: 'workspace' }] : [])).filter(isOnDisk);
  const listeners: (() => void)[] = [];
  if (capabilities.workspace?.workspaceFolders) {
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      folders = [...folders.filter(({ uri }) => !removed.some((one) => one.uri === uri)), ...added.filter(isOnDisk)];
      for (const listener of listeners) listener();
    });
  }
  return {
    all: () => folders,
    holding: (uri) => innermostFolder(folders, uri),
    onDidChange: (listener) => void listeners.push(listener),
  };
}
