import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readManifest } from '../../server/src/host/model-folder';
import { row, wordRows } from '../conllu';
import { scratchFolder } from '../scratch';
import { longhand } from './longhand';

const textsOf = (conllu: string) => [...conllu.matchAll(/^# text = (.*)/gm)].map(([, text]) => text);

it('follows the walk in docs/corpus.md', () => {
  const walk = readFileSync('docs/corpus.md', 'utf8').split(/^## /m)[1];
  const commands = [...walk.matchAll(/^ *longhand (.*)/gm)].map(([, command]) => command);
  const folder = scratchFolder();
  cpSync('samples', join(folder, 'samples'), { recursive: true });
  mkdirSync(join(folder, 'corpus'));
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  function next() {
    const { status, stdout, stderr } = longhand(folder, commands.shift());
    expect(status, stderr).toBe(0);
    return stdout;
  }

  next();
  const sampled = read('corpus/round-1.conllu');
  expect(textsOf(sampled)).toHaveLength(20);
  // The linguist's house style: figures are symbols.
  writeFileSync(join(folder, 'corpus/round-1.conllu'), sampled.replaceAll('\tNUM\tCD\t', '\tSYM\tSYM\t'));

  expect(next()).toMatch(
    /10-fold cross-validation by sentence, 3 runs[^]*Accuracy +\d+\.\d\d% ± [^]*Known words[^]*Unknown words[^]*Goal of 95%/,
  );
  next();
  expect(next()).toMatch(/\d\/SYM/);
  expect(readManifest(join(folder, 'our-model')).parts.tagger.sources).toEqual([
    ...readManifest('server/model').parts.tagger.sources,
    'round-1.conllu',
  ]);
  expect(longhand(folder, 'tag --format text samples').stdout).not.toMatch(/\d\/SYM/);

  next();
  const second = textsOf(read('corpus/round-2.conllu'));
  expect(second).toHaveLength(10);
  expect(second.filter((text) => textsOf(sampled).includes(text))).toEqual([]);

  expect(next()).toMatch(/Tokens +perceptron, training +perceptron, test +tree, training +tree, test/);
  expect(next()).toMatch(/Words +Trigrams/);
  expect(read('curve.svg')).toMatch(/^<svg[^]*Training tokens/);
  expect(read('trigrams.svg')).toMatch(/^<svg[^]*Seen once/);
  expect(commands).toEqual([]);
});

describe('longhand corpus sample', () => {
  const notes = {
    'notes/Marguerite Okafor.txt':
      'Mrs. Marguerite Okafor was seen on 03/04/2021. She has CHF. She is well. No rash. No rash.',
    'notes/b.txt': 'The wound is dry. Swelling reported settled. The dressing was changed. It is not painful.',
  };
  const sample = (options: string, files = {}) =>
    longhand(scratchFolder({ ...notes, ...files }), `corpus sample notes ${options}`);

  it("de-identifies and expands, repeats no sentence, and leaves out the file's name", () => {
    const { stdout, stderr } = sample('-n 50');
    expect(stdout).not.toMatch(/Marguerite|Okafor|2021|TokenRange/);
    expect(textsOf(stdout)).toContain('She has congestive heart failure.');
    expect(textsOf(stdout)).toHaveLength(8);
    expect(stderr).toContain('Sentences asked for: 50. New ones in the notes: 8.');
  });

  it('draws the same sentences for a seed, with any number of threads', () => {
    const { stdout } = sample('-n 4 --seed 7 --jobs 1');
    expect(sample('-n 4 --seed 7 --jobs 2').stdout).toBe(stdout);
    expect(sample('-n 4 --seed 8').stdout).not.toBe(stdout);
  });

  it('puts the least confident first', () => {
    const means = sample('--least-confident')
      .stdout.trim()
      .split('\n\n')
      .map((sentence) => {
        const confidences = wordRows(sentence).map((columns) => Number(/Confidence=([\d.]+)/.exec(columns[9])[1]));
        return confidences.reduce((a, b) => a + b) / confidences.length;
      });
    expect(means).toEqual(means.toSorted((a, b) => a - b));
  });

  it('skips what a corpus has, expanded or not, and whatever was corrected', () => {
    const earlier = sample('--no-expand').stdout.replace('\twound\t', '\tincision\t');
    expect(sample('--exclude old.conllu', { 'old.conllu': earlier }).stdout).toBe('');
    const foreign = ['1 no DT', '2 rash NN', '3 . .'].map(row).join('');
    expect(textsOf(sample('--exclude old.conllu', { 'old.conllu': foreign }).stdout)).not.toContain('No rash.');
  });

  it('never writes over a file that may hold corrections', () => {
    expect(sample('-o old.conllu', { 'old.conllu': row('1 Rest VB') })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the file exists'),
    });
  });
});

it.each(['corpus validate bad.conllu', 'corpus curve bad.conllu', 'train --treebanks bad.conllu --out model'])(
  '%s names an unknown tag',
  (command) => {
    const { status, stderr } = longhand(scratchFolder({ 'bad.conllu': row('1 No DT') + row('2 rash NX') }), command);
    expect([status, stderr]).toEqual([1, 'longhand: bad.conllu:2: unknown Penn tag "NX" in the XPOS column\n']);
  },
);

it('trains a new tagger from treebanks, a lexicon and notes', () => {
  const folder = scratchFolder({
    'own.conllu': `${['1 No DT', '2 rashes NNS', '3 . .'].map(row).join('')}\n`.repeat(20),
    'words.tsv': 'form\tpenn_tags\nrashes\tNNS\nlumps\tNNS\n',
    'a.txt': 'No lumps.',
  });
  expect(
    longhand(folder, 'train --only tagger --treebanks own.conllu --lexicons words.tsv --notes a.txt --out model')
      .status,
  ).toBe(0);
  expect(longhand(folder, 'tag --format text --model model a.txt').stdout).toBe('No/DT lumps/NNS ./.\n');
});
