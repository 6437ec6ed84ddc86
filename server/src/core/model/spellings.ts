import { mayHold, packBloom } from './bloom';
import { tableOf, type Tables } from './codec';
import { perModel } from './model';
import { packStringList, readStringList } from './strings';

/** What tells a slip from a rare word. It is stored in the `terms` part. Every word here is of a to z alone. */
export interface Spellings {
  /** Whether a word or name list holds the word. */
  isListed(word: string): boolean;
  /** Whether the word has a run of letters that no listed word has. */
  looksOdd(word: string): boolean;
  /** The common words whose letters add up to this `letterSum`. */
  commonWords(sum: number): readonly string[];
}

const RUN_LENGTH = 5;

/** A number for a letter, from its character code. */
export const letterValue = (code: number): number => Math.imul(code ** 4, 0x9e3779b1) >> 7;

/** The same for all anagrams, so that a word's neighbours are found by adding and taking away letters' values. */
export function letterSum(word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum += letterValue(word.charCodeAt(at));
  return sum;
}

function runsOf(word: string): string[] {
  const padded = `^${word}$`;
  return Array.from({ length: padded.length - RUN_LENGTH + 1 }, (_, at) => padded.slice(at, at + RUN_LENGTH));
}

export function packSpellings(words: ReadonlySet<string>, names: readonly string[], common: readonly string[]): Tables {
  const runs = new Set<string>();
  for (const word of words) for (const run of runsOf(word)) runs.add(run);
  const sorted = common.toSorted((a, b) => letterSum(a) - letterSum(b));
  return {
    listed: packBloom(new Set([...words, ...names])),
    runs: packBloom(runs),
    ...packStringList('common', sorted),
    commonSums: Int32Array.from(sorted, letterSum),
  };
}

const NONE: readonly string[] = [];

export const spellingsOf = perModel((model): Spellings => {
  const tables = model('terms');
  const listed = tableOf(tables, 'listed', Uint8Array);
  const runs = tableOf(tables, 'runs', Uint8Array);
  const common = readStringList(tables, 'common');
  const sums = tableOf(tables, 'commonSums', Int32Array);
  return {
    isListed: (word) => mayHold(listed, word),
    looksOdd: (word) => runsOf(word).some((run) => !mayHold(runs, run)),
    commonWords(sum) {
      let low = 0;
      for (let high = sums.length; low < high;) {
        const middle = (low + high) >>> 1;
        if (sums[middle] < sum) low = middle + 1;
        else high = middle;
      }
      if (sums[low] !== sum) return NONE;
      const words: string[] = [];
      while (sums[low] === sum) words.push(common.at(low++));
      return words;
    },
  };
});
