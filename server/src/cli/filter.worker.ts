import { workerData } from 'node:worker_threads';
import { worker } from 'workerpool';
import { analyzeFilter } from './analyze';
import { deidentifyFilter } from './deidentify';
import { loadAnalysisOptions } from './engine';
import { expandFilter } from './expand';
import type { FilterOptions } from './options';
import { prepareFilter } from './prepare';
import { renderBatch, type Batch, type Filter } from './render';
import { tagFilter } from './tag';

const FILTERS: readonly Filter<FilterOptions>[] = [
  analyzeFilter,
  deidentifyFilter,
  expandFilter,
  prepareFilter,
  tagFilter,
];

const { name, options } = workerData as { name: string; options: FilterOptions };
const [filter] = FILTERS.filter((each) => each.name === name);
const analysisOptions = loadAnalysisOptions(options);

worker({ render: async (batch: Batch) => renderBatch(filter, batch, await analysisOptions, options) });
