import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { packagePath } from '../../server/src/host/package';
import { seededRandom } from '../../server/src/learn/random';
import { milliseconds, quantile, readNotes, report, sibling, sideBySide } from './measure';

const SERVER = packagePath('dist', 'server.js');
const uri = 'file:///bench.note';

/** Notes run together to a length, with a line to hover on after each. */
function noteOf(notes: string[], length: number) {
  const text = notes
    .map((note) => `${note.slice(0, 2000)}\n\nRA on MTX, sats 94% on RA.\n\n`)
    .join('')
    .slice(0, length);
  return { text, lines: text.split('\n').flatMap((line, number) => (line.startsWith('RA on MTX,') ? [number] : [])) };
}

async function open(script: string, { text, lines }: ReturnType<typeof noteOf>) {
  const child = spawn(process.execPath, [script, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', {
    textDocument: { uri, languageId: 'clinical-note', version: 1, text },
  });
  const random = seededRandom(1);
  let version = 1;

  async function hover(line = lines[0]) {
    const answer = await connection.sendRequest('textDocument/hover', {
      textDocument: { uri },
      position: { line, character: 1 },
    });
    if (!answer) throw new Error('the hover gave nothing');
  }

  async function typeAndHover() {
    const line = lines[Math.floor(random() * lines.length)];
    const position = { line, character: 10 };
    const contentChanges = [{ range: { start: position, end: position }, text: 'etaoin '[version % 7] }];
    await connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version: ++version },
      contentChanges,
    });
    await hover(line);
  }

  return {
    hover,
    async keystrokes(count: number) {
      const times: number[] = [];
      while (times.length < count) times.push(await milliseconds(typeAndHover));
      return times;
    },
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async close() {
      connection.dispose();
      child.kill();
      await once(child, 'exit');
    },
  };
}

export async function startUp(data: string) {
  const note = noteOf(readNotes(data), 5000);
  const [wink, longhand] = await sideBySide(
    9,
    () => milliseconds(() => execFileSync(process.execPath, [sibling('wink-once.main')], { input: note.text })),
    async () => {
      let server;
      const time = await milliseconds(async () => (server = await open(SERVER, note)).hover());
      await server.close();
      return time;
    },
  );
  report(
    'Start to first hover',
    longhand / wink,
    { atMost: 2 },
    `${longhand.toFixed(0)} ms against wink-nlp's ${wink.toFixed(0)}`,
  );
}

export async function typing(data: string) {
  const notes = readNotes(data);
  const small = await open(SERVER, noteOf(notes, 5000));
  await small.hover();
  report(
    'Keystroke to hover in 5 KB, ms',
    quantile(await small.keystrokes(300), 0.95),
    { atMost: 20 },
    '95th percentile',
  );
  report('Server memory with 5 KB, MB', small.megabytes(), { atMost: 200 }, 'resident');
  await small.close();

  const large = noteOf(notes, 2 ** 20);
  const servers = [await open(sibling('storing-server.main'), large), await open(SERVER, large)];
  const [storing, longhand] = await sideBySide(
    5,
    ...servers.map((server) => async () => quantile(await server.keystrokes(200), 0.95)),
  );
  report(
    'Keystroke to hover in 1 MB',
    longhand / storing,
    { atMost: 3 },
    `95th percentile, ${longhand.toFixed(1)} ms against ${storing.toFixed(1)}`,
  );
  const sizes: number[] = [];
  for (let edits = 1000; edits < 10_000; edits += 250) {
    await servers[1].keystrokes(250);
    sizes.push(servers[1].megabytes());
  }
  const [early, late] = [sizes.slice(0, 18), sizes.slice(18)].map((half) => Math.max(...half));
  report(
    'Server memory with 1 MB over 10,000 edits, MB',
    Math.max(early, late),
    { atMost: 250 },
    'resident, at its peak',
  );
  report('Its growth', late / early, { atMost: 1.1 }, 'the later half of the edits against the earlier');
  await Promise.all(servers.map((server) => server.close()));
}
