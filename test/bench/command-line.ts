import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { LONGHAND, notesPath, readNotes, report } from './measure';

const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

async function run(...args: string[]) {
  const started = performance.now();
  const child = spawn(process.execPath, [
    '--import',
    REPORT_USAGE,
    LONGHAND,
    ...args,
    '--no-dictionary',
    '--format',
    'jsonl',
  ]);
  const hash = createHash('sha1');
  child.stdout.on('data', (bytes) => hash.update(bytes));
  const [usage] = await Promise.all([json(child.stderr) as Promise<NodeJS.ResourceUsage>, once(child, 'close')]);
  return { seconds: (performance.now() - started) / 1000, megabytes: usage.maxRSS / 1024, digest: hash.digest('hex') };
}

export async function prepare(data: string) {
  const one = await run('prepare', notesPath(data, 'vaers'), '--jobs', '1');
  report('prepare on 6.7 million words, s', one.seconds, { atMost: 120 }, 'one job');
  report('Its memory, MB', one.megabytes, { atMost: 500 }, 'resident, at its peak');
  const two = await run('prepare', notesPath(data, 'vaers'), '--jobs', '2');
  if (one.digest !== two.digest) throw new Error('two jobs gave other output than one');
  report('--jobs 2', one.seconds / two.seconds, { atLeast: 1.7 }, `identical output, ${two.megabytes.toFixed(0)} MB`);
}

export async function scaling(data: string, scratch: string) {
  const notes = readNotes(data, 'vaers');
  const layouts: Record<string, (path: string, texts: string[]) => void> = {
    'one note': (path, texts) => writeFileSync(path, texts.join('\n\n')),
    'one line': (path, texts) => writeFileSync(path, texts.join(' ').replace(/\s+/g, ' ')),
    'many files': (path, texts) => {
      mkdirSync(path);
      texts.forEach((text, i) => writeFileSync(join(path, `${i}.txt`), text));
    },
    'a stream': (path, texts) => writeFileSync(path, texts.map((text, id) => JSON.stringify({ id, text })).join('\n')),
  };
  for (const [layout, write] of Object.entries(layouts)) {
    const isStream = layout === 'a stream';
    const runs = [];
    for (const times of [1, 10]) {
      const path = join(scratch, `${layout} ${times}${isStream ? '.jsonl' : ''}`);
      const texts = notes.filter((_, i) => i % (isStream ? 10 : 30) === 0);
      write(path, Array.from({ length: times }, () => texts).flat());
      runs.push(await run('analyze', path));
    }
    const [small, large] = runs;
    report(
      `Ten times the input, as ${layout}`,
      large.seconds / small.seconds,
      { atMost: 12 },
      `${large.seconds.toFixed(1)} s, ${large.megabytes.toFixed(0)} MB`,
    );
    if (isStream) report('Its memory', large.megabytes / small.megabytes, { atMost: 1.25 }, 'against the small input');
  }
}
