import { tokenize } from '../text/tokens';
import { perWord, Shape, type Word } from '../text/words';
import { tableOf, type Tables } from './codec';
import { perModel } from './model';
import { packStringIndex, readStringIndex, type StringIndex } from './strings';

export const DIMENSIONS = 100;

/** Components of a unit vector rarely pass 0.4, so this uses most of a byte. */
export const VECTOR_SCALE = 300;

/** How often a word occurs in the corpus. */
export interface WordCounts {
  readonly total: Uint32Array;
  /** The next three count its spellings in text that uses both cases, and so means something by them. */
  readonly lower: Uint32Array;
  /** Away from the start of a sentence. */
  readonly capitalized: Uint32Array;
  readonly upper: Uint32Array;
}

/** The corpus's vocabulary, commonest word first, with a centred unit vector for each word. */
export interface Vectors {
  /** Holds each word's `vocabularyKey`. */
  readonly words: StringIndex;
  readonly counts: WordCounts;
  /** `DIMENSIONS` components a word, times `VECTOR_SCALE`. */
  readonly components: Int8Array;
  /** A word's number in the vocabulary, or -1. */
  idOf(word: Word): number;
}

/** What a word counts as: case and dots are dropped, and a number is reduced to its shape. */
export function vocabularyKey({ lower, shape }: Word): string {
  if (shape === Shape.Opaque) return '[]';
  if (shape === Shape.Symbol) return lower;
  if (shape === Shape.Number) {
    if (/[a-z]$/.test(lower)) return lower.endsWith('s') ? '00s' : '0th';
    return lower.replace(/\d/g, '0').replace(/0{5,}/g, '00000').replace(/\.0+/g, '.0');
  }
  // The article follows the sound of a short form, not its sense.
  return lower === 'an' ? 'a' : lower.replaceAll('.', '');
}

export function packVectors(words: readonly string[], counts: WordCounts, unitVectors: Float32Array): Tables {
  const components = Int8Array.from(unitVectors, (x) => Math.max(-127, Math.min(127, Math.round(x * VECTOR_SCALE))));
  return { ...packStringIndex('words', words), ...counts, components };
}

export const vectorsOf = perModel((model): Vectors => {
  const tables = model('vectors');
  const words = readStringIndex(tables, 'words');
  const count = (name: keyof WordCounts): Uint32Array => tableOf(tables, name, Uint32Array);
  return {
    words,
    counts: { total: count('total'), lower: count('lower'), capitalized: count('capitalized'), upper: count('upper') },
    components: tableOf(tables, 'components', Int8Array),
    idOf: perWord((word) => words.indexOf(vocabularyKey(word))),
  };
});

/** Adds a word's vector, times a weight, to `DIMENSIONS` places of `sum`. */
export function addVector(sum: Float32Array, { components }: Vectors, id: number, weight = 1, offset = 0): void {
  const row = id * DIMENSIONS;
  const scale = weight / VECTOR_SCALE;
  for (let d = 0; d < DIMENSIONS; d += 4) {
    sum[offset + d] += scale * components[row + d];
    sum[offset + d + 1] += scale * components[row + d + 1];
    sum[offset + d + 2] += scale * components[row + d + 2];
    sum[offset + d + 3] += scale * components[row + d + 3];
  }
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let d = 0; d < DIMENSIONS; d++) sum += a[d] * b[d];
  return sum;
}

/** Scales the first `DIMENSIONS` places to length 1, in place. A zero vector stays zero. */
export function normalize(vector: Float32Array): Float32Array {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let d = 0; d < DIMENSIONS; d++) vector[d] *= scale;
  return vector;
}

/** The direction of the sum of a phrase's word vectors. */
export function phraseVector(vectors: Vectors, phrase: string): Float32Array {
  const sum = new Float32Array(DIMENSIONS);
  for (const { word } of tokenize(phrase)) {
    const id = vectors.idOf(word);
    if (id >= 0 && word.shape !== Shape.Symbol) addVector(sum, vectors, id);
  }
  return normalize(sum);
}
