// Time and memory of `longhand prepare` on the VAERS narratives, with one job and with two.
// Usage, after a build: npx tsx test/bench/prepare.ts DATA_FOLDER [FORMAT]
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { packagePath } from '../../server/src/host/package';

const MAX_SECONDS = 120;
const MAX_MEGABYTES = 500;
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const [data, format = 'jsonl'] = process.argv.slice(2);

async function measure(jobs: number) {
  const notes = join(data, 'corpus', 'notes', 'vaers.jsonl.gz');
  const command = ['prepare', notes, '--no-dictionary', '--format', format, '--jobs', String(jobs)];
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, packagePath('dist', 'longhand.js'), ...command]);
  const hash = createHash('sha1');
  child.stdout.on('data', (bytes) => hash.update(bytes));
  const closed = new Promise((done) => child.on('close', done));
  const usage = (await json(child.stderr)) as NodeJS.ResourceUsage;
  await closed;
  const seconds = (performance.now() - started) / 1000;
  const megabytes = usage.maxRSS / 1024;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  console.log(`--jobs ${jobs}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`);
  return { seconds, megabytes, digest: hash.digest('hex') };
}

async function main() {
  const one = await measure(1);
  const two = await measure(2);
  const isSame = one.digest === two.digest;
  console.log(
    `Two jobs: ${(one.seconds / two.seconds).toFixed(2)} times one, ${isSame ? 'identical' : 'DIFFERENT'} output`,
  );
  // The limits are for the default, which is two jobs.
  if (!isSame || two.seconds > MAX_SECONDS || two.megabytes > MAX_MEGABYTES) process.exitCode = 1;
}

void main();
