import { Command, Option } from 'commander';
import { analyze } from '../core/analyze';
import { InputError } from '../core/errors';
import { parseJsonLine } from '../host/documents';
import { openModel } from '../host/model-folder';
import { displayName, listFiles, readLines } from '../host/text-files';
import { figuresOf, judge, type Figures } from '../learn/evaluation/abbreviations';
import { parseLabelledNote, type LabelledNote } from '../learn/evaluation/labels';
import { loadAnalysisOptions } from './engine';
import { encodingOption, formatOption, type CommonOptions } from './options';

const RANKERS = ['rating', 'formula', 'context'] as const;
type Ranker = (typeof RANKERS)[number];

interface EvaluateOptions extends CommonOptions {
  readonly vectors?: string;
  readonly ranker: readonly Ranker[];
  readonly format: 'text' | 'jsonl';
}

async function readLabelled(path: string, encoding: string | undefined): Promise<LabelledNote[]> {
  const notes: LabelledNote[] = [];
  for await (const { text, number } of readLines(path, encoding)) {
    const place = `${displayName(path)}:${number}`;
    if (text.trim() !== '') notes.push(parseLabelledNote(parseJsonLine(text, place), place));
  }
  if (notes.length === 0) throw new InputError(`${displayName(path)}: the file holds no labelled note`);
  return notes;
}

function table(file: string, columns: readonly (readonly [Ranker, Figures])[]): string {
  const row = (name: string, cells: readonly string[]): string =>
    `  ${name.padEnd(18)}${cells.map((cell) => cell.padStart(9)).join('')}\n`;
  const { labels, ...percentages } = columns[0][1];
  const rows = (Object.keys(percentages) as (keyof Figures)[]).map((name) =>
    row(
      name,
      columns.map(([, figures]) => figures[name]?.toFixed(1) ?? '-'),
    ),
  );
  return `${file}: ${labels} labels\n${row(
    '%',
    columns.map(([ranker]) => ranker),
  )}${rows.join('')}`;
}

async function evaluate(inputs: string[], options: EvaluateOptions): Promise<void> {
  // A dictionary that merely lies nearby must not change a score.
  const analysisOptions = await loadAnalysisOptions({ ...options, dictionary: options.dictionary ?? false });
  const model = options.vectors ? openModel(options.vectors) : analysisOptions.model;
  for (const path of listFiles(inputs, ['jsonl'])) {
    const file = displayName(path);
    const notes = await readLabelled(path, options.encoding);
    const columns = options.ranker.map((ranker) => {
      const baseline = ranker === 'context' ? undefined : { name: ranker, model };
      const judgements = notes.flatMap((note) =>
        judge(note, analyze(note.text, { ...analysisOptions, baseline }).abbreviations()),
      );
      return [ranker, figuresOf(judgements)] as const;
    });
    const lines = columns.map(([ranker, figures]) => `${JSON.stringify({ file, ranker, ...figures })}\n`);
    process.stdout.write(options.format === 'jsonl' ? lines.join('') : table(file, columns));
  }
}

export const evaluateCommand = new Command('evaluate')
  .description("score a model's expansions against labelled notes, compare rankers and split the errors by cause")
  .argument('<labelled...>', 'JSON Lines of {"text", "abbreviations": [{"start", "end", "accept": [wordings]}]}')
  .addOption(new Option('--ranker <names...>', 'the rankers to compare').choices(RANKERS).default(RANKERS, 'all'))
  .addOption(formatOption('text', 'jsonl'))
  .option('--dictionary <file>', 'a site dictionary')
  .option('--model <dir>', 'a model folder, in place of the bundled one')
  .option('--vectors <dir>', "a model folder whose word vectors the formula uses, in place of the model's")
  .addOption(encodingOption())
  .action(evaluate);
