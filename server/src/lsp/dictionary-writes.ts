import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { InputError } from '../core/errors';
import type { Edit } from '../core/text/edits';
import { readDictionaryIfAny, writeDictionaryText } from '../host/dictionary-files';
import { UnsavedTextRequest } from '../protocol';
import type { Server } from './context';
import { dictionaryName } from './dictionary-store';
import type { OpenDocument } from './open-document';
import { workspaceEditOf } from './positions';

/** The file as the editor holds it, if that is not how it is saved. */
async function unsavedDocument(
  { connection, notes, editor }: Server,
  path: string,
): Promise<TextDocument | OpenDocument | undefined> {
  const uri = URI.file(path).toString();
  if ((await editor).ownClient) {
    const unsaved = await connection.sendRequest(UnsavedTextRequest, { uri });
    return unsaved ? TextDocument.create(uri, 'jsonc', unsaved.version, unsaved.text) : undefined;
  }
  const open = (await notes.get(uri))?.document;
  return open?.getText().trim() === readDictionaryIfAny(path).trim() ? undefined : open;
}

/** One edit of only the lines that differ, so that the cursor and folds elsewhere stay as they are. */
function editBetween(before: string, after: string): Edit {
  const [old, fresh] = [before, after].map((text) => text.split(/(?<=\n)/));
  const most = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < most && old[head] === fresh[head]) head++;
  let tail = 0;
  while (head + tail < most && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const lengthOf = (count: number): number => old.slice(0, count).join('').length;
  const newText = fresh.slice(head, fresh.length - tail).join('');
  return { start: lengthOf(head), end: lengthOf(old.length - tail), newText };
}

/**
 * Changes a dictionary on disk or, if it has unsaved changes, among those in the editor: writing the file then would
 * lose one or the other at the next save. Gives what `change` gave, and a sentence for the user that says where it went.
 */
export async function rewriteDictionary<Result extends { readonly text: string }>(
  server: Server,
  path: string,
  change: (text: string, name: string) => Result,
): Promise<Result & { readonly outcome: string }> {
  const name = dictionaryName(path);
  const { capabilities } = await server.editor;
  const unsaved = await unsavedDocument(server, path);
  const before = unsaved?.getText() ?? readDictionaryIfAny(path);
  const result = change(before, name);
  if (!unsaved) {
    if (result.text !== before) writeDictionaryText(path, result.text);
    return { ...result, outcome: `Updated ${name}.` };
  }
  const edit = workspaceEditOf(unsaved, [editBetween(before, result.text)], capabilities);
  const { applied } = await server.connection.workspace.applyEdit({ label: 'Change the dictionary', edit });
  if (!applied) throw new InputError(`${name} changed in the meantime, so nothing was added. Try again.`);
  return { ...result, outcome: `Save ${name} to apply this: it has unsaved changes.` };
}
