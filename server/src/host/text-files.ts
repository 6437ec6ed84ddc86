import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { globSync } from 'tinyglobby';
import { InputError } from '../core/errors';
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_MEGABYTES } from '../core/limits';
import { fileError, onFile } from './file-errors';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

/** JSON may spend six characters on one of a document's, but real text stays far below that. */
const MAX_LINE_LENGTH = 2 * MAX_DOCUMENT_LENGTH;

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

export const displayName = (path: string): string => (path === STANDARD_INPUT ? 'standard input' : path);

export const tooLarge = (place: string): InputError =>
  new InputError(`${place}: larger than the limit of ${MAX_DOCUMENT_MEGABYTES} MB for one document`);

/** The given files and, in order of name, the files under the given folders that have one of the extensions. */
export function listFiles(paths: readonly string[], extensions: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (path === STANDARD_INPUT || !onFile(path, () => statSync(path)).isDirectory()) return [path];
    const patterns = extensions.flatMap((extension) => [`**/*.${extension}`, `**/*.${extension}.gz`]);
    const found = globSync(patterns, { cwd: path, caseSensitiveMatch: false }).sort();
    if (found.length === 0) throw new InputError(`${path}: the folder holds no .${extensions.join(', .')} file`);
    return found.map((name) => join(path, name));
  });
}

function openBytes(path: string): AsyncIterable<Uint8Array> {
  if (path === STANDARD_INPUT) return process.stdin;
  const file = createReadStream(path);
  // A failure reaches the reader through the last stream, so the callback has nothing to do.
  return /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => undefined) : file;
}

/** A file's text, piece by piece, with its byte-order mark if it has one. */
async function* readPieces(path: string, encoding = 'utf-8'): AsyncGenerator<string> {
  const undecodable = (): InputError =>
    new InputError(
      `${displayName(path)}: not ${encoding} text; name its encoding with --encoding, such as windows-1252`,
    );
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const bytes of openBytes(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true, ignoreBOM: true });
      const piece = decoder.decode(bytes, { stream: true });
      if (piece.includes('\0')) throw undecodable();
      yield piece;
    }
    yield decoder?.decode() ?? '';
  } catch (error) {
    throw error instanceof TypeError ? undecodable() : fileError(displayName(path), error);
  }
}

export async function readText(path: string, encoding?: string): Promise<string> {
  let text = '';
  for await (const piece of readPieces(path, encoding)) {
    text += piece;
    if (text.length > MAX_DOCUMENT_LENGTH) throw tooLarge(displayName(path));
  }
  return text;
}

/** A file's lines, without their ends or a byte-order mark. */
export async function* readLines(path: string, encoding?: string): AsyncGenerator<Line> {
  let open = '';
  let number = 0;
  let afterReturn = false;
  const close = (rest: string): Line => {
    const text = (open + rest).replace(/^\ufeff/, '');
    open = '';
    return { text, number: ++number };
  };
  for await (const piece of readPieces(path, encoding)) {
    const parts: string[] = (afterReturn ? piece.replace(/^\n/, '') : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith('\r');
    for (const part of parts.slice(0, -1)) yield close(part);
    open += parts[parts.length - 1];
    if (open.length > MAX_LINE_LENGTH) throw tooLarge(`${displayName(path)}:${number + 1}`);
  }
  if (open !== '') yield close('');
}
