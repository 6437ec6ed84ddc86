import type { Model } from '../model/model';
import type { StoredSense } from '../model/senses';
import { dot, phraseVector, vectorsOf } from '../model/vectors';

/** A ranker to compare with. It gives a short form the same sense everywhere. */
export interface Baseline {
  readonly name: 'rating' | 'formula';
  /** The model whose word vectors the formula uses. */
  readonly model: Model;
}

const LAMBDA = 0.2;

/** Each sense's share of the ratings; or, for the formula of Liu et al. (2015), that mixed with its similarity. */
export function baselineScores(
  { name, model }: Baseline,
  shortForm: string,
  senses: readonly Pick<StoredSense, 'expansion' | 'rating'>[],
): number[] {
  const total = senses.reduce((sum, sense) => sum + sense.rating, 0) || 1;
  if (name === 'rating') return senses.map((sense) => sense.rating / total);
  const vectors = vectorsOf(model);
  const own = phraseVector(vectors, shortForm);
  return senses.map(
    ({ rating, expansion }) => (LAMBDA * rating) / total + (1 - LAMBDA) * dot(own, phraseVector(vectors, expansion)),
  );
}
