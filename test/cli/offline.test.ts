import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, startLonghand } from './longhand';

const NOTE = 'Mr Zorblefax has CHF and pnuemonia; see https://zorblefax.example/chart on 3/4/21.';

/** Loaded into every thread. It records each way out of the process, and lets none through. */
const TRAP = `
  const trap = (owner, ...names) => names.forEach((name) => (owner[name] = () => {
    require('node:fs').writeFileSync(require('node:path').join(__dirname, 'tried'), name);
    throw new Error('no network');
  }));
  trap(require('node:net').Socket.prototype, 'connect');
  trap(require('node:net').Server.prototype, 'listen');
  trap(require('node:dgram').Socket.prototype, 'bind', 'send');
  for (const dns of [require('node:dns'), require('node:dns').promises]) trap(dns, 'lookup', 'resolve', 'resolve4');
  trap(require('node:child_process').ChildProcess.prototype, 'spawn');
  trap(require('node:child_process'), 'spawnSync', 'execSync', 'execFileSync');
  trap(globalThis, 'fetch');`;

function watched() {
  const folder = scratchFolder({
    'trap.cjs': TRAP,
    'a.jsonl': `${jsonLines({ id: 1, text: NOTE })}{"text": ${NOTE}\n`,
  });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'trap.cjs'))}` };
  return { folder, env, tried: () => existsSync(join(folder, 'tried')) };
}

describe('no network, and no note in a log', () => {
  it('would notice a connection', async () => {
    const { env, tried } = watched();
    const server = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const script = `require('node:net').connect(${(server.address() as AddressInfo).port}, '127.0.0.1').unref()`;
    spawnSync(process.execPath, ['-e', script], { env: { ...process.env, ...env } });
    expect(tried()).toBe(true);
  });

  it.each(['analyze', 'expand', 'tag', 'deidentify', 'prepare -j 2 --progress'])('holds for %s', (command) => {
    const { folder, env, tried } = watched();
    const { stdout, stderr } = longhand(folder, `${command} a.jsonl`, { env });
    expect(stdout).not.toBe('');
    expect(stderr).toContain('a.jsonl:2');
    expect(stderr).not.toMatch(/zorb|CHF|pnuemonia/i);
    expect(tried()).toBe(false);
  });

  it('holds for the language server', async () => {
    const { folder, env, tried } = watched();
    const { child, ended } = startLonghand(folder, 'serve --stdio', env);
    const editor = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
    const logged: unknown[] = [];
    editor.onNotification((method, params) => /^window|Trace|telemetry/.test(method) && logged.push(params));
    editor.listen();
    const textDocument = { uri: 'untitled:a', languageId: 'clinical-note', version: 1, text: NOTE };
    const position = { line: 0, character: NOTE.indexOf('CHF') };
    await editor.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {}, trace: 'verbose' });
    await editor.sendNotification('initialized', {});
    await editor.sendNotification('textDocument/didOpen', { textDocument });
    expect(JSON.stringify(await editor.sendRequest('textDocument/hover', { textDocument, position }))).toMatch(/heart/);
    await editor.sendNotification('textDocument/didChange', { textDocument, contentChanges: NOTE });
    await editor
      .sendRequest('textDocument/hover', { textDocument, position: NOTE })
      .catch((error) => logged.push(error.message));
    await editor.sendRequest('shutdown');
    await editor.sendNotification('exit');
    expect(JSON.stringify([await ended, logged])).not.toMatch(/zorb|CHF|pnuemonia/i);
    expect(tried()).toBe(false);
  });
});
