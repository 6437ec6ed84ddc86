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
import type { Server } from './context';
import type { Folders } from './folders';
import { inBackground } from './guard';
import { tell } from './messages';
import { rangeOf } from './positions';

/** Not every editor watches files for a server, least of all outside the workspace, so we look for ourselves. */
const POLL_INTERVAL_MS = 300;

export interface DictionaryStore {
  /** The dictionary file of the folder that holds a document, or else the personal one. It may not exist yet. */
  pathOf(uri: string | undefined): Promise<string>;
  /** Reads again whichever files have changed. */
  reload(): Promise<void>;
}

/** Short enough for a notification, which shows one line. */
export const dictionaryName = (path: string): string =>
  path === personalDictionaryPath() ? 'your personal dictionary' : `${basename(dirname(path))}/${DICTIONARY_FILE}`;

const pathIn = ({ uri }: WorkspaceFolder): string => join(URI.parse(uri).fsPath, DICTIONARY_FILE);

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
export function createDictionaryStore({ connection, notes, folders }: Server): DictionaryStore {
  const personal = personalDictionaryPath();
  const files = new Map<string, { stamp: string; dictionary: Dictionary; isBroken: boolean }>();
  const merged = new Map<string, Dictionary>();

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

  function loadChanged(workspace: Folders): boolean {
    const paths = new Set([personal, ...workspace.all().map(pathIn)]);
    const changed = [...paths].filter((path) => files.get(path)?.stamp !== fileStamp(path));
    const gone = [...files.keys()].filter((path) => !paths.has(path));
    changed.forEach(load);
    for (const path of gone) {
      files.delete(path);
      inBackground(connection, () => connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics: [] }));
    }
    return changed.length + gone.length > 0;
  }

  async function reload(): Promise<void> {
    if (!loadChanged(await ready)) return;
    merged.clear();
    notes.refreshAll();
  }

  const ready = folders.then((workspace) => {
    loadChanged(workspace);
    workspace.onDidChange(() => inBackground(connection, reload));
    setInterval(() => inBackground(connection, reload), POLL_INTERVAL_MS).unref();
    return workspace;
  });

  async function pathOf(uri: string | undefined): Promise<string> {
    const workspace = await ready;
    const folder = uri && workspace.holding(uri);
    return folder ? pathIn(folder) : personal;
  }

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
  return { pathOf, reload };
}
