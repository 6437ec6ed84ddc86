import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { pool } from 'workerpool';
import { onFile } from '../../host/file-errors';
import { packagePath } from '../../host/package';
import type { Chart } from './chart';

export const percent = (value: number | null): string => (value === null ? '-' : `${value.toFixed(2)}%`);
export const count = (value: number): string => value.toLocaleString('en-US');

/** Columns aligned to the right, under a header. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, i) => rows.reduce((width, row) => Math.max(width, row[i].length), title.length));
  return [header, ...rows].map((row) => row.map((cell, i) => cell.padStart(widths[i])).join('  ')).join('\n');
}

/** The chart library is in a bundle of its own, so that no other command has to load it. */
export async function saveChart(path: string, chart: Chart): Promise<void> {
  const thread = pool(packagePath('dist', 'chart.worker.js'));
  try {
    const svg = (await thread.exec('drawChart', [chart])) as string;
    onFile(path, () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, svg);
    });
  } finally {
    await thread.terminate(true);
  }
  console.error(`The chart is in ${path}`);
}
