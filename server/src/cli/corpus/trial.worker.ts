import { workerData } from 'node:worker_threads';
import { worker } from 'workerpool';
import { readTagger } from '../../core/model/tagger';
import { overlay } from '../../learn/tagger/lexicon';
import { runTrial, type Trial } from '../../learn/tagged-corpus/trial';
import type { TrialData } from './trials';

const { corpus, tables } = workerData as TrialData;
const { lexicon, weights } = readTagger(tables);
const model = { weights, lexicon: overlay(lexicon, corpus.multiWords) };

worker({ runTrial: (trial: Trial) => runTrial(trial, corpus.sentences, model) });
