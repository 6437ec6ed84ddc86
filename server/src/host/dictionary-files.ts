import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import writeFileAtomic from 'write-file-atomic';
import { EMPTY_DICTIONARY, type Dictionary } from '../core/dictionary';
import { InputError } from '../core/errors';
import { mergeDictionaries } from '../core/site/merge';
import { requireDictionary } from '../core/site/parse';
import { DICTIONARY_FILE } from '../core/site/schema';
import { onFile } from './file-errors';

export function personalDictionaryPath(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'longhand', DICTIONARY_FILE);
}

/** The `longhand.json` in a folder or the nearest one above it. */
export function nearestDictionaryPath(folder: string): string | undefined {
  const path = resolve(folder, DICTIONARY_FILE);
  if (existsSync(path)) return path;
  const parent = resolve(folder, '..');
  return parent === dirname(path) ? undefined : nearestDictionaryPath(parent);
}

/** With its byte-order mark, if it has one. */
function readDictionaryText(path: string): string {
  const bytes = onFile(path, () => readFileSync(path));
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError(`${path}: not UTF-8 text; save it as UTF-8`);
  }
}

/** A dictionary that does not exist yet has no text. */
export function readDictionaryIfAny(path: string): string {
  if (!existsSync(path)) return '';
  // Reading a pipe or a device would never end.
  if (!onFile(path, () => statSync(path)).isFile()) throw new InputError(`${path}: not a file`);
  return readDictionaryText(path);
}

/** Replaces the file whole or not at all, and keeps its permissions and any link to it. */
export function writeDictionaryText(path: string, text: string): void {
  onFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    // Replacing a file asks only for leave to write to its folder, but a read-only dictionary is meant to stay as it is.
    if (existsSync(path)) accessSync(path, constants.W_OK);
    writeFileAtomic.sync(path, text);
  });
}

/** The personal dictionary, and the given one or else the nearest to the current folder, where they exist. */
export function dictionaryPaths(path = nearestDictionaryPath('.')): string[] {
  return [...[personalDictionaryPath()].filter(existsSync), ...(path === undefined ? [] : [path])];
}

export function loadDictionaries(path?: string): Dictionary {
  return dictionaryPaths(path)
    .map((each) => requireDictionary(readDictionaryText(each), each))
    .reduce((merged, next) => mergeDictionaries(merged, next), EMPTY_DICTIONARY);
}

/** Differs whenever the file is changed, replaced, made or removed. */
export function fileStamp(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return '';
  }
}
