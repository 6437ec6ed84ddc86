import { basename } from 'node:path';
import { vectorsOf } from '../../core/model/vectors';
import { readText } from '../../host/text-files';
import { readTsvRows } from '../../host/tsv-files';
import { parseCards } from '../../learn/senses/cards';
import { findCollocations } from '../../learn/terms/collocations';
import { gatherLexicons } from '../../learn/terms/lexicons';
import { trainSpellings, trainTerms } from '../../learn/terms/train';
import type { Stage } from './stage';

const settings = { minDocuments: 8, minSources: 2, minAssociation: 0.45 };

/** Without it the part would lose every concept, so the starting model's is kept. */
const isMesh = (path: string): boolean => /^mesh/i.test(basename(path));

export const termsStage: Stage = {
  part: 'terms',
  builtOn: ['vectors'],
  settings,
  sources: ({ lexicons, cards, notes }) => (lexicons.some(isMesh) ? [...lexicons, ...cards, ...notes] : []),
  async train({ files, model, encoding, progress, corpus }) {
    const rows = await Promise.all(files.lexicons.map((path) => readTsvRows(path, encoding)));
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
