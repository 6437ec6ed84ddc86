import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';

it('serves an editor that offers nothing optional, survives bad messages without quoting them, and exits cleanly', async () => {
  const child = spawn(process.execPath, ['dist/longhand.js', 'serve', '--stdio']);
  onTestFinished(() => void child.kill());
  const errors = text(child.stderr);
  const connection = createMessageConnection(child.stdout, child.stdin);
  const received: unknown[] = [];
  connection.onNotification((_method, params) => void received.push(params));
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  const textDocument = { uri: 'untitled:1', languageId: 'plaintext', version: 1, text: 'HTN in Zorblefax' };
  await connection.sendNotification('textDocument/didOpen', { textDocument });

  child.stdin.write('Content-Length: 9\r\n\r\nZorblefax');
  await connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: ['Zorblefax'] });
  await expect(connection.sendRequest('textDocument/hover', { textDocument })).rejects.toThrow('internal error');
  const position = { line: 0, character: 1 };
  expect(JSON.stringify(await connection.sendRequest('textDocument/hover', { textDocument, position }))).toContain(
    'hypertension',
  );

  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(JSON.stringify([received, await errors])).not.toContain('Zorb');
});
