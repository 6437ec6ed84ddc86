import { InputError } from '../core/errors';
import { MAX_DOCUMENT_LENGTH } from '../core/limits';
import { openBytes, STANDARD_INPUT, type ByteSource } from './bytes';
import { decodeLoosely } from './encodings';
import { findFiles, linesOf, textOf, tooLarge } from './text-files';

export interface Document {
  /** A JSON Lines row's own id, or else where the document is. */
  readonly id: string;
  /** Whether the id is a JSON number. It is kept as written, since a double would round a long one. */
  readonly hasNumericId: boolean;
  readonly text: string;
  /** The file, and the line if the file holds many documents. */
  readonly place: string;
}

/** A document before it is parsed, or the message of its fault. It is plain data, so that another thread can take it. */
export type Entry =
  | { readonly kind: 'text'; readonly content: string; readonly place: string; readonly encoding: string }
  | { readonly kind: 'row'; readonly content: string; readonly place: string }
  | { readonly kind: 'fault'; readonly content: string };

export interface ReadOptions {
  readonly encoding?: string;
  /** How to read every input, in place of what its name or its start suggests. */
  readonly inputFormat?: 'text' | 'jsonl' | 'conllu';
}

export const NOTE_EXTENSIONS = ['txt', 'text', 'note', 'clinical', 'md', 'jsonl', 'ndjson'];

const START_LENGTH = 512;
/** No note starts as a JSON object does, so standard input and a file of any name need no option. */
const STARTS_WITH_ROW = /^\s*\{ *"|[\r\n]\{ *"(?:id|text)"/;
const STARTS_WHOLE_JSON = /^\s*(?:\[\s*\{|\{ *[\r\n])\s*"/;

function formatOf({ name, head, encoding }: ByteSource, { inputFormat }: ReadOptions): 'text' | 'jsonl' | 'json' {
  if (inputFormat) return inputFormat === 'jsonl' ? 'jsonl' : 'text';
  const start = decodeLoosely(head.subarray(0, START_LENGTH), encoding);
  if (STARTS_WHOLE_JSON.test(start)) return 'json';
  return /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(name) || STARTS_WITH_ROW.test(start) ? 'jsonl' : 'text';
}

/** One row of a JSON Lines file. The parser's own message is dropped, because it quotes the row. */
export function parseJsonLine(line: string, place: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(`${place}: the line is not valid JSON`);
  }
}

/** Inside a string the quotes would be escaped, so this finds keys alone. */
const NUMERIC_ID = /"id"\s*:\s*(-?\d[\d.e+-]*)/gi;

function parseRow(line: string, place: string): Document {
  const row = parseJsonLine(line, place);
  if (typeof row !== 'object' || row === null || Array.isArray(row)) {
    throw new InputError(`${place}: the line is no JSON object; expected one {"id", "text"} a line`);
  }
  const field = (name: string): unknown =>
    Reflect.get(row, name in row ? name : (Object.keys(row).find((key) => key.toLowerCase() === name) ?? name));
  const [id, text] = [field('id') ?? place, field('text')];
  if (typeof text !== 'string') throw new InputError(`${place}: the line has no "text" string`);
  if (text.length > MAX_DOCUMENT_LENGTH) throw tooLarge(place);
  if (typeof id === 'string') return { id, hasNumericId: false, text, place };
  if (typeof id !== 'number') throw new InputError(`${place}: "id" is no string or number`);
  const written = [...line.matchAll(NUMERIC_ID)].find(([, digits]) => Number(digits) === id);
  return { id: written?.[1] ?? JSON.stringify(id), hasNumericId: true, text, place };
}

export function parseEntry(entry: Entry): Document | InputError {
  if (entry.kind === 'fault') return new InputError(entry.content);
  const { content, place } = entry;
  if (entry.kind === 'text') return { id: place, hasNumericId: false, text: content, place };
  try {
    return parseRow(content, place);
  } catch (error) {
    return error as InputError;
  }
}

export function faultOf(error: unknown): Entry {
  if (!(error instanceof InputError)) throw error;
  return { kind: 'fault', content: error.message };
}

/** A file's entries, in runs as they are read. */
export async function* readEntries(
  path: string,
  options: ReadOptions,
  onRead?: (bytes: number) => void,
): AsyncGenerator<Entry[]> {
  try {
    const source = await openBytes(path, options.encoding, onRead);
    const { name, encoding } = source;
    const format = formatOf(source, options);
    if (format === 'json') {
      await source.close();
      throw new InputError(`${name}: JSON, not JSON Lines; put one {"id", "text"} on each line, as jq -c '.[]' does`);
    }
    if (format === 'text') {
      yield [{ kind: 'text', content: await textOf(source), place: name, encoding }];
      return;
    }
    for await (const lines of linesOf(source)) {
      const entries = lines.flatMap((line): Entry | Entry[] => {
        if (line instanceof InputError) return faultOf(line);
        // Some Windows programs end a file with Ctrl+Z.
        const isEmpty = line.text.trim() === '' || line.text === '\x1a';
        return isEmpty ? [] : { kind: 'row', content: line.text, place: `${name}:${line.number}` };
      });
      if (entries.length > 0) yield entries;
    }
  } catch (error) {
    yield [faultOf(error)];
  }
}

/** The files that the inputs stand for, or standard input if there are none. A path that gives no file is an error. */
export function listInputs(paths: readonly string[]): (string | InputError)[] {
  if (paths.length === 0) {
    if (process.stdin.isTTY) throw new InputError('no input: name a file or folder, or pipe text in (- to type it)');
    return [STANDARD_INPUT];
  }
  return findFiles(paths, NOTE_EXTENSIONS);
}

/** The documents in files, folders or standard input, in order. A bad one comes as its error, and the rest go on. */
export async function* readDocuments(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<Document | InputError> {
  for (const input of listInputs(paths)) {
    if (input instanceof InputError) yield input;
    else for await (const entries of readEntries(input, options)) yield* entries.map(parseEntry);
  }
}

/** As `readDocuments`, for work that cannot leave a document out. */
export async function* readAllDocuments(paths: readonly string[], options?: ReadOptions): AsyncGenerator<Document> {
  for await (const document of readDocuments(paths, options)) {
    if (document instanceof InputError) throw document;
    yield document;
  }
}
