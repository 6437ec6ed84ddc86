import { statSync } from 'node:fs';
import { join } from 'node:path';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { globSync } from 'tinyglobby';
import { InputError } from '../core/errors';
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_MEGABYTES } from '../core/limits';
import { openBytes, STANDARD_INPUT, type ByteSource } from './bytes';
import { decodeLoosely, strictDecoder, undecodable } from './encodings';
import { onFile } from './file-errors';
import { DOCUMENT_EXTENSIONS, isDocument, reportSkipped } from './skipped-documents';

export { displayName, STANDARD_INPUT } from './bytes';

/** UTF-8 spends up to three bytes on a code unit. JSON may spend six, but real text stays far below that. */
const MAX_BYTES = 3 * MAX_DOCUMENT_LENGTH;

type Chunked = Pick<ByteSource, 'name' | 'encoding' | 'chunks'>;

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export const tooLarge = (place: string): InputError =>
  new InputError(`${place}: larger than the limit of ${MAX_DOCUMENT_MEGABYTES} MB for one document`);

/** As `listFiles`, with an error in place of a path that gives no file. */
export function findFiles(paths: readonly string[], extensions: readonly string[]): (string | InputError)[] {
  const documents = extensions.includes('note') ? DOCUMENT_EXTENSIONS : [];
  const patterns = [...extensions, ...documents].flatMap((extension) => [`**/*.${extension}`, `**/*.${extension}.gz`]);
  const skipped: string[][] = [];

  function filesAt(path: string): string[] {
    if (path === STANDARD_INPUT || !onFile(path, () => statSync(path)).isDirectory()) return [path];
    const names = globSync(patterns, { cwd: path, caseSensitiveMatch: false }).sort();
    const found = names.map((name) => join(path, name));
    skipped.push(found.filter(isDocument));
    const files = found.filter((file) => !isDocument(file));
    if (files.length === 0) throw new InputError(`${path}: the folder holds no .${extensions.join(', .')} file`);
    return files;
  }

  const files = paths.flatMap((path): (string | InputError)[] => {
    try {
      return filesAt(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [error];
    }
  });
  reportSkipped(skipped.flat());
  return files;
}

/**
 * The given files and, in order of name, the files under the given folders that have one of the extensions. Where
 * notes are wanted, standard error is told of those in a format that cannot be read.
 */
export function listFiles(paths: readonly string[], extensions: readonly string[]): string[] {
  return findFiles(paths, extensions).map((file) => {
    if (file instanceof InputError) throw file;
    return file;
  });
}

/** The whole text, with its byte-order mark if it has one. */
export async function textOf({ name, encoding, chunks }: ByteSource): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    pieces.push(chunk);
    if ((size += chunk.length) > MAX_BYTES) throw tooLarge(name);
  }
  const bytes = Buffer.concat(pieces);
  const text = strictDecoder(encoding)(bytes);
  if (text === undefined) {
    const [before] = decodeLoosely(bytes, encoding).split(/[\0\ufffd]/, 1);
    throw undecodable(`${name}:${before.split(/\r\n?|\n/).length}`, encoding, bytes);
  }
  if (text.length > MAX_DOCUMENT_LENGTH) throw tooLarge(name);
  return text;
}

/** In UTF-16 alone, the byte of a line's end also occurs inside other characters. */
async function* asUtf8({ name, encoding, chunks }: Chunked): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    yield Buffer.from(decoder.decode());
  } catch (error) {
    throw error instanceof TypeError ? undecodable(name, encoding) : error;
  }
}

/**
 * The lines that each chunk completes, without their ends or a byte-order mark. Each is decoded on its own, so that one
 * which is undecodable or too long comes as its error, and spoils no other.
 */
export async function* linesOf(source: Chunked): AsyncGenerator<(Line | InputError)[]> {
  const { name, encoding } = source;
  const isUtf16 = encoding.startsWith('utf-16');
  const decode = strictDecoder(isUtf16 ? 'utf-8' : encoding);
  let lines: (Line | InputError)[] = [];
  let open: Buffer[] = [];
  let size = 0;
  let number = 1;
  let afterReturn = false;

  function extend(bytes: Buffer): void {
    if (size > MAX_BYTES) return;
    open.push(bytes);
    if ((size += bytes.length) > MAX_BYTES) lines.push(tooLarge(`${name}:${number}`));
  }

  function close(): void {
    if (size <= MAX_BYTES) {
      const bytes = open.length === 1 ? open[0] : Buffer.concat(open);
      const text = decode(bytes)?.replace(/^\ufeff/, '');
      lines.push(text === undefined ? undecodable(`${name}:${number}`, encoding, bytes) : { text, number });
    }
    [open, size, number] = [[], 0, number + 1];
  }

  for await (const chunk of isUtf16 ? asUtf8(source) : source.chunks) {
    let from = 0;
    for (const { 0: ending, index } of chunk.toString('latin1').matchAll(/\r\n?|\n/g)) {
      if (!(afterReturn && index === 0 && ending === '\n')) {
        extend(chunk.subarray(from, index));
        close();
      }
      from = index + ending.length;
    }
    if (from < chunk.length) extend(chunk.subarray(from));
    if (chunk.length > 0) afterReturn = chunk.at(-1) === 13;
    if (lines.length > 0) yield lines;
    lines = [];
  }
  if (size === 0) return;
  close();
  yield lines;
}

export async function readText(path: string, encoding?: string): Promise<string> {
  return textOf(await openBytes(path, encoding));
}

/** As `linesOf`, for a file that is of no use with a line left out. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<Line> {
  for await (const lines of linesOf(await openBytes(path, encoding))) {
    for (const line of lines) {
      if (line instanceof InputError) throw line;
      yield line;
    }
  }
}
