import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openModel } from '../../../server/src/host/model-folder';
import { joinMultiWords } from '../../../server/src/learn/tagged-corpus/multi-words';
import { sentenceId } from '../../../server/src/learn/tagged-corpus/sample';
import { crossValidationSplits, curveSplits } from '../../../server/src/learn/tagged-corpus/splits';
import { summarize } from '../../../server/src/learn/tagged-corpus/summary';
import { trigramGrowth } from '../../../server/src/learn/tagged-corpus/trigrams';
import { tagged } from '../../conllu';

const corpus = Array.from({ length: 100 }, (_, i) => tagged('No/DT rash/NN', i % 20));
const options = { folds: 10, by: 'sentence', runs: 3, seed: 1 } as const;

describe('folds', () => {
  it('test every sentence once in a run, and never train on what they test', () => {
    const anyOptions = fc.record({
      folds: fc.integer({ min: 2, max: 20 }),
      by: fc.constantFrom('sentence', 'document'),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(anyOptions, (some) => {
        const [run] = crossValidationSplits(corpus, { ...options, ...some });
        expect(run.flatMap(({ test }) => test).sort((a, b) => a - b)).toEqual([...corpus.keys()]);
        const unit = (place: number) => (some.by === 'document' ? corpus[place].document : place);
        for (const { train, test } of run) {
          expect(train.length + test.length).toBe(corpus.length);
          expect(train.map(unit).filter((key) => test.map(unit).includes(key))).toEqual([]);
        }
      }),
    );
  });

  it('differ between runs, and repeat with the seed', () => {
    const runs = crossValidationSplits(corpus, options);
    expect(runs[0][0].test).not.toEqual(runs[1][0].test);
    expect(crossValidationSplits(corpus, options)).toEqual(runs);
  });

  it('are refused if there is too little to fill them', () => {
    expect(() => crossValidationSplits(corpus, { ...options, by: 'document', folds: 21 })).toThrow(
      '21 folds need 21 documents, and the corpus has 20',
    );
  });
});

it('grows a curve in steps of tokens, against one test set', () => {
  const splits = curveSplits(corpus, options, 50).map(([first]) => first);
  expect(splits.map(({ train }) => 2 * train.length)).toEqual([50, 100, 150, 180]);
  expect(new Set(splits.map(({ test }) => test.join())).size).toBe(1);
});

it('sums up trials', () => {
  const result = (right: number) => ({
    training: { right: 9, total: 10 },
    known: { right, total: 8 },
    unknown: { right: 1, total: 2 },
    confusions: new Map([
      ['NN JJ', 1],
      ['VB NN', 8 - right],
    ]),
  });
  expect(summarize([result(8), result(5)])).toMatchObject({
    ...{
      accuracy: 75,
      lowest: 60,
      highest: 90,
      deviation: expect.closeTo(21.21),
      known: 81.25,
      unknown: 50,
      unknownShare: 20,
      training: 90,
    },
    confusions: [
      { right: 'VB', given: 'NN', share: 60 },
      { right: 'NN', given: 'JJ', share: 40 },
    ],
  });
});

it('counts the trigrams that occur once, within sentences', () => {
  expect(
    trigramGrowth(
      [
        [1, 2, 3, 4],
        [1, 2, 3],
        [1, 2, 3],
      ],
      4,
    ),
  ).toEqual([
    { words: 4, trigrams: 2, distinct: 2, once: 2 },
    { words: 8, trigrams: 3, distinct: 2, once: 1 },
    { words: 10, trigrams: 4, distinct: 2, once: 1 },
  ]);
});

it('joins a multi-word term into one token with the tag of its head', () => {
  const { sentences } = joinMultiWords([tagged('No/DT heart/NN murmurs/NNS heard/VBN')], openModel());
  expect(sentences).toEqual([tagged('No/DT heart_murmurs/NNS heard/VBN')]);
});

it('knows a sentence again after its tokens, case or placeholders change', () => {
  expect(sentenceId(['[NAME-1]', 'is', 'pain-free'])).toBe(sentenceId(['[NAME-4]', 'IS', 'pain', '-', 'free']));
  expect(sentenceId(['No', 'pain'])).not.toBe(sentenceId(['No', 'rash']));
});
