import { once } from 'node:events';
import type { AnalysisOptions } from '../core/analyze';
import { InputError } from '../core/errors';
import { readDocuments, type Document } from '../host/documents';
import { loadAnalysisOptions } from './engine';
import type { CommonOptions } from './options';

/** Turns one document into its output, whatever came before it. */
export type Render<Options> = (document: Document, analysisOptions: AnalysisOptions, options: Options) => string;

/** Writes each document's output to standard output, in order. A bad document is reported, and the rest go on. */
export async function runFilter<Options extends CommonOptions>(
  render: Render<Options>,
  inputs: readonly string[],
  options: Options,
): Promise<void> {
  const analysisOptions = await loadAnalysisOptions(options);
  for await (const document of readDocuments(inputs, options)) {
    if (document instanceof InputError) {
      console.error(`longhand: ${document.message}`);
      process.exitCode = 1;
    } else if (!process.stdout.write(render(document, analysisOptions, options))) {
      await once(process.stdout, 'drain');
    }
  }
}
