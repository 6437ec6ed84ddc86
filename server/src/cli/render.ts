import { createHash } from 'node:crypto';
import type { AnalysisOptions } from '../core/analyze';
import { describeError, InputError } from '../core/errors';
import { MAX_DOCUMENT_TOKENS } from '../core/limits';
import { redactions } from '../core/privacy/find';
import { cleanLabel } from '../core/privacy/labels';
import type { Identifier } from '../core/privacy/identifier';
import { applyEdits } from '../core/text/edits';
import { splitPassages } from '../core/text/passages';
import { tokenize } from '../core/text/tokens';
import { parseEntry, type Document, type Entry } from '../host/documents';
import { encodeText } from '../host/encodings';
import type { FilterOptions } from './options';

export interface FilteredDocument extends Document {
  /** Whether it is a text file and the only input, so that its output needs no heading. */
  readonly isAlone: boolean;
}

/** In pieces where the whole might be longer than a string can be. */
export type Output = string | string[];

/** A command that turns each document into its output, whatever came before it. */
export interface Filter<Options extends FilterOptions> {
  /** How a worker thread finds it. */
  readonly name: string;
  /** Whether its text format is the note itself, edited. A note on its own then keeps its encoding. */
  readonly editsNote?: boolean;
  render(document: FilteredDocument, analysisOptions: AnalysisOptions, options: Options): Output;
  /** The output for a file that the command reads in a way of its own. */
  renderFile?(
    path: string,
    isAlone: boolean,
    analysisOptions: AnalysisOptions,
    options: Options,
  ): AsyncIterable<string> | undefined;
}

export interface Batch {
  readonly entries: readonly Entry[];
  readonly isOnlyFile: boolean;
  readonly format: string;
}

export interface Rendered {
  readonly output: Uint8Array;
  readonly documents: number;
  readonly faults: readonly string[];
}

/** An id on one line, with nothing that a terminal would obey. */
export const printable = (id: string): string => id.replace(/\p{Cc}/gu, ' ');

const ITEMS_PER_PIECE = 20_000;

/** A document's line of JSON Lines. */
export function jsonLine({ id, hasNumericId }: Pick<Document, 'id' | 'hasNumericId'>, fields: object): Output {
  const pieces = [`{"id":${hasNumericId ? id : JSON.stringify(id)}`];
  for (const [name, value] of Object.entries(fields)) {
    if (!Array.isArray(value) || value.length <= ITEMS_PER_PIECE) {
      pieces.push(`,"${name}":`, JSON.stringify(value));
      continue;
    }
    for (let from = 0; from < value.length; from += ITEMS_PER_PIECE) {
      pieces.push(
        from === 0 ? `,"${name}":[` : ',',
        JSON.stringify(value.slice(from, from + ITEMS_PER_PIECE)).slice(1, -1),
      );
    }
    pieces.push(']');
  }
  pieces.push('}\n');
  return pieces;
}

/** A document's text. Among others, it gets a heading as `head` would write it. */
export function textBlock({ id, isAlone }: Pick<FilteredDocument, 'id' | 'isAlone'>, text: string): string {
  if (isAlone) return text;
  const ending = text === '' || text.endsWith('\n') ? '' : '\n';
  return `==> ${printable(id)} <==\n${text.replace(/^\ufeff/, '')}${ending}\n`;
}

/**
 * A file is often named after its patient, and a row's id may be the record number. Such ids would all come out alike,
 * so a checksum tells them apart. It is of the de-identified text, so it gives away nothing that was removed.
 */
export function withCleanId(
  document: FilteredDocument,
  identifiers: readonly Identifier[],
  options: AnalysisOptions,
): FilteredDocument {
  const id = cleanLabel(document.id, document.text, identifiers, options);
  if (id === document.id) return document;
  const cleanText = applyEdits(document.text, redactions(identifiers));
  const checksum = createHash('sha256').update(cleanText).digest('hex').slice(0, 12);
  return { ...document, id: `${id}#${checksum}`, hasNumericId: false };
}

/** Memory goes by tokens, and a document of nothing but punctuation has five times a note's. */
function hasTooManyTokens(text: string): boolean {
  if (text.length <= MAX_DOCUMENT_TOKENS) return false;
  let count = 0;
  return splitPassages(text).some(
    ({ start, end }) => (count += tokenize(text.slice(start, end)).length) > MAX_DOCUMENT_TOKENS,
  );
}

/** A bad document becomes a fault, and the rest go on. A damaged model would spoil them all, so its error is thrown. */
export function renderBatch<Options extends FilterOptions>(
  filter: Filter<Options>,
  { entries, isOnlyFile, format }: Batch,
  analysisOptions: AnalysisOptions,
  commandOptions: Options,
): Rendered {
  const options = { ...commandOptions, format };
  const outputs: Uint8Array[][] = [];
  const faults: string[] = [];
  for (const entry of entries) {
    const document = parseEntry(entry);
    if (document instanceof InputError) {
      faults.push(document.message);
      continue;
    }
    if (hasTooManyTokens(document.text)) {
      faults.push(
        `${document.place}: more than the limit of ${MAX_DOCUMENT_TOKENS / 1e6} million tokens for one document`,
      );
      continue;
    }
    const isAlone = isOnlyFile && entry.kind === 'text';
    const encoding = isAlone && filter.editsNote && format === 'text' ? entry.encoding : 'utf-8';
    try {
      const output = filter.render({ ...document, isAlone }, analysisOptions, options);
      const encoded = [output].flat().map((piece) => encodeText(piece, encoding));
      if (encoded.every((bytes) => bytes !== undefined)) outputs.push(encoded);
      else faults.push(`${document.place}: the result has a character that ${encoding} lacks; use --format jsonl`);
    } catch (error) {
      if (error instanceof InputError) throw error;
      faults.push(`${document.place}: ${describeError(error)}`);
    }
  }
  return { output: Buffer.concat(outputs.flat()), documents: outputs.length, faults };
}
