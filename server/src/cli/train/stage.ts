import type { Tables } from '../../core/model/codec';
import type { Model, PartName } from '../../core/model/model';
import type { Corpus } from '../../learn/corpus';
import type { Progress } from '../../learn/progress';

/** The files to learn from, by kind. */
export interface TrainingFiles {
  readonly notes: readonly string[];
  readonly prose: readonly string[];
  readonly cards: readonly string[];
  readonly examples: readonly string[];
  readonly lists: readonly string[];
  readonly treebanks: readonly string[];
  readonly lexicons: readonly string[];
}

export interface StageContext {
  readonly files: TrainingFiles;
  /** The parts trained so far, over those of the model that training started from. */
  readonly model: Model;
  readonly encoding?: string;
  readonly jobs: number;
  readonly progress: Progress;
  readTexts(path: string): AsyncIterable<{ readonly text: string }>;
  /** The notes and prose, read on first use. */
  corpus(): Promise<Corpus>;
}

/** How one part of the model is made. */
export interface Stage {
  readonly part: PartName;
  /** The earlier parts that it reads: when one changes, a cached result is stale. */
  readonly builtOn: readonly PartName[];
  /** Recorded in the manifest. A change makes a cached result stale. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The files that it would learn from; none if the part is to be kept as it is. */
  sources(files: TrainingFiles): readonly string[];
  train(context: StageContext): Promise<Tables>;
}
