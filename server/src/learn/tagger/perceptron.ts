import { ROW_LENGTH, type Lexicon } from '../../core/model/tagger';
import { advance, farFeatures, MAX_FEATURES, nearFeatures, startReading } from '../../core/tagging/features';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { describeWord, mix, type Description } from '../../core/tagging/traits';
import { Gap } from '../../core/text/tokens';
import { wordOf } from '../../core/text/words';
import type { Random } from '../random';

export interface Lesson {
  readonly sentence: TaggedSentence;
  /** Not 0 for a source with habits of its own. Features that only it has take those up, and are never used again. */
  readonly dialect: number;
  readonly section: number;
}

export interface PerceptronOptions {
  readonly lexicon: Lexicon;
  /** The weights to go on from: zeros, to start afresh. */
  readonly start: Int8Array;
  /** The size of one update, in the units of the stored weights. */
  readonly step: number;
  /** The right tag must win by this much, in the same units. */
  readonly margin: number;
  /** Each feature is hidden this often, so that the others learn to do without it. */
  readonly dropout: number;
  /** The far features are all hidden this often, since tagging goes without them when the near ones agree. */
  readonly shortSight: number;
  readonly random: Random;
}

const DRAWS = 1 << 16;

/** An averaged perceptron with a margin. It reads on from its own guesses, as it must when it tags. */
export function trainPerceptron(
  lessons: Iterable<Lesson>,
  { lexicon, start, step, margin, dropout, shortSight, random }: PerceptronOptions,
): Int8Array {
  const weights = new Float32Array(start);
  /** The sum of each update times its time, from which the average follows. */
  const timed = new Float32Array(start.length);
  const mask = start.length - ROW_LENGTH - 1;
  const hidden = Uint8Array.from({ length: DRAWS + 2 * MAX_FEATURES }, () => (random() < dropout ? 1 : 0));
  const descriptions = new Map<string, Description>();
  const rows = new Int32Array(2 * MAX_FEATURES);
  let time = 0;

  function describe(form: string): Description {
    let description = descriptions.get(form);
    if (!description) descriptions.set(form, (description = describeWord(wordOf(form), lexicon)));
    return description;
  }

  function keepRows(count: number): number {
    const draw = Math.floor(random() * DRAWS);
    let kept = 0;
    for (let f = 0; f < count; f++) if (!hidden[draw + f]) rows[kept++] = rows[f] & mask;
    return kept;
  }

  function update(count: number, tag: number, change: number): void {
    for (let f = 0; f < count; f++) {
      weights[rows[f] + tag] += change;
      timed[rows[f] + tag] += change * time;
    }
  }

  /** Learns from the token whose features are in `rows`, and returns the tag that it would have given. */
  function learn(count: number, candidates: readonly number[], right: number): number {
    let rightScore = -Infinity;
    let rival = right;
    let rivalScore = -Infinity;
    for (const tag of candidates) {
      let score = 0;
      for (let f = 0; f < count; f++) score += weights[rows[f] + tag];
      if (tag === right) rightScore = score;
      else if (score > rivalScore) {
        rival = tag;
        rivalScore = score;
      }
    }
    if (rightScore > -Infinity && rightScore - rivalScore < margin) {
      update(count, right, step);
      update(count, rival, -step);
    }
    return rightScore >= rivalScore ? right : rival;
  }

  for (const { sentence, dialect, section } of lessons) {
    const { tokens } = sentence;
    const described = tokens.map(({ form }) => describe(form));
    const gaps = tokens.map((_, at) => ({ gap: at === 0 || tokens[at - 1].spaceAfter ? Gap.Space : Gap.None }));
    const words = described.map(({ traits }) => traits);
    const reading = startReading(words, gaps, new Uint8Array(tokens.length), 0, tokens.length, section);
    time++;
    described.forEach(({ traits, candidates, features }, at) => {
      if (candidates.length === 1) return advance(reading, at, candidates[0]);
      const sight = random();
      let count = nearFeatures(reading, at, rows);
      if (sight >= shortSight) count = farFeatures(reading, at, rows, count);
      for (const feature of features) rows[count++] = feature;
      count = keepRows(count);
      if (dialect !== 0) {
        for (const trait of [traits.id, traits.shape, traits.kind + 32, mix(traits.nameClass, traits.shape)]) {
          rows[count++] = mix(trait, 200 + dialect) & mask;
        }
      }
      advance(reading, at, learn(count, candidates, tokens[at].tag));
    });
  }
  const averaged = new Int8Array(start.length);
  for (let i = 0; i < averaged.length; i++) {
    averaged[i] = Math.max(-127, Math.min(127, Math.round(weights[i] - timed[i] / (time + 1))));
  }
  return averaged;
}
