import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { CodeActionKind, MessageType, type CodeAction } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { describeRemark, importList } from '../core/site/import';
import { changeDictionary, NEW_DICTIONARY } from '../core/site/write';
import { readAbbreviationList } from '../host/abbreviation-list';
import { writeDictionaryText } from '../host/dictionary-files';
import { EncodingError } from '../host/encodings';
import {
  DEFINE_COMMAND,
  DictionaryFolderRequest,
  ServerCommand,
  type ChangeDictionaryParams,
  type DictionaryParams,
  type ImportListParams,
  type ImportReport,
} from '../protocol';
import { tell } from './apply-edits';
import type { Server } from './context';
import { createDictionaryStore, type DictionaryStore } from './dictionary-store';
import { rewriteDictionary } from './dictionary-writes';
import { targetOf } from './quick-fixes';

/** Any other sense is a "Define" away, and the menu stays short. */
const MAX_ALWAYS_OFFERS = 3;

function fixesFor(
  uri: string,
  { shortForm, expansions }: Abbreviation,
  where: string,
  ownClient: boolean,
): CodeAction[] {
  const fix = (title: string, command: string, argument: object): CodeAction => ({
    title,
    kind: CodeActionKind.QuickFix,
    command: { title, command, arguments: [{ uri, ...argument }] },
  });
  const always = expansions
    .slice(0, MAX_ALWAYS_OFFERS)
    // What a rule reads, such as `3/7`, depends on its place.
    .filter(({ source }) => source !== 'pattern')
    .map(({ sense }) =>
      fix(`Always read ${shortForm} as "${sense}" ${where}`, ServerCommand.changeDictionary, {
        define: [{ shortForm, expansion: sense, always: true }],
      }),
    );
  return [
    ...always,
    // The protocol has no way to ask for text, so other editors are shown the file.
    fix(`Define ${shortForm}…`, ownClient ? DEFINE_COMMAND : ServerCommand.showDictionary, { shortForm }),
    fix(`Ignore ${shortForm} ${where}`, ServerCommand.changeDictionary, { ignore: [shortForm] }),
  ];
}

function registerDictionaryCommands(server: Server, store: DictionaryStore): void {
  const { connection, commands } = server;

  commands.set(ServerCommand.changeDictionary, async ({ uri, ...change }: ChangeDictionaryParams) => {
    const path = await store.pathOf(uri);
    const { outcome } = await rewriteDictionary(server, path, (text, name) => ({
      text: changeDictionary(text, name, change),
    }));
    store.reload();
    await tell(connection, MessageType.Info, outcome);
  });

  commands.set(ServerCommand.showDictionary, async ({ uri }: DictionaryParams = {}) => {
    const path = await store.pathOf(uri);
    if (!existsSync(path)) writeDictionaryText(path, NEW_DICTIONARY);
    await connection.window.showDocument({ uri: URI.file(path).toString(), takeFocus: true });
  });

  commands.set(ServerCommand.importList, async ({ uri, list, encoding }: ImportListParams): Promise<ImportReport> => {
    const path = await store.pathOf(uri);
    const rows = await readAbbreviationList(list, encoding).catch((error: unknown) => {
      if (encoding || !(error instanceof EncodingError)) throw error;
    });
    if (!rows) return 'wrongEncoding';
    const { summary, remarks, outcome } = await rewriteDictionary(server, path, (text, name) =>
      importList(text, name, rows),
    );
    store.reload();
    return {
      summary: `${summary}. ${outcome}`,
      remarks: remarks.map((remark) => describeRemark(basename(list), remark)),
    };
  });
}

export function registerDictionaries(server: Server): void {
  const store = createDictionaryStore(server);
  registerDictionaryCommands(server, store);
  server.connection.onRequest(DictionaryFolderRequest, async ({ uri }) => (await store.folderOf(uri))?.name ?? null);
  server.codeActions.push(async (note, span, context) => {
    const { uri } = note.document;
    const abbreviation = targetOf(note, span, context);
    if (!abbreviation) return [];
    const where = (await store.folderOf(uri)) ? 'in this folder' : 'in all my notes';
    return fixesFor(uri, abbreviation, where, (await server.editor).ownClient);
  });
}
