import { ROW_LENGTH, type Lexicon, type TaggerModel } from '../../core/model/tagger';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { seededRandom, shuffle, type Random } from '../random';
import { toGumConventions, type Origin } from './conventions';
import { withTaggedWords } from './lexicon';
import { inLowerCase, inUpperCase, withTypos } from './noise';
import { trainPerceptron, type Lesson } from './perceptron';

export interface Treebank {
  readonly origin: Origin;
  readonly sentences: readonly TaggedSentence[];
}

export const TAGGER_SETTINGS = {
  hashBits: 22,
  epochs: 8,
  step: 2,
  margin: 80,
  dropout: 0.15,
  /** How many times an epoch shows a sentence, on average. */
  repeats: { clinical: 3, gum: 1.5, ewt: 1, craft: 0.15, genia: 0.05, medpost: 0.2 } as Record<Origin, number>,
  /** The share of sentences that are shown in capitals, in lower case, and with typing mistakes. */
  noise: 0.07,
};

const DIALECTS: Record<Origin, number> = { clinical: 0, gum: 0, ewt: 1, craft: 2, genia: 3, medpost: 4 };

function noisy(sentence: TaggedSentence, random: Random): TaggedSentence {
  const draw = random() / TAGGER_SETTINGS.noise;
  if (draw < 1) return inUpperCase(sentence);
  if (draw < 2) return inLowerCase(sentence);
  return draw < 3 ? withTypos(sentence, 0.1, random) : sentence;
}

function* lessonsOf(
  treebanks: readonly Treebank[],
  random: Random,
  progress: (fraction: number) => void,
): Generator<Lesson> {
  const { epochs, repeats } = TAGGER_SETTINGS;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const lessons: Lesson[] = [];
    for (const { origin, sentences } of treebanks) {
      for (const sentence of sentences) {
        for (let left = repeats[origin] - random(); left > 0; left--) {
          lessons.push({ sentence: noisy(sentence, random), dialect: DIALECTS[origin] });
        }
      }
    }
    yield* shuffle(lessons, random);
    progress((epoch + 1) / epochs);
  }
}

/** A tagger that knows words, but has yet to see a tagged sentence. */
export const untrainedTagger = (lexicon: Lexicon): TaggerModel => ({
  lexicon,
  weights: new Int8Array(2 ** TAGGER_SETTINGS.hashBits + ROW_LENGTH),
});

/** Teaches a tagger more sentences. The one that it starts from is left as it is. */
export function trainTagger(
  start: TaggerModel,
  given: readonly Treebank[],
  seed: number,
  progress: (fraction: number) => void = () => undefined,
): TaggerModel {
  const random = seededRandom(seed);
  const treebanks = given.map(({ origin, sentences }) => ({
    origin,
    sentences: sentences.map((sentence) => toGumConventions(sentence, origin)),
  }));
  const from = (...origins: Origin[]): TaggedSentence[] =>
    treebanks.filter(({ origin }) => origins.includes(origin)).flatMap(({ sentences }) => sentences);
  const lexicon = withTaggedWords(start.lexicon, from('clinical', 'gum', 'ewt'), from('clinical'));
  const options = { ...TAGGER_SETTINGS, lexicon, start: start.weights, random };
  return { lexicon, weights: trainPerceptron(lessonsOf(treebanks, random, progress), options) };
}
