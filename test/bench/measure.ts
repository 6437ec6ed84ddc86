import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../server/src/host/package';

export const LONGHAND = packagePath('dist', 'longhand.js');

/** Another of the benchmark's own programs, which are bundled side by side. */
export const sibling = (name: string) => join(__dirname, `${name}.js`);

export const notesPath = (data: string, name: string) => join(data, 'corpus', 'notes', `${name}.jsonl.gz`);

export function readNotes(data: string, name = 'mtsamples'): string[] {
  const lines = gunzipSync(readFileSync(notesPath(data, name)))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line).text);
}

export async function milliseconds(work: () => unknown) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs the rivals in turn, several times over, and gives each one's median result. */
export async function sideBySide(rounds: number, ...rivals: (() => Promise<number>)[]) {
  const results = rivals.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, rival] of rivals.entries()) results[i].push(await rival());
  return results.map((values) => quantile(values, 0.5));
}

/** Prints a figure beside its target. A miss fails the run. */
export function report(
  measure: string,
  value: number,
  target: { atLeast: number } | { atMost: number },
  detail: string,
) {
  const [met, bound] =
    'atLeast' in target
      ? [value >= target.atLeast, `>= ${target.atLeast}`]
      : [value <= target.atMost, `<= ${target.atMost}`];
  console.log(`${met ? 'ok  ' : 'MISS'} ${measure}: ${value.toFixed(2)} (target ${bound}); ${detail}`);
  if (!met) process.exitCode = 1;
}
