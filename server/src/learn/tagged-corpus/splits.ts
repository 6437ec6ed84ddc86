import { InputError } from '../../core/errors';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { seededRandom, shuffle } from '../random';
import type { Split } from './trial';

export const FOLD_UNITS = ['sentence', 'document'] as const;

export interface SplitOptions {
  readonly folds: number;
  readonly by: (typeof FOLD_UNITS)[number];
  readonly runs: number;
  readonly seed: number;
}

export const tokenCount = (sentences: readonly TaggedSentence[]): number =>
  sentences.reduce((count, { tokens }) => count + tokens.length, 0);

function unitsOf(corpus: readonly TaggedSentence[], { folds, by }: SplitOptions): number[][] {
  const units = new Map<number, number[]>();
  corpus.forEach(({ document }, place) => {
    const key = by === 'document' ? document : place;
    if (!units.get(key)?.push(place)) units.set(key, [place]);
  });
  if (units.size < folds) {
    const hint = by === 'document' ? '; a "# newdoc" comment starts a document' : '';
    throw new InputError(`${folds} folds need ${folds} ${by}s, and the corpus has ${units.size}${hint}`);
  }
  return [...units.values()];
}

/** For each run, a split for each fold. Within a run, every sentence is tested once. */
export function crossValidationSplits(corpus: readonly TaggedSentence[], options: SplitOptions): Split[][] {
  const units = unitsOf(corpus, options);
  return Array.from({ length: options.runs }, (_, run) => {
    const seed = options.seed + run;
    const order = shuffle([...units], seededRandom(seed));
    return Array.from({ length: options.folds }, (_, fold) => ({
      seed,
      train: order.filter((_, i) => i % options.folds !== fold).flat(),
      test: order.filter((_, i) => i % options.folds === fold).flat(),
    }));
  });
}

/**
 * For each size of training set, a split for each run. A run holds out one fold, and its training sets are the first
 * sentences of the rest. The last size is all of the rest.
 */
export function curveSplits(corpus: readonly TaggedSentence[], options: SplitOptions, step: number): Split[][] {
  const runs = crossValidationSplits(corpus, options).map(([split]) => {
    let count = 0;
    return { split, ends: split.train.map((place) => (count += corpus[place].tokens.length)) };
  });
  const smallest = Math.min(...runs.map(({ ends }) => ends[ends.length - 1]));
  // A step that all but reaches the end would repeat the last point.
  const steps = Math.max(0, Math.floor(smallest / step - 0.25));
  const partial = Array.from({ length: steps }, (_, i) =>
    runs.map(({ split, ends }) => ({
      ...split,
      train: split.train.slice(0, ends.findIndex((end) => end >= (i + 1) * step) + 1),
    })),
  );
  return [...partial, runs.map(({ split }) => split)];
}
