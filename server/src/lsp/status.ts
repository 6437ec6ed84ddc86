import { MessageType } from 'vscode-languageserver';
import { StatusRequest } from '../protocol';
import type { Server } from './context';
import { tell } from './messages';

/** A note that is not analysed must not look clean. Our client has a status bar; other editors get a message. */
export function registerStatus({ connection, notes, editor }: Server): void {
  connection.onRequest(StatusRequest, async ({ uri }) => ({ refusal: await notes.refusal(uri) }));

  const told = new Map<string, string | undefined>();
  notes.onDidClose((uri) => told.delete(uri));
  notes.onDidChange(async (uri) => {
    if ((await editor).ownClient) return;
    const refusal = await notes.refusal(uri);
    const message = refusal?.clinical ? refusal.message : undefined;
    if (message === told.get(uri)) return;
    told.set(uri, message);
    if (message) await tell(connection, MessageType.Warning, message);
  });
}
