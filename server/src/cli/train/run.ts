import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeTables, encodeTables, type Tables } from '../../core/model/codec';
import { MODEL_FORMAT, PART_NAMES, type Model, type PartName } from '../../core/model/model';
import { onFile } from '../../host/file-errors';
import { openModel, readManifest, readPart, type TrainedPart } from '../../host/model-folder';
import { buildCorpus, type Corpus, type TextSource } from '../../learn/corpus';
import type { Progress } from '../../learn/progress';
import type { Stage, StageContext, TrainingFiles } from './stage';
import { readTrainingTexts } from './texts';

export interface TrainingPlan {
  readonly stages: readonly Stage[];
  readonly files: TrainingFiles;
  /** The files that are de-identified, by the bundled model, as they are read. */
  readonly privateFiles: ReadonlySet<string>;
  /** The model folder that gives every part that no stage makes. */
  readonly base: string;
  readonly cache?: string;
  readonly encoding?: string;
  readonly jobs: number;
}

function* textSources(
  files: TrainingFiles,
  readTexts: StageContext['readTexts'],
  progress: Progress,
): Generator<TextSource> {
  const total = files.notes.length + files.prose.length;
  let done = 0;
  for (const genre of ['notes', 'prose'] as const) {
    for (const path of files[genre]) {
      progress('reading the corpus', done++ / total);
      yield { genre, texts: readTexts(path) };
    }
  }
}

function cacheKey(stage: Stage, { files, model, encoding }: StageContext, { privateFiles }: TrainingPlan): string {
  const hash = createHash('sha256').update(JSON.stringify([MODEL_FORMAT, stage.settings, encoding]));
  for (const path of stage.sources(files)) {
    const kinds = Object.entries(files).filter(([, paths]) => paths.includes(path));
    hash
      .update(`${kinds.map(([kind]) => kind).join()} ${basename(path)} ${privateFiles.has(path)}`)
      .update(onFile(path, () => readFileSync(path)));
  }
  for (const part of stage.builtOn) hash.update(encodeTables(model(part)));
  return hash.digest('hex').slice(0, 24);
}

async function trainOrReuse(stage: Stage, context: StageContext, plan: TrainingPlan): Promise<Tables> {
  const { cache } = plan;
  if (!cache) return stage.train(context);
  const path = join(cache, `${stage.part}-${cacheKey(stage, context, plan)}.bin`);
  if (existsSync(path)) {
    context.progress(`${stage.part}: from the cache`, 1);
    return decodeTables(onFile(path, () => readFileSync(path)));
  }
  const tables = await stage.train(context);
  onFile(cache, () => {
    mkdirSync(cache, { recursive: true });
    writeFileSync(`${path}.partial`, encodeTables(tables));
    renameSync(`${path}.partial`, path);
  });
  return tables;
}

/** Every part of the new model: trained where a stage has files to learn from, and otherwise the base model's. */
export async function trainParts(plan: TrainingPlan, progress: Progress): Promise<Map<PartName, TrainedPart>> {
  const { files, base, encoding, jobs } = plan;
  const trained = new Map<PartName, TrainedPart>();
  const partOf = (name: PartName): TrainedPart => {
    const part = trained.get(name) ?? readPart(base, readManifest(base), name);
    trained.set(name, part);
    return part;
  };
  const deidentifier = plan.privateFiles.size > 0 ? openModel() : undefined;
  const readTexts: StageContext['readTexts'] = (path) =>
    readTrainingTexts(path, encoding, plan.privateFiles.has(path) ? deidentifier : undefined);
  let corpus: Promise<Corpus> | undefined;
  for (const stage of plan.stages) {
    // A model of its own for each stage, since what is built from a model is kept.
    const model: Model = (name) => partOf(name).tables;
    const context: StageContext = {
      ...{ files, model, encoding, jobs, progress, readTexts },
      corpus: () => (corpus ??= buildCorpus(textSources(files, readTexts, progress))),
    };
    const tables = await trainOrReuse(stage, context, plan);
    const adapted = stage.builtOn.includes(stage.part) ? partOf(stage.part) : undefined;
    // A note's file is often named after its patient.
    const sources = stage
      .sources(files)
      .map((path) => (plan.privateFiles.has(path) ? 'private notes' : basename(path)));
    trained.set(stage.part, {
      tables,
      sources: [...new Set([...(adapted?.sources ?? []), ...sources])],
      settings: stage.settings,
    });
  }
  const kept = existsSync(join(base, 'manifest.json')) ? readManifest(base).parts : {};
  // The senses name words by their number among the vectors, so over other vectors they would rank at random.
  const made = plan.stages.map((stage) => stage.part);
  const isKept = (name: PartName): boolean => name in kept && !(name === 'senses' && made.includes('vectors'));
  return new Map(PART_NAMES.filter((name) => made.includes(name) || isKept(name)).map((name) => [name, partOf(name)]));
}
