import { Command } from 'commander';
import { InputError } from '../../core/errors';
import { segment } from '../../core/text/segment';
import { Shape, wordOf, type Word } from '../../core/text/words';
import { isConllu, readConllu } from '../../host/conllu-files';
import { NOTE_EXTENSIONS, readAllDocuments } from '../../host/documents';
import { listFiles, STANDARD_INPUT } from '../../host/text-files';
import { trigramGrowth } from '../../learn/tagged-corpus/trigrams';
import { encodingOption, formatOption, positiveInteger } from '../options';
import { withProgress } from '../progress';
import { chartOption } from './options';
import { count, percent, saveChart, table } from './report';

interface TrigramOptions {
  readonly step?: number;
  readonly chart?: string;
  readonly encoding?: string;
  readonly format: 'text' | 'json';
}

async function* sentencesOf(path: string, encoding?: string): AsyncGenerator<Word[]> {
  if (isConllu(path)) {
    for await (const { words } of readConllu(path, encoding)) yield words.map(({ form }) => wordOf(form));
    return;
  }
  for await (const { text } of readAllDocuments([path], { encoding })) {
    const { tokens, sentences } = segment(text);
    for (const { first, limit } of sentences) yield tokens.slice(first, limit).map(({ word }) => word);
  }
}

/** Each sentence's words as numbers, without punctuation or letter case. */
function readNumbered(paths: readonly string[], encoding?: string): Promise<number[][]> {
  const numbers = new Map<string, number>();
  const numberOf = ({ lower }: Word): number => numbers.get(lower) ?? numbers.set(lower, numbers.size).size - 1;
  return withProgress(async (progress) => {
    const sentences: number[][] = [];
    for (const [index, path] of paths.entries()) {
      progress('reading', index / paths.length);
      for await (const words of sentencesOf(path, encoding)) {
        sentences.push(words.filter(({ shape }) => shape !== Shape.Symbol).map(numberOf));
      }
    }
    return sentences;
  });
}

async function trigrams(inputs: readonly string[], { step, chart, encoding, format }: TrigramOptions): Promise<void> {
  const paths = listFiles(inputs.length > 0 ? inputs : [STANDARD_INPUT], [...NOTE_EXTENSIONS, 'conllu']);
  const points = trigramGrowth(await readNumbered(paths, encoding), step).map((point) => ({
    ...point,
    ofDistinct: (100 * point.once) / point.distinct,
    ofAll: (100 * point.once) / point.trigrams,
  }));
  if (points.length === 0) throw new InputError('too little text: no sentence has three words');
  const header = ['Words', 'Trigrams', 'Distinct', 'Seen once', 'Of distinct', 'Of all'];
  const rows = points.map((point) => [
    ...[point.words, point.trigrams, point.distinct, point.once].map(count),
    ...[point.ofDistinct, point.ofAll].map(percent),
  ]);
  console.log(format === 'json' ? JSON.stringify({ points }) : table(header, rows));
  if (!chart) return;
  await saveChart(chart, {
    title: 'Word trigrams that occur once, as the text grows',
    x: 'Words',
    y: 'Seen once (%)',
    lines: [
      { name: 'of distinct trigrams', group: 0, points: points.map(({ words, ofDistinct }) => [words, ofDistinct]) },
      { name: 'of all occurrences', group: 1, points: points.map(({ words, ofAll }) => [words, ofAll]) },
    ],
  });
}

export const trigramsCommand = new Command('trigrams')
  .description('measure the share of word trigrams that occur once, as the text grows')
  .argument('[inputs...]', 'notes or CoNLL-U: files or folders (default: standard input)')
  .option('--step <words>', 'how much the text grows at a time (default: to give up to 20 rows)', positiveInteger)
  .addOption(chartOption())
  .addOption(formatOption('text', 'json'))
  .addOption(encodingOption())
  .action(trigrams);
