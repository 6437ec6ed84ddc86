import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/errors';
import { DIMENSIONS, packVectors } from '../../core/model/vectors';
import { packagePath } from '../../host/package';
import { fractionDone, NEGATIVES, prepareSkipGram, unitVectors } from '../../learn/embeddings/skipgram';
import { buildVocabulary } from '../../learn/embeddings/vocabulary';
import type { Stage } from './stage';

const settings = {
  dimensions: DIMENSIONS,
  window: 6,
  negatives: NEGATIVES,
  subsampling: 1e-4,
  epochs: 4,
  learningRate: 0.04,
  minCount: 5,
  minDocuments: 3,
  maxWords: 60_000,
};

export const vectorsStage: Stage = {
  part: 'vectors',
  builtOn: [],
  settings,
  sources: ({ notes, prose }) => [...notes, ...prose],
  async train(context) {
    const corpus = await context.corpus();
    const vocabulary = buildVocabulary(corpus, settings);
    if (vocabulary.words.length === 0) {
      throw new InputError(
        `too little text: no word occurs ${settings.minCount} times in ${settings.minDocuments} documents`,
      );
    }
    const job = prepareSkipGram(corpus, vocabulary, settings, context.jobs);
    const script = packagePath('dist', 'skipgram.worker.js');
    context.progress('word vectors', 0);
    const timer = setInterval(() => context.progress('word vectors', fractionDone(job)), 500);
    try {
      const workers = Array.from(
        { length: context.jobs },
        (_, thread) => new Worker(script, { workerData: { job, thread } }),
      );
      await Promise.all(workers.map((worker) => once(worker, 'exit')));
    } finally {
      clearInterval(timer);
    }
    return packVectors(vocabulary.words, vocabulary.counts, unitVectors(job));
  },
};
