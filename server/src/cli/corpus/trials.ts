import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { pool } from 'workerpool';
import type { Tables } from '../../core/model/codec';
import { readTaggedSentences } from '../../host/conllu-files';
import { openModel } from '../../host/model-folder';
import { packagePath } from '../../host/package';
import { listFiles } from '../../host/text-files';
import { joinMultiWords, type TrialCorpus } from '../../learn/tagged-corpus/multi-words';
import { FOLD_UNITS, type SplitOptions } from '../../learn/tagged-corpus/splits';
import { TAGGER_NAMES, type Split, type TaggerName, type TrialResult } from '../../learn/tagged-corpus/trial';
import { encodingOption, formatOption, jobsOption, positiveInteger } from '../options';
import { withProgress } from '../progress';
import { seedOption } from './options';

export interface TrialOptions extends SplitOptions {
  readonly tagger: readonly TaggerName[];
  readonly multiWords?: boolean;
  readonly model?: string;
  readonly encoding?: string;
  readonly jobs: number;
  readonly format: 'text' | 'json';
}

/** What every thread is given once. */
export interface TrialData {
  readonly corpus: TrialCorpus;
  readonly tables: Tables;
}

function taggerNames(value: string): TaggerName[] {
  const names = TAGGER_NAMES.filter((name) => value.split(',').includes(name));
  if (names.length < new Set(value.split(',')).size)
    throw new InvalidArgumentError(`Choose from ${TAGGER_NAMES.join(', ')}.`);
  return names;
}

function foldCount(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) < 2) throw new InvalidArgumentError('Expected a whole number from 2.');
  return Number(value);
}

export function runsTrials(command: Command): Command {
  const taggers =
    'perceptron or tree, trained on the corpus alone; adapted, which is what `train` gives; or several, as perceptron,tree';
  return command
    .argument('<corpus...>', 'tagged CoNLL-U files, or folders of them')
    .addOption(new Option('--tagger <names>', taggers).argParser(taggerNames).default(['perceptron'], 'perceptron'))
    .option('--multi-words', 'make each multi-word term one token')
    .option('--folds <n>', 'how many parts to cut the corpus into; one is tested at a time', foldCount, 10)
    .addOption(new Option('--by <unit>', 'what a fold keeps together').choices(FOLD_UNITS).default('sentence'))
    .option('--runs <n>', 'how many seeded runs to average', positiveInteger, 3)
    .addOption(seedOption())
    .option('--model <dir>', 'the model that gives the dictionary, the terms and the tagger to adapt')
    .addOption(formatOption('text', 'json'))
    .addOption(jobsOption(availableParallelism()))
    .addOption(encodingOption());
}

export async function loadTrialData(paths: readonly string[], options: TrialOptions): Promise<TrialData> {
  const model = openModel(options.model);
  const sentences = await readTaggedSentences(listFiles(paths, ['conllu']), options.encoding);
  const corpus = options.multiWords ? joinMultiWords(sentences, model) : { sentences, multiWords: new Map() };
  return { corpus, tables: model('tagger') };
}

/** Trains and tests each tagger on each split. The results are by tagger, then grouped as the splits are. */
export async function runTrials(
  data: TrialData,
  groups: readonly Split[][],
  { tagger: taggers, jobs }: TrialOptions,
): Promise<TrialResult[][][]> {
  const threads = pool(packagePath('dist', 'trial.worker.js'), {
    maxWorkers: jobs,
    workerThreadOpts: { workerData: data },
  });
  const total = taggers.length * groups.flat().reduce((size, { train }) => size + train.length, 0);
  let done = 0;
  try {
    return await withProgress((progress) => {
      progress('training and testing', 0);
      const run = async (tagger: TaggerName, split: Split): Promise<TrialResult> => {
        const result = (await threads.exec('runTrial', [{ ...split, tagger }])) as TrialResult;
        progress('training and testing', (done += split.train.length) / total);
        return result;
      };
      const runGroup = (tagger: TaggerName, splits: Split[]): Promise<TrialResult[]> =>
        Promise.all(splits.map((split) => run(tagger, split)));
      return Promise.all(taggers.map((tagger) => Promise.all(groups.map((splits) => runGroup(tagger, splits)))));
    });
  } finally {
    await threads.terminate(true);
  }
}
