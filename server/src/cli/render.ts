import type { AnalysisOptions } from '../core/analyze';
import { describeError, InputError } from '../core/errors';
import { MAX_DOCUMENT_TOKENS } from '../core/limits';
import { splitPassages } from '../core/text/passages';
import { tokenize } from '../core/text/tokens';
import { parseEntry, type Document, type Entry } from '../host/documents';
import { encodeText } from '../host/encodings';
import { textOf, type Output } from './formats';
import type { FilterOptions } from './options';
import { OutputBlocks } from './output-blocks';

export interface FilteredDocument extends Document {
  /** Whether it is a text file and the only input, so that its output needs no heading. */
  readonly isAlone: boolean;
}

/** A command that turns each document into its output, whatever came before it. */
export interface Filter<Options extends FilterOptions> {
  /** How a worker thread finds it. */
  readonly name: string;
  /** Whether its text format is the note itself, edited. A note on its own then keeps its encoding. */
  readonly editsNote?: boolean;
  /** Why a text file is not to be taken for a note, unless `--input-format` says that it is one. */
  objection?(document: Document): string | undefined;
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
  /** Each block has a buffer of its own, so that a thread can hand it over without a copy. */
  readonly output: readonly Uint8Array[];
  readonly documents: number;
  readonly faults: readonly string[];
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
  const blocks = new OutputBlocks();
  const faults: string[] = [];
  for (const entry of entries) {
    const document = parseEntry(entry);
    if (document instanceof InputError) {
      faults.push(document.message);
      continue;
    }
    const refusal = hasTooManyTokens(document.text)
      ? `more than the limit of ${MAX_DOCUMENT_TOKENS / 1e6} million tokens for one document`
      : entry.kind === 'text' && !options.inputFormat && filter.objection?.(document);
    if (refusal) {
      faults.push(`${document.place}: ${refusal}`);
      continue;
    }
    const isAlone = isOnlyFile && entry.kind === 'text';
    const encoding = isAlone && filter.editsNote && format === 'text' ? entry.encoding : 'utf-8';
    try {
      const output = filter.render({ ...document, isAlone }, analysisOptions, options);
      if (encoding === 'utf-8') {
        blocks.add(output);
      } else {
        const bytes = encodeText(textOf(output), encoding);
        // Such a note is the only input.
        if (bytes) return { output: [new Uint8Array(bytes)], documents: 1, faults };
        faults.push(`${document.place}: the result has a character that ${encoding} lacks; use --format jsonl`);
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      faults.push(`${document.place}: ${describeError(error)}`);
    }
  }
  return { output: blocks.blocks(), documents: entries.length - faults.length, faults };
}
