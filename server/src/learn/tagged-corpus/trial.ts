import type { Lexicon, TaggerModel } from '../../core/model/tagger';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { cachingTagger, tagTokens } from '../../core/tagging/tagger';
import { PENN_TAGS } from '../../core/tagging/tags';
import { segmentAsGiven } from '../../core/text/segment';
import { adaptTagger, trainTagger, untrainedTagger } from '../tagger/train';
import { trainTreeTagger } from '../tagger/tree-tagger';

/** `perceptron` and `tree` learn from the corpus alone; `adapted` adds it to the model's tagger, as `train` does. */
export const TAGGER_NAMES = ['perceptron', 'tree', 'adapted'] as const;
export type TaggerName = (typeof TAGGER_NAMES)[number];

/** Sentences to learn from and to be tested on, by their places in the corpus. */
export interface Split {
  readonly seed: number;
  readonly train: readonly number[];
  readonly test: readonly number[];
}

export interface Trial extends Split {
  readonly tagger: TaggerName;
}

export interface Tally {
  right: number;
  total: number;
}

export interface TrialResult {
  readonly training: Tally;
  /** Test words that the training sentences have, in any letter case, and those that they lack. */
  readonly known: Tally;
  readonly unknown: Tally;
  /** How often each "right given" pair of tags occurred in the test. */
  readonly confusions: Map<string, number>;
}

/** Gives the tags of all the sentences' tokens, in one run. */
type TagSentences = (sentences: readonly TaggedSentence[]) => ArrayLike<number>;

/** Leaves out all that the model learned from tagged text, which might be the very text under test. */
function dictionaryOf(lexicon: Lexicon): Lexicon {
  return {
    ...lexicon,
    get(key) {
      const entry = lexicon.get(key);
      return entry && { ...entry, candidates: [], usual: 0, inNotes: 0 };
    },
  };
}

function sentenceTagger(model: TaggerModel): TagSentences {
  const tagger = cachingTagger(model);
  return (sentences) => tagTokens(segmentAsGiven(sentences.map(({ tokens }) => tokens)), tagger).tags;
}

function learn({ tagger, seed }: Trial, sentences: readonly TaggedSentence[], model: TaggerModel): TagSentences {
  if (tagger === 'adapted') return sentenceTagger(adaptTagger(model, sentences, { seed }));
  const dictionary = dictionaryOf(model.lexicon);
  if (tagger === 'perceptron') {
    return sentenceTagger(trainTagger(untrainedTagger(dictionary), [{ origin: 'gum', sentences }], { seed }));
  }
  const tagForms = trainTreeTagger(sentences, dictionary);
  return (some) => some.flatMap(({ tokens }) => tagForms(tokens.map(({ form }) => form)));
}

export function runTrial(trial: Trial, corpus: readonly TaggedSentence[], model: TaggerModel): TrialResult {
  const [train, test] = [trial.train, trial.test].map((places) =>
    places.toSorted((a, b) => a - b).map((place) => corpus[place]),
  );
  const tag = learn(trial, train, model);
  const seen = new Set(train.flatMap(({ tokens }) => tokens.map(({ form }) => form.toLowerCase())));
  const [training, known, unknown] = [0, 1, 2].map((): Tally => ({ right: 0, total: 0 }));
  const confusions = new Map<string, number>();
  for (const sentences of [train, test]) {
    const given = tag(sentences);
    sentences
      .flatMap(({ tokens }) => tokens)
      .forEach(({ form, tag: right }, at) => {
        const tally = sentences === train ? training : seen.has(form.toLowerCase()) ? known : unknown;
        tally.total++;
        if (given[at] === right) tally.right++;
        else if (sentences === test) {
          const pair = `${PENN_TAGS[right]} ${PENN_TAGS[given[at]]}`;
          confusions.set(pair, (confusions.get(pair) ?? 0) + 1);
        }
      });
  }
  return { training, known, unknown, confusions };
}
