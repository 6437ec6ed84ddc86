import { SPARSE_SCALE, type Classifier } from '../../core/abbreviations/classifier';
import { DENSE_SIZE, readContext, type Slot } from '../../core/abbreviations/context';
import type { ClassifierTables } from '../../core/model/senses';
import { DIMENSIONS, normalize, VECTOR_SCALE } from '../../core/model/vectors';
import { hashString } from '../../core/model/strings';
import type { Progress } from '../progress';
import { seededRandom } from '../random';
import { sharesOf, type Card } from './cards';
import { cardTopic, examplesOf, type ExampleSettings, type ExampleSources } from './examples';
import { fitRegression, predict, type Regression, type RegressionSettings } from './regression';
import { listsWord, type CardsByKey } from './usual-senses';

export interface ClassifierSettings extends ExampleSettings, RegressionSettings {
  /** Self-training takes a note's own short form as an example of a sense that is at least this likely; 1 is never. */
  readonly selfTrainingProbability: number;
  /** Smaller sparse weights are dropped from the model. */
  readonly leastWeight: number;
}

type Sources = ExampleSources & { readonly settings: ClassifierSettings };

function fit(cards: readonly Card[], ownUses: readonly (readonly Slot[])[], sources: Sources): Regression {
  const examples = cards.flatMap((card, label) =>
    examplesOf(card, ownUses[label] ?? [], sources).map((slot) => ({
      label,
      context: readContext(sources.vocabulary, slot),
    })),
  );
  return fitRegression(examples, cards.length, sources.settings, sources.random);
}

const PRIOR_WEIGHT = 0.6;
const UNLISTED_SPELLING_ODDS = 0.1;
const LEAST_OWN_USES = 5;

function trainClassifier(key: string, cards: readonly Card[], sources: Sources): Regression {
  const first = fit(cards, [], sources);
  const shares = sharesOf(cards);
  const ownUses = cards.map((): Slot[] => []);
  for (const use of sources.occurrences.ownUses(key)) {
    const odds = predict(first, readContext(sources.vocabulary, use)).map((logProbability, i) => {
      // The word itself may have been shouted, so its card's spellings say nothing against it.
      const fits = cards[i].kind === 'word' || listsWord(cards[i], use.word);
      return Math.exp(logProbability) * shares[i] ** PRIOR_WEIGHT * (fits ? 1 : UNLISTED_SPELLING_ODDS);
    });
    const best = Math.max(...odds);
    if (best / odds.reduce((sum, value) => sum + value) > sources.settings.selfTrainingProbability)
      ownUses[odds.indexOf(best)].push(use);
  }
  return ownUses.flat().length >= LEAST_OWN_USES ? fit(cards, ownUses, sources) : first;
}

const toByte = (value: number): number => Math.max(-127, Math.min(127, Math.round(value)));

/** A classifier for each short form with several cards. */
export function trainClassifiers(
  cardsByKey: CardsByKey,
  shared: Omit<Sources, 'random'>,
  progress: Progress,
): { tables: ClassifierTables; classifiers: Map<string, Classifier> } {
  const ambiguous = [...cardsByKey].filter(([, cards]) => cards.length > 1);
  const rowCount = ambiguous.reduce((sum, [, cards]) => sum + cards.length, 0);
  const dense = new Int8Array(rowCount * DENSE_SIZE);
  const profiles = new Int8Array(rowCount * DIMENSIONS);
  const denseScales = new Float32Array(rowCount);
  const biases = new Float32Array(rowCount);
  const [features, featureSenses, featureWeights]: number[][] = [[], [], []];
  const classifiers = new Map<string, Classifier>();

  let row = 0;
  for (const [key, cards] of ambiguous) {
    progress('sense classifiers', row / rowCount);
    // A seed for each short form, so that a change to one card leaves the other classifiers much as they were.
    const sources = { ...shared, random: seededRandom(hashString(key) | 0) };
    const regression = trainClassifier(key, cards, sources);
    biases.set(regression.biases, row);
    cards.forEach((card, i) => {
      const scale = (denseScales[row + i] = Math.max(...regression.dense[i].map(Math.abs), 1e-6) / 127);
      dense.set(
        regression.dense[i].map((weight) => toByte(weight / scale)),
        (row + i) * DENSE_SIZE,
      );
      profiles.set(
        normalize(cardTopic(card, sources)).map((x) => toByte(x * VECTOR_SCALE)),
        (row + i) * DIMENSIONS,
      );
    });
    const from = features.length;
    for (const [feature, weights] of [...regression.sparse].sort(([a], [b]) => a - b)) {
      weights.forEach((weight, sense) => {
        if (Math.abs(weight) < shared.settings.leastWeight) return;
        features.push(feature);
        featureSenses.push(sense);
        featureWeights.push(toByte(weight * SPARSE_SCALE));
      });
    }
    classifiers.set(key, { row, from, to: features.length });
    row += cards.length;
  }
  const sparse = {
    features: Int32Array.from(features),
    featureSenses: Uint8Array.from(featureSenses),
    featureWeights: Int8Array.from(featureWeights),
  };
  return { tables: { dense, denseScales, biases, profiles, ...sparse }, classifiers };
}
