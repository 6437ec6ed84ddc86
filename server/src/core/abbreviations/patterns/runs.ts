import { perModel, type Model } from '../../model/model';
import { sensesOf } from '../../model/senses';
import { inventoryOf } from '../inventory';
import type { RuleReading } from '../mention';
import { reading } from './cursor';

const RUN = /^[a-z](?:\/[a-z])+$/;
const MAX_READINGS = 3;
const BEAM = 30;

/** What the listed runs, such as `n/v/d` and `f/c`, say about their letters. */
interface Runs {
  readonly wordsOf: ReadonlyMap<string, ReadonlySet<string>>;
  /** The words that share a listed run with a word. */
  readonly companions: ReadonlyMap<string, ReadonlySet<string>>;
  /** The words that directly follow it in one. */
  readonly sequels: ReadonlyMap<string, ReadonlySet<string>>;
}

function addTo(sets: Map<string, Set<string>>, key: string, values: readonly string[]): void {
  sets.set(key, new Set([...(sets.get(key) ?? []), ...values]));
}

const runsOf = perModel((model): Runs => {
  const { keys } = sensesOf(model);
  // One run may say "fever" and another "fevers".
  const spellings = new Map<string, string>();
  const singular = (word: string): string => word.replace(/s$/, '');
  const wordsOf = new Map<string, Set<string>>();
  const companions = new Map<string, Set<string>>();
  const sequels = new Map<string, Set<string>>();
  for (let index = 0; index < keys.size; index++) {
    const key = keys.at(index);
    if (!RUN.test(key)) continue;
    const letters = key.split('/');
    for (const { expansion } of inventoryOf(model).formOf(key)?.senses ?? []) {
      const words = expansion.split('/').map((word) => spellings.get(singular(word)) ?? word);
      for (const word of words) spellings.set(singular(word), word);
      if (words.length !== letters.length) continue;
      letters.forEach((letter, i) => addTo(wordsOf, letter, [words[i]]));
      for (const word of words) addTo(companions, word, words);
      words.slice(1).forEach((word, i) => addTo(sequels, words[i], [word]));
    }
  }
  return { wordsOf, companions, sequels };
});

function affinity({ companions }: Runs, a: string, b: string): number {
  const ofA = companions.get(a) ?? new Set<string>();
  if (ofA.has(b)) return 1;
  return [...(companions.get(b) ?? [])].some((word) => ofA.has(word)) ? 0.4 : 0;
}

/** Reads a run that no card lists, by choosing for all its letters the words that best go together in listed runs. */
export function readRun(model: Model, run: string): RuleReading[] {
  if (!RUN.test(run)) return [];
  const runs = runsOf(model);
  let beam = [{ words: [] as string[], score: 0 }];
  for (const letter of run.split('/')) {
    beam = beam
      .flatMap(({ words, score }) =>
        [...(runs.wordsOf.get(letter) ?? [])]
          .filter((word) => !words.includes(word))
          .map((word) => ({
            words: [...words, word],
            score:
              words.reduce((sum, other) => sum + affinity(runs, word, other), score) +
              Number(runs.sequels.get(words.at(-1) ?? '')?.has(word) ?? false),
          })),
      )
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM);
  }
  const coherent = beam.filter(({ words }) =>
    words.every((a) => words.some((b) => a !== b && affinity(runs, a, b) > 0)),
  );
  const odds = coherent.map(({ score }) => Math.exp(2 * score));
  // The 2 stands for a reading that we lack: it outweighs a loose pair, and vanishes beside a long coherent run.
  const total = odds.reduce((sum, value) => sum + value, 2);
  return coherent
    .slice(0, MAX_READINGS)
    .map(({ words }, i) => reading(words.join('/'), 'noun', Math.min(0.99, odds[i] / total)));
}
