import { basename } from 'node:path';
import { vectorsOf } from '../../core/model/vectors';
import { readLines } from '../../host/text-files';
import { trainNames, type LexiconRow } from '../../learn/names';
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
    const rows: LexiconRow[] = [];
    for (const path of files.lexicons) {
      let header: string[] | undefined;
      for await (const { text } of readLines(path, encoding)) {
        const cells = text.split('\t');
        if (header) rows.push(Object.fromEntries(header.map((name, i) => [name, cells[i]])));
        else header = cells.map((cell) => cell.toLowerCase());
      }
    }
    return trainNames(rows, vectorsOf(model), await corpus(), settings);
  },
};
