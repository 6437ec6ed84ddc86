import { logSoftmax } from '../../core/abbreviations/classifier';
import { DENSE_SIZE, type Context } from '../../core/abbreviations/context';
import { shuffle, type Random } from '../random';

export interface RegressionSettings {
  readonly epochs: number;
  readonly denseRate: number;
  readonly sparseRate: number;
  /** The chance that a sparse feature is hidden from one update, which makes the vectors pull their weight. */
  readonly dropout: number;
}

export interface Example {
  readonly context: Context;
  readonly label: number;
}

/** A multinomial logistic regression over one short form's senses. */
export interface Regression {
  readonly dense: readonly Float32Array[];
  readonly biases: Float32Array;
  readonly sparse: ReadonlyMap<number, Float32Array>;
}

/** A feature seen less often than this is noise. */
const LEAST_FEATURE_COUNT = 3;
const NEGLIGIBLE_ERROR = 0.01;

function denseDot(weights: Float32Array, features: Float32Array): number {
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let i = 0; i < DENSE_SIZE; i += 4) {
    a += weights[i] * features[i];
    b += weights[i + 1] * features[i + 1];
    c += weights[i + 2] * features[i + 2];
    d += weights[i + 3] * features[i + 3];
  }
  return a + b + c + d;
}

function addScaled(weights: Float32Array, features: Float32Array, scale: number): void {
  for (let i = 0; i < DENSE_SIZE; i++) weights[i] += scale * features[i];
}

function logProbabilities(
  { dense, biases }: Regression,
  features: Float32Array,
  sparseRows: readonly Float32Array[],
): number[] {
  const scores = dense.map((weights, label) => biases[label] + denseDot(weights, features));
  for (const row of sparseRows) for (let label = 0; label < scores.length; label++) scores[label] += row[label];
  return logSoftmax(scores);
}

const sparseRowsOf = ({ sparse }: Regression, context: Context): Float32Array[] =>
  context.sparse.map((feature) => sparse.get(feature)).filter((row) => row !== undefined);

export function fitRegression(
  examples: readonly Example[],
  labelCount: number,
  settings: RegressionSettings,
  random: Random,
): Regression {
  const counts = new Map<number, number>();
  const sparse = new Map<number, Float32Array>();
  for (const { context } of examples) {
    for (const feature of context.sparse) {
      const count = (counts.get(feature) ?? 0) + 1;
      counts.set(feature, count);
      if (count === LEAST_FEATURE_COUNT) sparse.set(feature, new Float32Array(labelCount));
    }
  }
  const dense = Array.from({ length: labelCount }, () => new Float32Array(DENSE_SIZE));
  const regression = { dense, biases: new Float32Array(labelCount), sparse };
  const prepared = examples.map(({ context, label }) => ({
    features: context.dense,
    label,
    rows: sparseRowsOf(regression, context),
  }));

  const steps = settings.epochs * prepared.length;
  let step = 0;
  for (let epoch = 0; epoch < settings.epochs; epoch++) {
    for (const { features, label, rows } of shuffle(prepared, random)) {
      const decay = 1 - step++ / steps;
      const shown = rows.filter(() => random() >= settings.dropout);
      logProbabilities(regression, features, shown).forEach((logProbability, other) => {
        const error = Number(other === label) - Math.exp(logProbability);
        if (Math.abs(error) < NEGLIGIBLE_ERROR) return;
        const denseStep = error * decay * settings.denseRate;
        addScaled(dense[other], features, denseStep);
        regression.biases[other] += 0.1 * denseStep;
        for (const row of shown) row[other] += error * decay * settings.sparseRate;
      });
    }
  }
  for (const row of sparse.values()) row.forEach((weight, label) => (row[label] = weight * (1 - settings.dropout)));
  return regression;
}
