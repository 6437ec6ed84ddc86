// How often a real word is read as another, and how many slips are mended.
// Usage: npx tsx test/bench/misspellings.ts DATA_FOLDER [TENTH_TO_HOLD_OUT] [--errors]
import { join } from 'node:path';
import type { Model } from '../../server/src/core/model/model';
import { spellingsOf } from '../../server/src/core/model/spellings';
import { hashString } from '../../server/src/core/model/strings';
import { vectorsOf } from '../../server/src/core/model/vectors';
import { likelyWordOf } from '../../server/src/core/terms/misspellings';
import { wordOf } from '../../server/src/core/text/words';
import { openModel } from '../../server/src/host/model-folder';
import { listFiles } from '../../server/src/host/text-files';
import { readTsvRows } from '../../server/src/host/tsv-files';
import { gatherLexicons } from '../../server/src/learn/terms/lexicons';
import { trainSpellings } from '../../server/src/learn/terms/train';
import { DRUG_NAMES } from '../core/terms/drug-names';

const FOLDS = 10;
const [data, ...flags] = process.argv.slice(2);
const bundled = openModel();
const vectors = vectorsOf(bundled);
const read = (model: Model, word: string) => likelyWordOf(model)(wordOf(word)).text;

function reportMisread(name: string, model: Model, words: string[]) {
  const misread = words.filter((word) => read(model, word) !== word);
  console.log(`${name}: ${misread.length} of ${words.length} read as another word`);
  if (flags.includes('--errors')) console.log(misread.map((word) => `${word}>${read(model, word)}`).join(' '));
}

async function reportHeldOut(fold: number) {
  const files = listFiles([join(data, 'lexicons')], ['tsv']);
  const lexicons = gatherLexicons((await Promise.all(files.map((path) => readTsvRows(path)))).flat());
  const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{5,}/g) ?? [];
  const isHeldOut = (word: string) => hashString(word) % FOLDS === fold;
  const without = (text: string) =>
    wordsIn(text)
      .filter((word) => !isHeldOut(word))
      .join(' ');
  const rest = {
    ...lexicons,
    forms: lexicons.forms.map((row) => ({ ...row, form: without(row.form) })),
    descriptors: lexicons.descriptors.map((row) => ({ ...row, name: without(row.name) })),
    names: lexicons.names.map(without),
  };
  const tables = trainSpellings({ lexicons: rest, cards: [] }, vectors);
  const model: Model = (part) => (part === 'terms' ? tables : bundled(part));
  const heldOut = (texts: string[]) => [...new Set(texts.flatMap(wordsIn))].filter(isHeldOut);
  const curated = (
    await Promise.all(files.filter((path) => path.includes('specialist')).map((path) => readTsvRows(path)))
  ).flat();
  const drugs = lexicons.descriptors.filter(({ tree }) => tree.startsWith('D'));
  reportMisread('Held-out SPECIALIST words', model, heldOut(curated.map(({ form }) => form!)));
  reportMisread('Held-out MeSH drug and chemical words', model, heldOut(drugs.map(({ name }) => name)));
}

function reportMended() {
  const words = Array.from({ length: 8000 }, (_, id) => vectors.words.at(id)).filter(
    (word) => /^[a-z]{7,}$/.test(word) && spellingsOf(bundled).isListed(word),
  );
  const slips: Record<string, (word: string, at: number) => string> = {
    swapped: (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2),
    doubled: (word, at) => word.slice(0, at + 1) + word.slice(at),
    missing: (word, at) => word.slice(0, at) + word.slice(at + 1),
    mistaken: (word, at) => word.slice(0, at) + 'aeioustnrl'[hashString(`${word}!`) % 10] + word.slice(at + 1),
  };
  for (const [name, slip] of Object.entries(slips)) {
    const pairs = words
      .map((word) => [word, slip(word, 1 + (hashString(word) % (word.length - 2)))])
      .filter(([word, written]) => word !== written);
    const right = pairs.filter(([word, written]) => read(bundled, written) === word).length;
    const wrong = pairs.filter(([word, written]) => ![word, written].includes(read(bundled, written))).length;
    console.log(`A letter ${name}: ${right} mended and ${wrong} misread of ${pairs.length}`);
  }
}

const cases = DRUG_NAMES.flatMap((name) => [
  name.toLowerCase(),
  name.toUpperCase(),
  name[0].toUpperCase() + name.slice(1),
]);
reportMisread(`${DRUG_NAMES.length} drug names in three cases`, bundled, cases);
reportMended();
void reportHeldOut(Number(flags.find((flag) => /^\d$/.test(flag)) ?? 0));
