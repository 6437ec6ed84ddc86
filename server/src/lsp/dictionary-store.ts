import { basename, dirname, join } from 'node:path';
import { DiagnosticSeverity, MessageType, type WorkspaceFolder } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { EMPTY_DICTIONARY, type Dictionary } from '../core/dictionary';
import { describeError } from '../core/errors';
import { mergeDictionaries } from '../core/site/merge';
import { parseDictionary, type ParsedDictionary } from '../core/site/parse';
import { DICTIONARY_FILE } from '../core/site/schema';
import { fileStamp, personalDictionaryPath, readDictionaryIfAny } from '../host/dictionary-files';
import { tell } from './apply-edits';
import type { Server } from './context';
import { inBackground } from './guard';
import { rangeOf } from './positions';

/** Not every editor watches files for a server, least of all outside the workspace, so we look for ourselves. */
const POLL_INTERVAL_MS = 300;

export interface DictionaryStore {
  /** The workspace folder whose dictionary a document uses. */
  folderOf(uri: string | undefined): Promise<WorkspaceFolder | undefined>;
  /** That folder's dictionary file, or else the personal one. It may not exist yet. */
  pathOf(uri: string | undefined): Promise<string>;
  /** Reads again whichever files have changed. */
  reload(): void;
}

/** Short enough for a notification, which shows one line. */
export const dictionaryName = (path: string): string =>
  path === personalDictionaryPath() ? 'your personal dictionary' : `${basename(dirname(path))}/${DICTIONARY_FILE}`;

const pathIn = ({ uri }: WorkspaceFolder): string => join(URI.parse(uri).fsPath, DICTIONARY_FILE);
const folderPath = (uri: string): string => `${URI.parse(uri).fsPath.replaceAll('\\', '/').replace(/\/$/, '')}/`;

/** By path alone, so that the old side of a diff reads as the new side does. */
function innermostFolder(folders: readonly WorkspaceFolder[], uri: string): WorkspaceFolder | undefined {
  if (uri.startsWith('untitled:') && folders.length === 1) return folders[0];
  const holders = folders.filter((folder) => folderPath(uri).startsWith(folderPath(folder.uri)));
  return holders.sort((a, b) => b.uri.length - a.uri.length).at(0);
}

function read(path: string): ParsedDictionary & { readonly text: string } {
  try {
    // Editors count columns without the byte-order mark.
    const text = readDictionaryIfAny(path).replace(/^\ufeff/, '');
    return { text, ...parseDictionary(text) };
  } catch (error) {
    return { text: '', dictionary: EMPTY_DICTIONARY, problems: [{ start: 0, end: 0, message: describeError(error) }] };
  }
}

/** Keeps every note's dictionary in step with the saved files, and shows their faults. */
export function createDictionaryStore({ connection, notes, editor }: Server): DictionaryStore {
  const personal = personalDictionaryPath();
  const files = new Map<string, { stamp: string; dictionary: Dictionary; isBroken: boolean }>();
  const merged = new Map<string, Dictionary>();
  let folders: readonly WorkspaceFolder[] = [];

  function load(path: string): void {
    const stamp = fileStamp(path);
    const { text, dictionary, problems } = read(path);
    const document = TextDocument.create(URI.file(path).toString(), 'jsonc', 0, text);
    const diagnostics = problems.map((problem) => ({
      range: rangeOf(document, problem),
      severity: DiagnosticSeverity.Error,
      source: 'Longhand',
      message: `This dictionary is not in use: ${problem.message}`,
    }));
    const earlier = files.get(path);
    files.set(path, { stamp, dictionary, isBroken: problems.length > 0 });
    if (problems.length === 0 && !earlier?.isBroken) return;
    inBackground(connection, async () => {
      await connection.sendDiagnostics({ uri: document.uri, diagnostics });
      // Whoever breaks it later is looking at it.
      if (earlier) return;
      const place = `line ${diagnostics[0].range.start.line + 1}: ${problems[0].message}`;
      await tell(connection, MessageType.Warning, `Not using ${dictionaryName(path)}, because of ${place}`);
    });
  }

  function loadChanged(): boolean {
    const paths = new Set([personal, ...folders.map(pathIn)]);
    const changed = [...paths].filter((path) => files.get(path)?.stamp !== fileStamp(path));
    const gone = [...files.keys()].filter((path) => !paths.has(path));
    changed.forEach(load);
    for (const path of gone) {
      files.delete(path);
      inBackground(connection, () => connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics: [] }));
    }
    return changed.length + gone.length > 0;
  }

  function reload(): void {
    if (!loadChanged()) return;
    merged.clear();
    notes.refreshAll();
  }

  const ready = editor.then(({ workspaceFolders, rootUri, capabilities }) => {
    const onDisk = ({ uri }: WorkspaceFolder): boolean => uri.startsWith('file:');
    folders = (workspaceFolders ?? (rootUri ? [{ uri: rootUri, name: 'workspace' }] : [])).filter(onDisk);
    if (capabilities.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        folders = [...folders.filter(({ uri }) => !removed.some((one) => one.uri === uri)), ...added.filter(onDisk)];
        reload();
      });
    }
    loadChanged();
    setInterval(() => inBackground(connection, reload), POLL_INTERVAL_MS).unref();
  });

  const folderOf: DictionaryStore['folderOf'] = (uri) =>
    ready.then(() => (uri === undefined ? undefined : innermostFolder(folders, uri)));
  const pathOf: DictionaryStore['pathOf'] = (uri) =>
    folderOf(uri).then((folder) => (folder ? pathIn(folder) : personal));

  notes.useDictionaries(async (uri) => {
    const path = await pathOf(uri);
    const [own, shared] = [personal, path].map((file) => files.get(file)?.dictionary ?? EMPTY_DICTIONARY);
    const isIncomplete = [personal, path].some((file) => files.get(file)?.isBroken);
    const dictionary = merged.get(path) ?? {
      ...(path === personal ? own : mergeDictionaries(own, shared)),
      isIncomplete,
    };
    merged.set(path, dictionary);
    return dictionary;
  });
  return { folderOf, pathOf, reload };
}
