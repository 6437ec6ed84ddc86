import type { ClassifierTables, StoredForm } from '../model/senses';
import { DIMENSIONS, VECTOR_SCALE } from '../model/vectors';
import { DENSE_SIZE, featureOf, Feature, type Context, type ContextVocabulary } from './context';

export type Classifier = NonNullable<StoredForm['classifier']>;

/** A stored sparse weight is this many times the real one. */
export const SPARSE_SCALE = 32;

function addSparse(tables: ClassifierTables, { from, to }: Classifier, feature: number, scores: number[]): void {
  const { features, featureSenses, featureWeights } = tables;
  let low = from;
  for (let high = to; low < high;) {
    const middle = (low + high) >>> 1;
    if (features[middle] < feature) low = middle + 1;
    else high = middle;
  }
  for (; low < to && features[low] === feature; low++) scores[featureSenses[low]] += featureWeights[low] / SPARSE_SCALE;
}

function dotRow(rows: Int8Array, start: number, vector: Float32Array, length: number): number {
  let even = 0;
  let odd = 0;
  for (let d = 0; d < length; d += 2) {
    even += rows[start + d] * vector[d];
    odd += rows[start + d + 1] * vector[d + 1];
  }
  return even + odd;
}

/** Turns scores into log probabilities, in place. */
export function logSoftmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  let sum = 0;
  for (const score of scores) sum += Math.exp(score - top);
  const logTotal = top + Math.log(sum);
  for (let i = 0; i < scores.length; i++) scores[i] -= logTotal;
  return scores;
}

/** The log probability of each of a short form's `count` cards, were they all equally common. */
export function classify(tables: ClassifierTables, classifier: Classifier, count: number, context: Context): number[] {
  const scores: number[] = [];
  for (let row = classifier.row; row < classifier.row + count; row++) {
    scores.push(
      tables.biases[row] + tables.denseScales[row] * dotRow(tables.dense, row * DENSE_SIZE, context.dense, DENSE_SIZE),
    );
  }
  for (const feature of context.sparse) addSparse(tables, classifier, feature, scores);
  return logSoftmax(scores);
}

/** The cosine of a direction and the words that go with a sense. */
export function profileSimilarity(profiles: Int8Array, row: number, direction: Float32Array): number {
  return dotRow(profiles, row * DIMENSIONS, direction, DIMENSIONS) / VECTOR_SCALE;
}

/** How far one nearby word pushes the classifier towards the card `best` and away from `rival`. */
export function wordPush(
  tables: ClassifierTables,
  classifier: Classifier,
  { vectors }: ContextVocabulary,
  [best, rival]: readonly [number, number],
  word: { readonly id: number; readonly share: number; readonly features: readonly Feature[] },
): number {
  const scores = new Array<number>(256).fill(0);
  for (const feature of word.features) addSparse(tables, classifier, featureOf(feature, word.id), scores);
  const vector = Float32Array.from(vectors.components.subarray(word.id * DIMENSIONS, (word.id + 1) * DIMENSIONS));
  const dense = (card: number): number => {
    const row = classifier.row + card;
    return (
      (word.share * tables.denseScales[row] * dotRow(tables.dense, row * DENSE_SIZE, vector, DIMENSIONS)) / VECTOR_SCALE
    );
  };
  return scores[best] + dense(best) - scores[rival] - dense(rival);
}
