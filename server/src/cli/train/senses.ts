import { readText } from '../../host/text-files';
import { readTsvRows } from '../../host/tsv-files';
import { parseCards } from '../../learn/senses/cards';
import { parseMarkedNotes } from '../../learn/senses/marked-notes';
import { trainSenses } from '../../learn/senses/train';
import type { Stage } from './stage';

const settings = {
  examplesPerSense: 400,
  cardShare: 0.5,
  epochs: 4,
  denseRate: 0.5,
  sparseRate: 0.15,
  dropout: 0.3,
  leastWeight: 0.1,
};

export const sensesStage: Stage = {
  part: 'senses',
  builtOn: ['vectors', 'terms'],
  settings,
  sources: ({ cards, examples, lists, notes, prose }) =>
    cards.length > 0 ? [...cards, ...examples, ...lists, ...notes, ...prose] : [],
  async train({ files, model, encoding, progress, corpus }) {
    const readEach = async <T>(paths: readonly string[], parse: (text: string, path: string) => T[]): Promise<T[]> =>
      (await Promise.all(paths.map(async (path) => parse(await readText(path, encoding), path)))).flat();
    const cards = await readEach(files.cards, parseCards);
    const markedNotes = await readEach(files.examples, parseMarkedNotes);
    const rows = (await Promise.all(files.lists.map((path) => readTsvRows(path, encoding)))).flat();
    const lists = rows.flatMap(({ short, long }) => (short && long ? { short, long } : []));
    return trainSenses({ model, cards, markedNotes, lists, corpus: await corpus() }, settings, progress);
  },
};
