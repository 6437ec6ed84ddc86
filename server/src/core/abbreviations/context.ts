import { perModel } from '../model/model';
import { addVector, DIMENSIONS, normalize, vectorsOf, type Vectors } from '../model/vectors';
import { likelyWordOf } from '../terms/misspellings';
import { perWord, type Word } from '../text/words';

/** A place in a run of vocabulary ids, where -1 is an unknown word: `from` up to `to` is the short form itself. */
export interface Slot {
  readonly ids: ArrayLike<number>;
  readonly from: number;
  readonly to: number;
}

/** What the classifier sees of a slot. Training and analysis both get it from `readContext`. */
export interface Context {
  /** The direction of the nearby words, then the vectors of the word before and the word after. */
  readonly dense: Float32Array;
  readonly sparse: number[];
  /** The nearby words, and the weight of each in the first part of `dense`. */
  readonly words: number[];
  readonly weights: number[];
  /** From 0 to 1, how much there is to go by: a word or two neither suit nor contradict a sense. */
  fullness: number;
}

export const DENSE_SIZE = 3 * DIMENSIONS;

/** How many words on each side are read. */
export const CONTEXT_REACH = 10;
/** The most tokens that are looked at on each side, punctuation included. */
export const MAX_SIDE = 3 * CONTEXT_REACH;
const BAG_REACH = 8;
const NEIGHBOUR_SCALE = 0.6;
/** What lies beyond a comma counts for less, and beyond the end of the sentence for less again. */
const NEXT_CLAUSE_WEIGHT = 0.45;
const NEXT_SENTENCE_WEIGHT = 0.4;
const CLAUSE_REACH = 4;
/** A word this frequent has half the weight of a rare one. */
const HALF_WEIGHT_FREQUENCY = 1e-3;

/** About five telling words. */
const FULL_WEIGHT = 3;
const LEAST_TOPIC_WEIGHT = 0.75;

export const enum Feature {
  Nearby,
  TokenBefore,
  TokenAfter,
  WordBefore,
  WordAfter,
  PairBefore,
  PairAfter,
  InClause,
}

const enum Role {
  NotYetKnown,
  Word,
  Number,
  Punctuation,
  ClauseEnd,
}

/** Stands for every number in the features of the next words. */
const ANY_NUMBER = -2;

export const featureOf = (feature: Feature, value: number): number => (value << 3) | feature;
const pairOf = (near: number, far: number): number =>
  (Math.imul(near + 3, 0x9e3779b1) ^ Math.imul(far + 3, 0x85ebca6b)) >> 3;

export interface ContextVocabulary {
  readonly vectors: Vectors;
  /** The id of the full stop, which also stands for the edge of a sentence or text. */
  readonly stop: number;
  /** A word's id, or its likely word's if it is misspelled. */
  idOf(word: Word): number;
  isPunctuation(id: number): boolean;
  endsClause(id: number): boolean;
  isNumber(id: number): boolean;
  weightOf(id: number): number;
}

export const contextVocabularyOf = perModel((model): ContextVocabulary => {
  const vectors = vectorsOf(model);
  const likelyWord = likelyWordOf(model);
  const { total } = vectors.counts;
  const halfWeightCount = HALF_WEIGHT_FREQUENCY * total.reduce((sum, count) => sum + count, 0);
  const roles = new Uint8Array(total.length);
  const findRole = (key: string): Role =>
    /^[,;]$/.test(key)
      ? Role.ClauseEnd
      : /^[.:()[\]"'/*!?-]+$/.test(key)
        ? Role.Punctuation
        : /^[0.,]+$/.test(key)
          ? Role.Number
          : Role.Word;
  const roleOf = (id: number): Role => (id < 0 ? Role.Word : (roles[id] ||= findRole(vectors.words.at(id))));
  return {
    vectors,
    stop: vectors.words.indexOf('.'),
    idOf: perWord((word) => vectors.idOf(likelyWord(word))),
    isPunctuation: (id) => roleOf(id) >= Role.Punctuation,
    endsClause: (id) => roleOf(id) === Role.ClauseEnd,
    isNumber: (id) => roleOf(id) === Role.Number,
    weightOf: (id) => halfWeightCount / (halfWeightCount + total[id]),
  };
});

export function emptyContext(): Context {
  return { dense: new Float32Array(DENSE_SIZE), sparse: [], words: [], weights: [], fullness: 0 };
}

function readSide(
  context: Context,
  vocabulary: ContextVocabulary,
  ids: ArrayLike<number>,
  start: number,
  step: -1 | 1,
): void {
  const { dense, sparse, words, weights } = context;
  const { vectors, stop } = vocabulary;
  const side = step < 0 ? 0 : 1;
  sparse.push(featureOf(Feature.TokenBefore + side, ids[start] ?? stop));
  let distance = 0;
  let nearest = -1;
  let nearness = 1;
  for (let at = start; distance < CONTEXT_REACH && Math.abs(at - start) < MAX_SIDE; at += step) {
    if (at < 0 || at >= ids.length) break;
    const id = ids[at];
    if (id === stop) nearness = NEXT_SENTENCE_WEIGHT;
    else if (nearness === 1 && vocabulary.endsClause(id)) nearness = NEXT_CLAUSE_WEIGHT;
    if (vocabulary.isPunctuation(id)) continue;
    distance++;
    if (distance <= 2 && nearness > NEXT_SENTENCE_WEIGHT) {
      const value = vocabulary.isNumber(id) ? ANY_NUMBER : id;
      if (distance === 2) {
        sparse.push(featureOf(Feature.PairBefore + side, pairOf(nearest, value)));
      } else {
        nearest = value;
        sparse.push(featureOf(Feature.WordBefore + side, value));
        if (id >= 0) addVector(dense, vectors, id, NEIGHBOUR_SCALE, (1 + side) * DIMENSIONS);
      }
    }
    const informativeness = id < 0 ? 0 : vocabulary.weightOf(id);
    if (informativeness < 0.2) continue;
    const weight = (informativeness * nearness) / (1 + 0.2 * distance);
    addVector(dense, vectors, id, weight);
    if (distance <= BAG_REACH && !words.includes(id)) sparse.push(featureOf(Feature.Nearby, id));
    if (distance <= CLAUSE_REACH && nearness === 1) sparse.push(featureOf(Feature.InClause, id));
    words.push(id);
    weights.push(weight);
  }
}

/** Fills `context`, which is reused because this runs for every ambiguous short form. */
export function readContext(vocabulary: ContextVocabulary, { ids, from, to }: Slot, context = emptyContext()): Context {
  context.dense.fill(0);
  context.sparse.length = context.words.length = context.weights.length = 0;
  readSide(context, vocabulary, ids, from - 1, -1);
  readSide(context, vocabulary, ids, to, 1);
  normalize(context.dense);
  context.fullness = Math.min(1, context.weights.reduce((sum, weight) => sum + weight, 0) / FULL_WEIGHT);
  return context;
}

/** Adds a word to the sum that gives a topic, in which only the rarer words count; or with -1, takes it out. */
export function addToTopic(sum: Float32Array, vocabulary: ContextVocabulary, id: number, times = 1): void {
  const weight = id < 0 ? 0 : vocabulary.weightOf(id);
  if (weight > LEAST_TOPIC_WEIGHT) addVector(sum, vocabulary.vectors, id, times * weight);
}

export function topicOf(vocabulary: ContextVocabulary, ids: readonly number[]): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const id of ids) addToTopic(sum, vocabulary, id);
  return normalize(sum);
}
