import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { InputError } from '../../core/errors';
import { PART_NAMES, type PartName } from '../../core/model/model';
import { vectorsOf } from '../../core/model/vectors';
import { NOTE_EXTENSIONS } from '../../host/documents';
import { bundledModelFolder, openModel, writeModel } from '../../host/model-folder';
import { listFiles } from '../../host/text-files';
import { encodingOption, jobsOption } from '../options';
import { withProgress } from '../progress';
import { listTrainingFiles, type TrainingPaths } from './files';
import { namesStage } from './names';
import { trainParts } from './run';
import { sensesStage } from './senses';
import type { Stage } from './stage';
import { termsStage } from './terms';
import { adaptedTaggerStage, taggerStage } from './tagger';
import { vectorsStage } from './vectors';

interface TrainOptions extends TrainingPaths {
  readonly out: string;
  readonly model?: string;
  readonly only?: readonly PartName[];
  readonly cache?: string;
  readonly encoding?: string;
  readonly jobs: number;
  readonly deidentify: boolean;
}

const STAGES: readonly Stage[] = [vectorsStage, termsStage, sensesStage, taggerStage, adaptedTaggerStage, namesStage];

/** A vocabulary with fewer words than this lacks much of everyday English. */
const SMALL_VOCABULARY = 10_000;

function warnOfSmallVocabulary(folder: string): void {
  const { size } = vectorsOf(openModel(folder)).words;
  if (size >= SMALL_VOCABULARY) return;
  console.error(
    `Warning: this model knows only ${size} words, so it will expand and de-identify worse than the bundled one. ` +
      'Give it millions of words, or add your text to the bundled sources with --data.',
  );
}

async function train(options: TrainOptions): Promise<void> {
  const files = listTrainingFiles(options);
  const stages = STAGES.filter(
    (stage) => stage.sources(files).length > 0 && (options.only?.includes(stage.part) ?? true),
  );
  if (stages.length === 0) {
    const parts = options.only ? ` for ${options.only.join(', ')}` : '';
    throw new InputError(
      `nothing to learn from${parts}: give --notes (vectors), --cards (senses), --treebanks (tagger) or --data (all)`,
    );
  }
  const privateFiles = new Set(options.deidentify ? listFiles(options.notes ?? [], NOTE_EXTENSIONS) : []);
  const plan = { ...options, stages, files, privateFiles, base: options.model ?? bundledModelFolder() };
  writeModel(options.out, await withProgress((progress) => trainParts(plan, progress)));
  console.error(`Trained ${stages.map((stage) => stage.part).join(', ')}. The model is in ${options.out}`);
  if (stages.includes(vectorsStage)) warnOfSmallVocabulary(options.out);
}

export const trainCommand = new Command('train')
  .description('train a model folder; each part that has nothing to learn from is copied from the starting model')
  .requiredOption('-o, --out <dir>', 'the model folder to write')
  .option('--notes <paths...>', 'clinical notes: text or JSON Lines, gzipped or not')
  .option('--no-deidentify', 'learn from --notes as they are, identifiers and all')
  .option('--prose <paths...>', 'reference or research text, in the same formats')
  .option('--cards <paths...>', 'sense cards (default with --notes or --prose: the bundled ones)')
  .option('--examples <paths...>', 'notes with their senses marked, to calibrate on (default: the bundled ones)')
  .option('--lists <paths...>', 'abbreviation lists that confirm mined senses')
  .option('--treebanks <paths...>', 'tagged CoNLL-U')
  .option('--lexicons <paths...>', 'word, term and name lists')
  .option('--data <dir>', 'a data folder with all that the bundled model learns from')
  .option('--model <dir>', 'the model to start from (default: the bundled one)')
  .addOption(new Option('--only <parts...>', 'train these parts alone').choices(PART_NAMES))
  .option('--cache <dir>', 'keep each trained part here, and reuse it while its inputs stay the same')
  .addOption(jobsOption(availableParallelism()))
  .addOption(encodingOption())
  .action(train);
