import { InputError } from '../core/errors';
import { MAX_DOCUMENT_LENGTH } from '../core/limits';
import { displayName, listFiles, readLines, readText, STANDARD_INPUT, tooLarge } from './text-files';

export interface Document {
  /** A JSON Lines row's own id, or else where the document is. */
  readonly id: string | number;
  readonly text: string;
  /** The file, and the line if the file holds many documents. */
  readonly place: string;
}

export interface ReadOptions {
  readonly encoding?: string;
  /** How to read every input, in place of what its name suggests. */
  readonly inputFormat?: 'text' | 'jsonl' | 'conllu';
}

export const NOTE_EXTENSIONS = ['txt', 'text', 'note', 'clinical', 'md', 'jsonl', 'ndjson'];

export function isJsonLines(path: string, { inputFormat }: ReadOptions): boolean {
  return inputFormat ? inputFormat === 'jsonl' : /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path);
}

/** One row of a JSON Lines file. The parser's own message is dropped, because it quotes the row. */
export function parseJsonLine(line: string, place: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(`${place}: the line is not valid JSON`);
  }
}

function parseDocument(line: string, place: string): Document | InputError {
  try {
    const { id = place, text } = (parseJsonLine(line, place) ?? {}) as Record<string, unknown>;
    if (typeof text !== 'string') return new InputError(`${place}: the line has no "text" string`);
    if (typeof id !== 'string' && typeof id !== 'number')
      return new InputError(`${place}: "id" is no string or number`);
    return text.length > MAX_DOCUMENT_LENGTH ? tooLarge(place) : { id, text, place };
  } catch (error) {
    return error as InputError;
  }
}

async function* readFileDocuments(path: string, options: ReadOptions): AsyncGenerator<Document | InputError> {
  const name = displayName(path);
  if (!isJsonLines(path, options)) {
    yield { id: name, text: await readText(path, options.encoding), place: name };
    return;
  }
  for await (const { text, number } of readLines(path, options.encoding)) {
    if (text.trim() !== '') yield parseDocument(text, `${name}:${number}`);
  }
}

/** The documents in files, folders or standard input, in order. A bad one comes as its error, and the rest go on. */
export async function* readDocuments(
  paths: readonly string[],
  options: ReadOptions = {},
): AsyncGenerator<Document | InputError> {
  for (const path of listFiles(paths.length > 0 ? paths : [STANDARD_INPUT], NOTE_EXTENSIONS)) {
    try {
      yield* readFileDocuments(path, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield error;
    }
  }
}

/** As `readDocuments`, for work that cannot leave a document out. */
export async function* readAllDocuments(paths: readonly string[], options?: ReadOptions): AsyncGenerator<Document> {
  for await (const document of readDocuments(paths, options)) {
    if (document instanceof InputError) throw document;
    yield document;
  }
}
