import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { preparedLines, preparedSentences } from '../core/prepare/formats';
import { prepare, type PreparationSteps } from '../core/prepare/prepare';
import { formatDocument } from '../core/tagging/conllu';
import { withCleanId } from './clean-id';
import { runFilter } from './filter';
import { inRuns, jsonLine, textBlock } from './formats';
import { filtersNotes, formatLikeInputOption, type FilterOptions } from './options';
import type { Filter } from './render';

type PrepareOptions = FilterOptions & PreparationSteps;

/** A corpus is long work, but each further thread costs about 170 MB. */
const DEFAULT_JOBS = Math.min(2, availableParallelism());

export const prepareFilter: Filter<PrepareOptions> = {
  name: 'prepare',
  render(original, analysisOptions, options) {
    const prepared = prepare(original.text, analysisOptions, options);
    const document = options.deidentify ? withCleanId(original, prepared.identifiers, analysisOptions) : original;
    if (options.format === 'conllu') return formatDocument(document.id, preparedSentences(prepared));
    if (options.format !== 'jsonl') return textBlock(document, preparedLines(prepared));
    const { text, identifiers, sentences, tokens, terms } = prepared;
    return jsonLine(document, {
      text,
      identifiers: inRuns(identifiers),
      sentences: inRuns(sentences),
      tokens: inRuns(tokens),
      terms: inRuns(terms),
    });
  },
};

export const prepareCommand = filtersNotes(new Command('prepare'), undefined, DEFAULT_JOBS)
  .description('make a corpus regular: split, de-identify, expand, join multi-word terms and tag')
  .addOption(formatLikeInputOption('conllu'))
  .option('--no-sentences', 'take each line as a sentence, with its words parted by white space')
  .option('--no-deidentify', 'keep names, dates and other identifiers')
  .option('--no-expand', 'keep abbreviations and symbols')
  .option('--no-terms', 'find no terms or concepts')
  .option('--no-tags', 'give no parts of speech')
  .option('--units', 'expand units of measure too')
  .action((inputs: string[], options: PrepareOptions) => runFilter(prepareFilter, inputs, options));
