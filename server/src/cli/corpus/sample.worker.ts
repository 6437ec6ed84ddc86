import { workerData } from 'node:worker_threads';
import { worker } from 'workerpool';
import { prepare } from '../../core/prepare/prepare';
import { candidatesOf } from '../../learn/tagged-corpus/sample';
import { loadAnalysisOptions } from '../engine';
import type { SampleCommandOptions } from './sample';

const options = workerData as SampleCommandOptions;
const analysisOptions = loadAnalysisOptions(options);

worker({
  candidatesOf: async (text: string) =>
    candidatesOf(prepare(text, await analysisOptions, { expand: options.expand }), options),
});
