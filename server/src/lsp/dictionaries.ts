import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { MessageType } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { withoutListCapitals } from '../core/site/capitals';
import { describeRemark, importList } from '../core/site/import';
import { changeDictionary, NEW_DICTIONARY } from '../core/site/write';
import { readAbbreviationList } from '../host/abbreviation-list';
import { writeDictionaryText } from '../host/dictionary-files';
import { EncodingError } from '../host/encodings';
import { openModel } from '../host/model-folder';
import {
  DictionaryFolderRequest,
  ServerCommand,
  type ChangeDictionaryParams,
  type DictionaryParams,
  type ImportListParams,
  type ImportReport,
} from '../protocol';
import type { Server } from './context';
import { createDictionaryStore } from './dictionary-store';
import { rewriteDictionary } from './dictionary-writes';
import { tell } from './messages';

export function registerDictionaries(server: Server): void {
  const { connection, commands, editor, folders } = server;
  const store = createDictionaryStore(server);

  connection.onRequest(DictionaryFolderRequest, async ({ uri }) => (await folders).holding(uri)?.name ?? null);

  commands.set(ServerCommand.changeDictionary, async ({ uri, ...change }: ChangeDictionaryParams) => {
    const path = await store.pathOf(uri);
    const { outcome } = await rewriteDictionary(server, path, (text, name) => ({
      text: changeDictionary(text, name, change),
    }));
    await store.reload();
    await tell(connection, MessageType.Info, outcome);
  });

  commands.set(ServerCommand.showDictionary, async ({ uri }: DictionaryParams) => {
    const path = await store.pathOf(uri);
    if (!existsSync(path)) writeDictionaryText(path, NEW_DICTIONARY);
    const { success } = (await editor).capabilities.window?.showDocument?.support
      ? await connection.window.showDocument({ uri: URI.file(path).toString(), takeFocus: true })
      : { success: false };
    if (!success) await tell(connection, MessageType.Info, `Open ${path} to edit the dictionary.`);
  });

  commands.set(ServerCommand.importList, async ({ uri, list, encoding }: ImportListParams): Promise<ImportReport> => {
    const path = await store.pathOf(uri);
    const rows = await readAbbreviationList(list, encoding).catch((error: unknown) => {
      if (encoding || !(error instanceof EncodingError)) throw error;
    });
    if (!rows) return 'wrongEncoding';
    const { summary, remarks, outcome } = await rewriteDictionary(server, path, (text, name) =>
      importList(text, name, withoutListCapitals(rows, openModel())),
    );
    await store.reload();
    return {
      summary: `${summary}. ${outcome}`,
      remarks: remarks.map((remark) => describeRemark(basename(list), remark)),
    };
  });
}
