import { statSync } from 'node:fs';
import type { SingleBar } from 'cli-progress';
import { InputError } from '../core/errors';
import { STANDARD_INPUT } from '../host/text-files';
import type { FilterOptions } from './options';
import { progressBar } from './progress';
import type { Rendered } from './render';

/** What a run tells the user on standard error, and by its exit status. */
export interface Report {
  onRead(bytes: number): void;
  add(result: Pick<Rendered, 'documents' | 'faults'>): void;
  /** Throws if every document was bad, so that an earlier output file is not replaced by an empty one. */
  finish(): void;
  stop(): void;
}

function startBar(files: readonly string[]): SingleBar {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const total = files.includes(STANDARD_INPUT) ? 0 : files.reduce((sum, path) => sum + sizeOf(path), 0);
  const bar = progressBar(`${total > 0 ? '{bar} {percentage}% ' : ''}{duration_formatted} {documents} documents`);
  bar.start(total, 0, { documents: 0 });
  return bar;
}

export function startReport(files: readonly string[], { progress, output }: FilterOptions): Report {
  const isWatched = process.stderr.isTTY && (output !== undefined || !process.stdout.isTTY);
  const bar = (progress ?? isWatched) ? startBar(files) : undefined;
  let written = 0;
  let failed = 0;
  return {
    onRead: (bytes) => bar?.increment(bytes),
    add({ documents, faults }) {
      written += documents;
      failed += faults.length;
      for (const fault of faults) console.error(`${bar && process.stderr.isTTY ? '\r\x1b[K' : ''}longhand: ${fault}`);
      if (failed > 0) process.exitCode = 1;
      bar?.update({ documents: written });
    },
    finish() {
      if (output !== undefined && written === 0 && failed > 0)
        throw new InputError(`${output}: not written, as no document could be read`);
    },
    stop: () => bar?.stop(),
  };
}
