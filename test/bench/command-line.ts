import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, createReadStream, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { LONGHAND, notesPath, readNotes, report, sideBySide } from './measure';

const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

/** The output goes to a file and is read afterwards, as a reader of the pipe would take a core from the jobs. */
async function run(scratch: string, ...args: string[]) {
  const path = join(scratch, 'output');
  const output = openSync(path, 'w');
  const started = performance.now();
  const command = ['--import', REPORT_USAGE, LONGHAND, ...args, '--no-dictionary', '--format', 'jsonl'];
  const child = spawn(process.execPath, command, { stdio: ['ignore', output, 'pipe'] });
  const [usage, [status]] = await Promise.all([
    json(child.stderr!) as Promise<NodeJS.ResourceUsage>,
    once(child, 'close'),
  ]);
  const seconds = (performance.now() - started) / 1000;
  closeSync(output);
  if (status !== 0) throw new Error(`${args[0]} failed`);
  const hash = createHash('sha1');
  for await (const bytes of createReadStream(path)) hash.update(bytes);
  rmSync(path);
  return { seconds, megabytes: usage.maxRSS / 1024, digest: hash.digest('hex') };
}

export async function prepare(data: string, scratch: string) {
  const digests = new Set<string>();
  const peaks = [0, 0];
  const withJobs = (jobs: number) => async () => {
    const { seconds, megabytes, digest } = await run(scratch, 'prepare', notesPath(data, 'vaers'), '--jobs', `${jobs}`);
    digests.add(digest);
    peaks[jobs - 1] = Math.max(peaks[jobs - 1], megabytes);
    return seconds;
  };
  const [one, two] = await sideBySide(3, withJobs(1), withJobs(2));
  if (digests.size > 1) throw new Error('the runs gave different output');
  report('prepare on 6.7 million words, s', one, { atMost: 120 }, `one job, ${peaks[0].toFixed(0)} MB`);
  report('--jobs 2', one / two, { atLeast: 1.7 }, `identical output, ${two.toFixed(1)} s`);
  report('Its memory, MB', peaks[1], { atMost: 500 }, 'resident, at its peak');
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
      runs.push(await run(scratch, 'analyze', path));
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
