import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { analyze, type Analysis } from '../core/analyze';
import { conlluSentences, formatDocument } from '../core/tagging/conllu';
import { isConllu, readConllu } from '../host/conllu-files';
import { displayName, STANDARD_INPUT } from '../host/text-files';
import { loadAnalysisOptions } from './engine';
import { runFilter, type Render } from './filter';
import { formatOption, readsNotes, type CommonOptions } from './options';
import { analyzeChunk, chunksOf, retagged } from './tag-conllu';

interface TagOptions extends CommonOptions {
  readonly format: 'conllu' | 'text' | 'jsonl';
}

function formatTags(id: string | number, analysis: Analysis, format: TagOptions['format']): string {
  if (format === 'conllu') return formatDocument(id, conlluSentences(analysis));
  const sentences = analysis.sentences();
  if (format === 'jsonl') return `${JSON.stringify({ id, sentences, tokens: analysis.tokens() })}\n`;
  const lines = sentences.map((sentence) => analysis.tokens(sentence).map(({ text, tag }) => `${text}/${tag}`));
  return `${lines.map((words) => `${words.join(' ')}\n`).join('')}\n`;
}

export const renderTags: Render<TagOptions> = ({ id, text }, analysisOptions, { format }) =>
  formatTags(id, analyze(text, analysisOptions), format);

async function* tagConllu(path: string, options: TagOptions): AsyncGenerator<string> {
  const analysisOptions = await loadAnalysisOptions(options);
  for await (const chunk of chunksOf(readConllu(path, options.encoding))) {
    const analysis = analyzeChunk(chunk, analysisOptions);
    if (options.format === 'conllu') yield retagged(chunk, analysis.tokens());
    else yield formatTags(displayName(path), analysis, options.format);
  }
}

async function tag(inputs: readonly string[], options: TagOptions): Promise<void> {
  const keepsTokens = (path: string): boolean =>
    options.inputFormat ? options.inputFormat === 'conllu' : isConllu(path);
  const paths = inputs.length > 0 ? inputs : [STANDARD_INPUT];
  if (!paths.some(keepsTokens)) return runFilter(renderTags, inputs, options);
  for (const path of paths) {
    if (keepsTokens(path)) await pipeline(tagConllu(path, options), process.stdout, { end: false });
    else await runFilter(renderTags, [path], options);
  }
}

export const tagCommand = readsNotes(new Command('tag'), ['text', 'jsonl', 'conllu'])
  .description('give each token a Penn tag, a universal tag and a confidence; a .conllu input keeps its own tokens')
  .addOption(formatOption('conllu', 'text', 'jsonl'))
  .action(tag);
