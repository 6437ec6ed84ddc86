import { once } from 'node:events';
import {
  createWriteStream,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { InputError } from '../core/errors';
import { displayName, isGzipped, STANDARD_INPUT } from './bytes';
import { fileError, onFile } from './file-errors';

export type Chunks = AsyncIterable<string | Uint8Array>;

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const statOf = (path: string): BigIntStats | undefined =>
  onFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));

/** Windows fails to describe a console or `NUL`, neither of which is a file. */
function statOfStream(descriptor: number): BigIntStats | undefined {
  try {
    return fstatSync(descriptor, { bigint: true });
  } catch {
    return undefined;
  }
}

/** By identity, so that a link, another spelling of the path and a shell's redirection are all caught. */
function refuseInput(name: string, output: BigIntStats | undefined, inputs: readonly string[]): void {
  if (!output?.isFile()) return;
  for (const path of inputs) {
    const input = path === STANDARD_INPUT ? statOfStream(0) : statOf(path);
    if (input?.dev === output.dev && input.ino === output.ino) {
      throw new InputError(`${name}: this is also an input (${displayName(path)}), and an input is never overwritten`);
    }
  }
}

/** The file takes its name only when it is whole. Only a process that is killed outright leaves the `.partial` one. */
async function replaceFile(
  path: string,
  mode: number | undefined,
  write: (to: NodeJS.WritableStream) => Promise<void>,
): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const discard = (): void => rmSync(partial, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.once(signal, interrupt);
  try {
    await write(createWriteStream(partial, { fd: openSync(partial, 'wx', mode), flush: true }));
    renameSync(partial, path);
  } finally {
    discard();
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  }
}

/** Writes to a file, gzipped if its name says so, or without one to standard output. */
export async function writeOutput(chunks: Chunks, path: string | undefined, inputs: readonly string[]): Promise<void> {
  if (path === undefined || path === '-') {
    refuseInput('standard output', statOfStream(1), inputs);
    for await (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    return;
  }
  const existing = statOf(path);
  if (existing?.isDirectory())
    throw new InputError(`${path}: this is a folder; the output is one file, so name a file`);
  refuseInput(path, existing, inputs);
  const write = (to: NodeJS.WritableStream): Promise<void> =>
    isGzipped(path) ? pipeline(chunks, createGzip(), to) : pipeline(chunks, to);
  try {
    if (!existing) await replaceFile(path, undefined, write);
    else if (existing.isFile()) await replaceFile(realpathSync(path), Number(existing.mode), write);
    else await write(createWriteStream(path, { fd: openSync(path, 'w') }));
  } catch (error) {
    throw fileError(path, error);
  }
}
