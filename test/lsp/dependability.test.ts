import { describe, expect, it } from 'vitest';
import { inBackground } from '../../server/src/lsp/guard';
import { StatusRequest } from '../../server/src/protocol';
import { openNote } from './harness';

describe('a failure in the server', () => {
  it('quotes no note in an answer or a log, and the next request works', async () => {
    const { editor, uri, actions } = await openNote('Zorblefax has CHF.');
    const { connection, notes, codeActions } = editor.server;
    const fail = () => JSON.parse('Zorblefax');
    connection.onRequest('fail', fail);
    connection.languages.moniker.on(async () => fail());
    connection.onNotification('fail', fail);
    codeActions.push(fail);
    notes.onDidChange(fail);
    notes.refreshAll();
    inBackground(connection, fail);

    await editor.connection.sendNotification('fail');
    for (const method of ['fail', 'textDocument/moniker']) {
      await expect(editor.connection.sendRequest(method, {})).rejects.toThrow(
        /^internal error \(SyntaxError[ \w.]*\)$/,
      );
    }
    await actions();
    expect(await editor.connection.sendRequest(StatusRequest, { uri })).toEqual({});
    await expect.poll(() => editor.sent('window/logMessage')).toHaveLength(4);
    expect(JSON.stringify(editor.received)).not.toContain('Zorb');
  });
});
