import type { Tally, TrialResult } from './trial';

/** Accuracies are percentages. One with nothing to measure is null. */
export interface Summary {
  readonly accuracy: number;
  /** The standard deviation of the trials' accuracies, and their range. */
  readonly deviation: number;
  readonly lowest: number;
  readonly highest: number;
  readonly known: number | null;
  readonly unknown: number | null;
  readonly unknownShare: number;
  readonly training: number;
  readonly trainingTokens: number;
  /** The commonest first, each with its share of all errors. */
  readonly confusions: readonly { readonly right: string; readonly given: string; readonly share: number }[];
}

const SHOWN_CONFUSIONS = 10;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const totalOf = (tallies: readonly Tally[]): number => sum(tallies.map(({ total }) => total));
const percentRight = (tallies: readonly Tally[]): number =>
  (100 * sum(tallies.map(({ right }) => right))) / totalOf(tallies);

function commonestConfusions(results: readonly TrialResult[]): Summary['confusions'] {
  const counts = new Map<string, number>();
  for (const { confusions } of results) {
    for (const [pair, count] of confusions) counts.set(pair, (counts.get(pair) ?? 0) + count);
  }
  const errors = sum([...counts.values()]);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN_CONFUSIONS)
    .map(([pair, count]) => ({ right: pair.split(' ')[0], given: pair.split(' ')[1], share: (100 * count) / errors }));
}

export function summarize(results: readonly TrialResult[]): Summary {
  const [known, unknown, training] = (['known', 'unknown', 'training'] as const).map((part) =>
    results.map((result) => result[part]),
  );
  const accuracies = results.map((result) => percentRight([result.known, result.unknown]));
  const mean = sum(accuracies) / results.length;
  return {
    accuracy: percentRight([...known, ...unknown]),
    deviation: Math.sqrt(sum(accuracies.map((accuracy) => (accuracy - mean) ** 2)) / Math.max(1, results.length - 1)),
    lowest: Math.min(...accuracies),
    highest: Math.max(...accuracies),
    known: totalOf(known) > 0 ? percentRight(known) : null,
    unknown: totalOf(unknown) > 0 ? percentRight(unknown) : null,
    unknownShare: (100 * totalOf(unknown)) / totalOf([...known, ...unknown]),
    training: percentRight(training),
    trainingTokens: Math.round(totalOf(training) / results.length),
    confusions: commonestConfusions(results),
  };
}
