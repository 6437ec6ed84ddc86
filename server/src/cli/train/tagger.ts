import { basename } from 'node:path';
import { packTagger, readTagger, type Lexicon } from '../../core/model/tagger';
import { vectorsOf } from '../../core/model/vectors';
import { readTaggedSentences } from '../../host/conllu-files';
import { readLines } from '../../host/text-files';
import { originOf } from '../../learn/tagger/conventions';
import type { Entries } from '../../learn/tagger/lexicon';
import { TAGGER_SETTINGS, trainTagger, untrainedTagger, type Treebank } from '../../learn/tagger/train';
import { addListRow, addVocabulary } from '../../learn/tagger/word-lists';
import type { Stage, StageContext } from './stage';

const SEED = 1;

async function buildLexicon({ files, model, encoding, progress }: StageContext): Promise<Lexicon> {
  const entries: Entries = new Map();
  for (const [index, path] of files.lexicons.entries()) {
    progress('tagger: word lists', index / (files.lexicons.length + 1));
    let header: string[] | undefined;
    for await (const { text } of readLines(path, encoding)) {
      const cells = text.split('\t');
      if (header) addListRow(entries, Object.fromEntries(header.map((name, i) => [name, cells[i]])));
      header ??= cells;
    }
  }
  addVocabulary(entries, vectorsOf(model));
  return entries;
}

/** With lexicons, a new tagger is trained. Without, the sentences are added to the starting model's. */
export const taggerStage: Stage = {
  part: 'tagger',
  builtOn: ['vectors'],
  settings: TAGGER_SETTINGS,
  sources: ({ treebanks, lexicons }) => (treebanks.length > 0 ? [...treebanks, ...lexicons] : []),
  async train(context) {
    const { files, model, encoding, progress } = context;
    const treebanks: Treebank[] = [];
    for (const path of files.treebanks) {
      progress('tagger: reading', treebanks.length / files.treebanks.length);
      treebanks.push({ origin: originOf(basename(path)), sentences: await readTaggedSentences([path], encoding) });
    }
    const start =
      files.lexicons.length > 0 ? untrainedTagger(await buildLexicon(context)) : readTagger(model('tagger'));
    return packTagger(trainTagger(start, treebanks, SEED, (fraction) => progress('tagger: learning', fraction)));
  },
};
