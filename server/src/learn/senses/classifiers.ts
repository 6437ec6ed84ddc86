import { SPARSE_SCALE, type Classifier } from '../../core/abbreviations/classifier';
import { DENSE_SIZE, emptyContext, readContext, type Context } from '../../core/abbreviations/context';
import type { ClassifierTables } from '../../core/model/senses';

import { hashString } from '../../core/model/strings';
import type { Progress } from '../progress';
import { seededRandom } from '../random';
import type { Card } from './cards';
import { examplesOf, type ExampleSettings, type ExampleSources } from './examples';
import { fitRegression, type Regression, type RegressionSettings } from './regression';
import type { CardsByKey } from './usual-senses';

export interface ClassifierSettings extends ExampleSettings, RegressionSettings {
  /** Smaller sparse weights are dropped from the model. */
  readonly leastWeight: number;
}

type Sources = ExampleSources & { readonly settings: ClassifierSettings };

/** `contexts` is reused from one short form to the next, which spares the collector millions of typed arrays. */
function trainClassifier(cards: readonly Card[], sources: Sources, contexts: Context[]): Regression {
  let used = 0;
  const examples = examplesOf(cards, sources).flatMap((slots, label) =>
    slots.map((slot) => ({
      label,
      context: readContext(sources.vocabulary, slot, (contexts[used++] ??= emptyContext())),
    })),
  );
  return fitRegression(examples, cards.length, sources.settings, sources.random);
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

  const denseScales = new Float32Array(rowCount);
  const biases = new Float32Array(rowCount);
  const [features, featureSenses, featureWeights]: number[][] = [[], [], []];
  const classifiers = new Map<string, Classifier>();

  const contexts: Context[] = [];
  let row = 0;
  for (const [key, cards] of ambiguous) {
    progress('sense classifiers', row / rowCount);
    // A seed for each short form, so that a change to one card leaves the other classifiers much as they were.
    const sources = { ...shared, random: seededRandom(hashString(key) | 0) };
    const regression = trainClassifier(cards, sources, contexts);
    biases.set(regression.biases, row);
    cards.forEach((card, i) => {
      const scale = (denseScales[row + i] = Math.max(...regression.dense[i].map(Math.abs), 1e-6) / 127);
      dense.set(
        regression.dense[i].map((weight) => toByte(weight / scale)),
        (row + i) * DENSE_SIZE,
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
  return { tables: { dense, denseScales, biases, ...sparse }, classifiers };
}
