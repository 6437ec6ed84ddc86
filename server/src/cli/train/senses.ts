import { readLines, readText } from '../../host/text-files';
import { parseCards } from '../../learn/senses/cards';
import { parseMarkedNotes } from '../../learn/senses/marked-notes';
import type { ListedSense } from '../../learn/senses/mining';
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

/** The rows of a TSV with `short` and `long` columns. A list without them says nothing about senses. */
async function readList(path: string, encoding: string | undefined): Promise<ListedSense[]> {
  const rows: string[][] = [];
  for await (const { text } of readLines(path, encoding)) rows.push(text.split('\t'));
  const [short, long] = ['short', 'long'].map(
    (name) => rows.at(0)?.findIndex((cell) => cell.toLowerCase() === name) ?? -1,
  );
  return rows.slice(1).flatMap((row) => (row[short] && row[long] ? { short: row[short], long: row[long] } : []));
}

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
    const lists = (await Promise.all(files.lists.map((path) => readList(path, encoding)))).flat();
    return trainSenses({ model, cards, markedNotes, lists, corpus: await corpus() }, settings, progress);
  },
};
