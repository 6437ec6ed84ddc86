export interface TrigramPoint {
  readonly words: number;
  readonly trigrams: number;
  readonly distinct: number;
  /** How many trigrams have occurred exactly once. */
  readonly once: number;
}

const DEFAULT_POINTS = 20;
/** Two word numbers below this make one exact key. */
const WORD_LIMIT = 2 ** 26;

/** The least of 1, 2, 5, 10, 20… that gives at most about twenty points. */
function roundStep(words: number): number {
  const least = Math.max(1, words / DEFAULT_POINTS);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** Counts trigrams within sentences of numbered words: after every `step` words, and at the end. */
export function trigramGrowth(sentences: readonly (readonly number[])[], step?: number): TrigramPoint[] {
  const total = sentences.reduce((count, { length }) => count + length, 0);
  const every = step ?? roundStep(total);
  // A table for each first word, since one table could not hold a large corpus's trigrams.
  const tables: Map<number, boolean>[] = [];
  const counts = { words: 0, trigrams: 0, distinct: 0, once: 0 };
  const points: TrigramPoint[] = [];
  for (const sentence of sentences) {
    sentence.forEach((word, at) => {
      if (at >= 2) {
        const repeats = (tables[sentence[at - 2]] ??= new Map());
        const key = sentence[at - 1] * WORD_LIMIT + word;
        const repeated = repeats.get(key);
        repeats.set(key, repeated !== undefined);
        counts.trigrams++;
        if (repeated === undefined) counts.distinct++;
        if (!repeated) counts.once += repeated === undefined ? 1 : -1;
      }
      if ((++counts.words % every === 0 || counts.words === total) && counts.trigrams > 0) points.push({ ...counts });
    });
  }
  return points;
}
