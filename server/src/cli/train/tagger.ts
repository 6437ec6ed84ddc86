import { basename } from 'node:path';
import { packTagger, readTagger, type Lexicon } from '../../core/model/tagger';
import { vectorsOf } from '../../core/model/vectors';
import { readTaggedSentences } from '../../host/conllu-files';
import { readTsvRows } from '../../host/tsv-files';
import { originOf } from '../../learn/tagger/conventions';
import type { Entries } from '../../learn/tagger/lexicon';
import { confidentSentences, withTagsFromNotes } from '../../learn/tagger/self-training';
import {
  ADAPTATION_SETTINGS,
  adaptTagger,
  lexiconSentences,
  TAGGER_SETTINGS,
  trainTagger,
  untrainedTagger,
  type TrainingOptions,
  type Treebank,
} from '../../learn/tagger/train';
import { addListRow, addVocabulary, commonWords } from '../../learn/tagger/word-lists';
import type { Stage, StageContext } from './stage';

const SEED = 1;
/** How much of each file of notes self-training reads, so that a large and narrow source drowns no other. */
const NOTE_CHARACTERS = 7_000_000;
const FIRST_TAGGER_EPOCHS = 3;

async function buildLexicon(
  { files, model, encoding, progress }: StageContext,
  treebanks: readonly Treebank[],
): Promise<Lexicon> {
  const entries: Entries = new Map();
  for (const [index, path] of files.lexicons.entries()) {
    progress('tagger: word lists', index / (files.lexicons.length + 1));
    for (const row of await readTsvRows(path, encoding)) addListRow(entries, row);
  }
  const vectors = vectorsOf(model);
  addVocabulary(entries, vectors);
  return {
    get: (key) => entries.get(key),
    keys: () => entries.keys(),
    common: commonWords(vectors, lexiconSentences(treebanks)),
  };
}

async function readNotes({ files, readTexts }: StageContext): Promise<string[]> {
  const notes: string[] = [];
  for (const path of files.notes) {
    let length = 0;
    for await (const { text } of readTexts(path)) {
      notes.push(text);
      if ((length += text.length) > NOTE_CHARACTERS) break;
    }
  }
  return notes;
}

const step = ({ progress }: StageContext, name: string): TrainingOptions => ({
  seed: SEED,
  progress: (fraction) => progress(`tagger: ${name}`, fraction),
});

/** Trains a new tagger, which takes lexicons as well as treebanks. */
export const taggerStage: Stage = {
  part: 'tagger',
  builtOn: ['vectors'],
  settings: TAGGER_SETTINGS,
  sources: ({ treebanks, lexicons, notes }) =>
    treebanks.length > 0 && lexicons.length > 0 ? [...treebanks, ...lexicons, ...notes] : [],
  async train(context) {
    const { files, encoding, progress } = context;
    const treebanks: Treebank[] = [];
    for (const path of files.treebanks) {
      progress('tagger: reading', treebanks.length / files.treebanks.length);
      treebanks.push({ origin: originOf(basename(path)), sentences: await readTaggedSentences([path], encoding) });
    }
    const lexicon = await buildLexicon(context, treebanks);
    const first = trainTagger(untrainedTagger(lexicon), treebanks, {
      ...step(context, 'first pass'),
      settings: { epochs: FIRST_TAGGER_EPOCHS },
    });
    progress('tagger: tagging the notes', 0);
    const notes = await readNotes(context);
    const taught = withTagsFromNotes(lexicon, first, notes);
    treebanks.push({ origin: 'self', sentences: confidentSentences(first, notes) });
    return packTagger(trainTagger(untrainedTagger(taught), treebanks, step(context, 'second pass')));
  },
};

/** Without lexicons, the treebanks are added to the starting model's tagger. */
export const adaptedTaggerStage: Stage = {
  part: 'tagger',
  builtOn: ['tagger'],
  settings: { ...ADAPTATION_SETTINGS, adapted: true },
  sources: ({ treebanks, lexicons }) => (lexicons.length > 0 ? [] : treebanks),
  async train(context) {
    const sentences = await readTaggedSentences(context.files.treebanks, context.encoding);
    return packTagger(adaptTagger(readTagger(context.model('tagger')), sentences, step(context, 'adapting')));
  },
};
