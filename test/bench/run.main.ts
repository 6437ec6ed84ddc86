// Usage: npm run bench -- DATA_FOLDER [NAME...]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepare, scaling } from './command-line';
import { startUp, typing } from './server';
import { skipGram } from './skipgram';
import { throughput } from './throughput';

const BENCHMARKS = { throughput, startUp, typing, scaling, prepare, skipGram };

async function main([data, ...names]: string[]) {
  if (!data || names.some((name) => !(name in BENCHMARKS))) {
    console.error(`Usage: npm run bench -- DATA_FOLDER [${Object.keys(BENCHMARKS).join('|')}]...`);
    process.exit(2);
  }
  const scratch = mkdtempSync(join(tmpdir(), 'longhand-bench-'));
  try {
    for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
      if (names.length === 0 || names.includes(name)) await benchmark(data, scratch);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

void main(process.argv.slice(2));
