import { Command } from 'commander';
import { analyze, passageByPassage, type Analysis, type AnalysisOptions } from '../core/analyze';
import { conlluSentences, formatDocument } from '../core/tagging/conllu';
import type { Span } from '../core/text/span';
import { isConllu, readConllu } from '../host/conllu-files';
import { displayName } from '../host/text-files';
import { runFilter } from './filter';
import { jsonLine, textBlock, textOf, type Output } from './formats';
import { formatOption, filtersNotes, type FilterOptions } from './options';
import type { Filter, FilteredDocument } from './render';
import { analyzeChunk, chunksOf, retagged } from './tag-conllu';

interface TagOptions extends FilterOptions {
  readonly format: 'conllu' | 'text' | 'jsonl';
}

/** Comments, then a first row of ten columns. Its rows would otherwise be tagged as if they were a note. */
const CONLLU_START = /^\ufeff?(?:#.*\r?\n)*1(?:-\d+)?(?:\t[^\t\n]+){9}(?:\n|$)/;

function formatTags(
  document: Omit<FilteredDocument, 'text' | 'place'>,
  analysis: Analysis,
  format: TagOptions['format'],
): Output {
  if (format === 'conllu') return formatDocument(document.id, conlluSentences(analysis));
  if (format === 'jsonl') {
    const { sentences, tokens } = analysis;
    return jsonLine(document, {
      sentences: passageByPassage(analysis, sentences),
      tokens: passageByPassage(analysis, tokens),
    });
  }
  const lineOf = (sentence: Span): string =>
    `${analysis
      .tokens(sentence)
      .map(({ text, tag }) => `${text}/${tag}`)
      .join(' ')}\n`;
  return textBlock(document, analysis.sentences().map(lineOf).join(''));
}

async function* tagConllu(
  path: string,
  isAlone: boolean,
  analysisOptions: AnalysisOptions,
  options: TagOptions,
): AsyncGenerator<string> {
  for await (const chunk of chunksOf(readConllu(path, options.encoding))) {
    const analysis = analyzeChunk(chunk, analysisOptions);
    if (options.format === 'conllu') yield retagged(chunk, analysis.tokens());
    else yield textOf(formatTags({ id: displayName(path), hasNumericId: false, isAlone }, analysis, options.format));
  }
}

export const tagFilter: Filter<TagOptions> = {
  name: 'tag',
  objection: ({ text }) =>
    CONLLU_START.test(text.slice(0, 5000))
      ? 'this looks like CoNLL-U; give --input-format conllu, or text if it is not'
      : undefined,
  render: (document, analysisOptions, { format }) =>
    formatTags(document, analyze(document.text, analysisOptions), format),
  renderFile(path, isAlone, analysisOptions, options) {
    const keepsTokens = options.inputFormat ? options.inputFormat === 'conllu' : isConllu(path);
    return keepsTokens ? tagConllu(path, isAlone, analysisOptions, options) : undefined;
  },
};

export const tagCommand = filtersNotes(new Command('tag'), ['text', 'jsonl', 'conllu'])
  .description('give each token a Penn tag, a universal tag and a confidence; a .conllu input keeps its own tokens')
  .addOption(formatOption('conllu', 'text', 'jsonl'))
  .action((inputs: string[], options: TagOptions) => runFilter(tagFilter, inputs, options));
