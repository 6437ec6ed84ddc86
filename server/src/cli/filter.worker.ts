import { workerData } from 'node:worker_threads';
import { Transfer, worker } from 'workerpool';
import type { LoadedParts } from '../host/model-folder';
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

const { name, options, parts } = workerData as { name: string; options: FilterOptions; parts: LoadedParts };
const [filter] = FILTERS.filter((each) => each.name === name);
const analysisOptions = loadAnalysisOptions(options, parts);

worker({
  async render(batch: Batch) {
    const rendered = renderBatch(filter, batch, await analysisOptions, options);
    return new Transfer(
      rendered,
      rendered.output.map(({ buffer }) => buffer),
    );
  },
});
