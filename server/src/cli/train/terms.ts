import { vectorsOf } from '../../core/model/vectors';
import { readLines, readText } from '../../host/text-files';
import { parseCards } from '../../learn/senses/cards';
import { findCollocations } from '../../learn/terms/collocations';
import { gatherLexicons, type LexiconRow } from '../../learn/terms/lexicons';
import { trainSpellings, trainTerms } from '../../learn/terms/train';
import type { Stage } from './stage';

const settings = { minDocuments: 8, minSources: 2, minAssociation: 0.45 };

export async function readLexiconRows(path: string, encoding?: string): Promise<LexiconRow[]> {
  const rows: LexiconRow[] = [];
  let header: string[] | undefined;
  for await (const { text } of readLines(path, encoding)) {
    if (/^\s*(?:#|$)/.test(text)) continue;
    const cells = text.split('\t').map((cell) => cell.trim());
    if (header) rows.push(Object.fromEntries(header.map((name, column) => [name, cells[column] ?? ''])));
    else header = cells.map((name) => name.toLowerCase());
  }
  return rows;
}

export const termsStage: Stage = {
  part: 'terms',
  builtOn: ['vectors'],
  settings,
  sources: ({ lexicons, cards, notes }) => (lexicons.length > 0 ? [...lexicons, ...cards, ...notes] : []),
  async train({ files, model, encoding, progress, corpus }) {
    const rows = await Promise.all(files.lexicons.map((path) => readLexiconRows(path, encoding)));
    const lexicons = gatherLexicons(rows.flat());
    const cardFiles = await Promise.all(
      files.cards.map(async (path) => parseCards(await readText(path, encoding), path)),
    );
    const cards = cardFiles.flat();
    const collocations = findCollocations(await corpus(), lexicons, settings);
    progress('terms', 0);
    const terms = trainTerms({ lexicons, cards, collocations });
    progress('terms', 0.7);
    return { ...terms, ...trainSpellings({ lexicons, cards }, vectorsOf(model)) };
  },
};
