import type { Model } from '../model/model';
import { sensesOf } from '../model/senses';
import { addVector, DIMENSIONS, dot } from '../model/vectors';
import { wordPush } from './classifier';
import { contextVocabularyOf, Feature, featureOf, readContext } from './context';
import type { Ranked } from './settle';

const MAX_WORDS = 3;
/** In log odds. */
const LEAST_PUSH = 0.3;
const WORD_FEATURES = [
  Feature.Nearby,
  Feature.InClause,
  Feature.TokenBefore,
  Feature.TokenAfter,
  Feature.WordBefore,
  Feature.WordAfter,
];

/** The nearby words that did most to put the best sense ahead of the next. */
export function decidingWords(model: Model, { mention, candidates, reading }: Ranked): string[] {
  const { form } = mention;
  const cues = candidates.at(0)?.cues ?? [];
  if (cues.length > 0) return cues.slice(0, MAX_WORDS);
  if (!form?.classifier || !reading) return [];
  const { classifier } = form;
  const [best, ...others] = candidates.map(({ sense }) => form.senses.slice(0, form.cardCount).indexOf(sense));
  const rival = others.find((card) => card >= 0);
  if (best < 0 || rival === undefined) return [];

  const vocabulary = contextVocabularyOf(model);

  const { words, weights, sparse } = readContext(vocabulary, reading.slotOf(mention));
  const sum = new Float32Array(DIMENSIONS);
  words.forEach((id, i) => addVector(sum, vocabulary.vectors, id, weights[i]));
  const length = Math.sqrt(dot(sum, sum));
  const pushes = new Map<string, number>();
  words.forEach((id, i) => {
    const features = WORD_FEATURES.filter((feature) => sparse.includes(featureOf(feature, id)));
    const push = wordPush(sensesOf(model).classifiers, classifier, vocabulary, [best, rival], {
      id,
      share: weights[i] / length,
      features,
    });
    const written = reading.writtenNear(mention, id);
    if (/\p{L}|%/u.test(written)) pushes.set(written, Math.max(push, pushes.get(written) ?? 0));
  });
  return [...pushes]
    .filter(([, push]) => push >= LEAST_PUSH)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_WORDS)
    .map(([written]) => written);
}
