import { basename } from 'node:path';
import { vectorsOf } from '../../core/model/vectors';
import { readTsvRows } from '../../host/tsv-files';
import { trainNames } from '../../learn/names';
import type { Stage } from './stage';

const settings = {
  commonBirths: 800,
  commonSurnameRank: 2500,
  largeTownPopulation: 40_000,
  clinicalNotes: 3,
  everydayNotes: 25,
};

/** Without these the part would let names through, so the starting model's is kept. */
const NAME_LISTS = ['first-names', 'surnames', 'us-places'];

export const namesStage: Stage = {
  part: 'names',
  builtOn: ['vectors'],
  settings,
  sources: ({ lexicons, notes }) =>
    NAME_LISTS.every((list) => lexicons.some((path) => basename(path).startsWith(list))) ? [...lexicons, ...notes] : [],
  async train({ files, model, encoding, corpus }) {
    const rows = (await Promise.all(files.lexicons.map((path) => readTsvRows(path, encoding)))).flat();
    return trainNames(rows, vectorsOf(model), await corpus(), settings);
  },
};
