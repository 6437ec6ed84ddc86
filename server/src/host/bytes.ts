import { createReadStream, readFileSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { InputError } from '../core/errors';
import { fileError } from './file-errors';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

export const displayName = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

export const isGzipped = (path: string): boolean => /\.gz$/i.test(path);

/** An open file. Its chunks can be read once, and begin with `head`. */
export interface ByteSource {
  readonly name: string;
  /** The byte-order mark's, or else the one that was asked for. */
  readonly encoding: string;
  readonly head: Buffer;
  readonly chunks: AsyncIterable<Buffer>;
  /** Needed only if the chunks are never read. */
  close(): Promise<unknown>;
}

const HEAD_LENGTH = 8;
/** For a file this small, a stream costs more than the analysis. */
const SMALL_FILE = 65_536;

/** What users hand over by mistake. No `--encoding` would help, and PDF and RTF would even pass for text. */
const NOT_TEXT: readonly (readonly [signature: string, advice: string])[] = [
  ['PK\x03\x04', 'a Word, Excel or zip file; save it as plain text'],
  ['\xd0\xcf\x11\xe0', 'a Word or Excel file; save it as plain text'],
  ['%PDF-', 'a PDF file; save it as plain text'],
  ['{\\rtf', 'a rich text file; save it as plain text'],
  ['\x1f\x8b', 'gzipped; unpack it, or end its name with .gz'],
];

function openChunks(path: string, onRead?: (bytes: number) => void): AsyncIterable<Buffer> | Buffer[] {
  if (path === STANDARD_INPUT) return process.stdin;
  const stats = statSync(path);
  if (stats.isFile() && stats.size <= SMALL_FILE && !isGzipped(path)) {
    onRead?.(stats.size);
    return [readFileSync(path)];
  }
  const file = createReadStream(path);
  if (!isGzipped(path)) return onRead ? counted(file, onRead) : file;
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return pipeline(onRead ? counted(file, onRead) : file, createGunzip({ chunkSize: SMALL_FILE }), () => undefined);
}

async function* counted(chunks: AsyncIterable<Buffer>, onRead: (bytes: number) => void): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    onRead(chunk.length);
    yield chunk;
  }
}

/** The first chunk is long enough to tell what the file is, however the bytes arrive. */
async function* readChunks(path: string, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  try {
    for await (const chunk of openChunks(path, onRead)) {
      const bytes: Buffer = head ? Buffer.concat([head, chunk]) : chunk;
      head = head && bytes.length < HEAD_LENGTH ? bytes : undefined;
      if (!head) yield bytes;
    }
  } catch (error) {
    throw fileError(displayName(path), error);
  }
  if (head) yield head;
}

/** `onRead` is told of the bytes that leave the disk. */
export async function openBytes(
  path: string,
  encoding = 'utf-8',
  onRead?: (bytes: number) => void,
): Promise<ByteSource> {
  const name = displayName(path);
  const rest = readChunks(path, onRead);
  const head = (await rest.next()).value as Buffer;
  const close = (): Promise<unknown> => rest.return(undefined);
  const start = head.toString('latin1', 0, HEAD_LENGTH);
  const mistake = NOT_TEXT.find(([signature]) => start.startsWith(signature));
  if (mistake) {
    await close();
    throw new InputError(`${name}: ${mistake[1]}`);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    try {
      yield head;
      yield* rest;
    } finally {
      await close();
    }
  }
  return { name, encoding: getBOMEncoding(head) ?? encoding, head, chunks: chunks(), close };
}
