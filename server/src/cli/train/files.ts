import { join } from 'node:path';
import { NOTE_EXTENSIONS } from '../../host/documents';
import { packagePath } from '../../host/package';
import { listFiles } from '../../host/text-files';
import type { TrainingFiles } from './stage';

export type TrainingPaths = Partial<TrainingFiles> & { readonly data?: string };

const EXTENSIONS: Record<keyof TrainingFiles, readonly string[]> = {
  notes: NOTE_EXTENSIONS,
  prose: NOTE_EXTENSIONS,
  cards: ['cards'],
  examples: ['txt'],
  lists: ['tsv'],
  treebanks: ['conllu'],
  lexicons: ['tsv'],
};

const own = (folder: string): string[] => [packagePath('server', 'data', folder)];

/** The bundled model's recipe. It leaves out `labelled/` and every development or test split. */
function dataFolderPaths(data: string): TrainingFiles {
  const treebanks = listFiles([join(data, 'treebanks')], EXTENSIONS.treebanks);
  return {
    notes: [join(data, 'corpus', 'notes')],
    prose: [join(data, 'corpus', 'reference'), join(data, 'corpus', 'research')],
    cards: own('senses'),
    examples: own('examples'),
    lists: [join(data, 'abbreviation-lists')],
    treebanks: [...treebanks.filter((path) => /-train\.conllu(?:\.gz)?$/.test(path)), ...own('tagged')],
    lexicons: [join(data, 'lexicons'), ...own('terms')],
  };
}

export function listTrainingFiles(paths: TrainingPaths): TrainingFiles {
  const recipe = paths.data === undefined ? undefined : dataFolderPaths(paths.data);
  const list = (kind: keyof TrainingFiles): string[] =>
    listFiles([...(recipe?.[kind] ?? []), ...(paths[kind] ?? [])], EXTENSIONS[kind]);
  const [notes, prose, cards, examples] = [list('notes'), list('prose'), list('cards'), list('examples')];
  // New text gives new vectors, and the senses' classifiers have to be trained over them again.
  const hasText = notes.length + prose.length > 0;
  return {
    notes,
    prose,
    cards: cards.length === 0 && hasText ? listFiles(own('senses'), EXTENSIONS.cards) : cards,
    examples: examples.length === 0 ? listFiles(own('examples'), EXTENSIONS.examples) : examples,
    lists: list('lists'),
    treebanks: list('treebanks'),
    lexicons: list('lexicons'),
  };
}
