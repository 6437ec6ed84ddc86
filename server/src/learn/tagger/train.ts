import { ROW_LENGTH, type Lexicon, type TaggerModel } from '../../core/model/tagger';
import { NO_SECTION, sectionOf } from '../../core/tagging/features';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { describeWord, type Traits } from '../../core/tagging/traits';
import { wordOf } from '../../core/text/words';
import { seededRandom, shuffle, type Random } from '../random';
import { toGumConventions, type Origin } from './conventions';
import { withTaggedWords } from './lexicon';
import { inLowerCase, inTelegraphese, inUpperCase, withTypos } from './noise';
import { trainPerceptron, type Lesson } from './perceptron';

export interface Treebank {
  readonly origin: Origin;
  readonly sentences: readonly TaggedSentence[];
}

export const TAGGER_SETTINGS = {
  hashBits: 22,
  epochs: 8,
  step: 3,
  margin: 160,
  shortSight: 0.3,
  dropout: 0.15,
  /** How many times an epoch shows a sentence, on average. */
  repeats: { clinical: 3, gum: 1.5, ewt: 1, craft: 0.15, genia: 0.05, medpost: 0.2, self: 0.2 } as Record<
    Origin,
    number
  >,
  /** The share of sentences that are shown in capitals, in lower case, and with typing mistakes. */
  noise: 0.1,
  /** The share that are cut down to telegraphese. */
  telegraphese: { clinical: 0.2, gum: 0.1, ewt: 0.1, craft: 0.1, genia: 0.1, medpost: 0.1, self: 0.8 } as Record<
    Origin,
    number
  >,
};

/** EWT is near enough to GUM that it does better with no features of its own. */
const DIALECTS: Record<Origin, number> = { clinical: 0, self: 0, gum: 0, ewt: 0, craft: 1, genia: 2, medpost: 3 };

function noisy(sentence: TaggedSentence, random: Random): TaggedSentence {
  const draw = random() / TAGGER_SETTINGS.noise;
  if (draw < 1) return inUpperCase(sentence);
  if (draw < 2) return inLowerCase(sentence);
  return draw < 3 ? withTypos(sentence, 0.1, random) : sentence;
}

export interface TrainingOptions {
  readonly seed: number;
  readonly progress?: (fraction: number) => void;
  readonly settings?: Partial<typeof TAGGER_SETTINGS>;
}

/** A lesson for each sentence, with the section that it would have in its document. */
function lessonsOf({ origin, sentences }: Treebank, lexicon: Lexicon): Lesson[] {
  const traitsOf = ({ form }: { form: string }): Traits => describeWord(wordOf(form), lexicon).traits;
  let section = NO_SECTION;
  return sentences.map((sentence, at) => {
    const { tokens, document } = sentence;
    if (sentences[at - 1]?.document !== document) section = NO_SECTION;
    if (tokens.some(({ form }) => form === ':')) section = sectionOf(tokens.map(traitsOf), 0, tokens.length, section);
    return { sentence, section, dialect: DIALECTS[origin] };
  });
}

/** A tagger that knows words, but has yet to see a tagged sentence. */
export const untrainedTagger = (lexicon: Lexicon): TaggerModel => ({
  lexicon,
  weights: new Int8Array(2 ** TAGGER_SETTINGS.hashBits + ROW_LENGTH),
});

/** The sentences whose tags say what a word may be. The biomedical treebanks hardly use NNP, so they do not. */
export function lexiconSentences(treebanks: readonly Treebank[]): TaggedSentence[] {
  const general = treebanks.filter(({ origin }) => ['clinical', 'gum', 'ewt'].includes(origin));
  return (general.length > 0 ? general : treebanks).flatMap(({ sentences }) => sentences);
}

/** Teaches a tagger more sentences. The one that it starts from is left as it is. */
export function trainTagger(start: TaggerModel, given: readonly Treebank[], options: TrainingOptions): TaggerModel {
  const settings = { ...TAGGER_SETTINGS, ...options.settings };
  const random = seededRandom(options.seed);
  const treebanks = given.map(({ origin, sentences }) => ({
    origin,
    sentences: sentences.map((sentence) => toGumConventions(sentence, origin)),
  }));
  const trusted = treebanks.flatMap(({ origin, sentences }) => (origin === 'clinical' ? sentences : []));
  const lexicon = withTaggedWords(start.lexicon, lexiconSentences(treebanks), trusted);
  const courses = treebanks.map((treebank) => ({
    repeats: settings.repeats[treebank.origin],
    telegraphese: settings.telegraphese[treebank.origin],
    lessons: lessonsOf(treebank, lexicon),
  }));

  function* epochs(): Generator<Lesson> {
    for (let epoch = 1; epoch <= settings.epochs; epoch++) {
      const drawn: Lesson[] = [];
      for (const { repeats, telegraphese, lessons } of courses) {
        for (const lesson of lessons)
          for (let left = repeats - random(); left > 0; left--)
            drawn.push(
              random() < telegraphese ? { ...lesson, sentence: inTelegraphese(lesson.sentence, random) } : lesson,
            );
      }
      for (const lesson of shuffle(drawn, random)) yield { ...lesson, sentence: noisy(lesson.sentence, random) };
      options.progress?.(epoch / settings.epochs);
    }
  }

  return { lexicon, weights: trainPerceptron(epochs(), { ...settings, lexicon, start: start.weights, random }) };
}

/** Small steps and few of them, so that a small corpus does not undo what the treebanks taught. */
export const ADAPTATION_SETTINGS = { epochs: 4, step: 2, margin: 120 };

/** A handful of sentences is shown more often: a tag that is corrected only once should still be learned. */
const LEAST_ADAPTATION_LESSONS = 200;
const MOST_ADAPTATION_EPOCHS = 12;

/** Adds a group's own sentences to a trained tagger. */
export function adaptTagger(
  start: TaggerModel,
  sentences: readonly TaggedSentence[],
  options: TrainingOptions,
): TaggerModel {
  const wanted = Math.min(MOST_ADAPTATION_EPOCHS, Math.ceil(LEAST_ADAPTATION_LESSONS / sentences.length));
  const settings = { ...ADAPTATION_SETTINGS, epochs: Math.max(ADAPTATION_SETTINGS.epochs, wanted) };
  return trainTagger(start, [{ origin: 'clinical', sentences }], { settings, ...options });
}
