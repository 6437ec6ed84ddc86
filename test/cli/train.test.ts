import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { dot, phraseVector, vectorsOf } from '../../server/src/core/model/vectors';
import { openModel } from '../../server/src/host/model-folder';
import { pick, seededRandom } from '../../server/src/learn/random';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, rowsOf } from './longhand';

const LUNGS = 'cough wheeze sputum inhaler breath chest'.split(' ');
const BONES = 'fracture cast splint wrist ankle crutches'.split(' ');

const CARDS = `
ZQ | zone quota | 4 | noun | cough | with _
ZQ | zinc quill | 4 | noun | splint | with _
`;

/** Two kinds of note, each of which spells out one sense of ZQ. Several define BWS, and name a doctor. */
function corpus() {
  const random = seededRandom(1);
  const some = (words) => Array.from({ length: 6 }, () => pick(words, random)).join(' ');
  const notes = Array.from({ length: 6000 }, (_, id) => {
    const [words, sense] = id % 2 ? [LUNGS, 'zone quota'] : [BONES, 'zinc quill'];
    return { id, text: `${some(words)} ${sense} ${some(words)}, ${some(words)} ${some(words)}.` };
  });
  const definitions = Array.from({ length: 5 }, () => ({
    text: 'Has a breath wheeze sputum (BWS). Seen by Dr. Okonkwo.',
  }));
  return gzipSync(jsonLines(...notes, ...definitions, { text: 'quillby '.repeat(9) }));
}

const bestIn = (folder, text) =>
  rowsOf(longhand(folder, 'analyze --model out --format jsonl', { input: text }).stdout)[0].abbreviations[0]
    .expansions[0];

describe('longhand train', () => {
  it('learns vectors, senses and definitions from notes, and then reuses its cache', () => {
    const folder = scratchFolder({ 'notes/a.jsonl.gz': corpus(), 'ours.cards': CARDS });
    const train = () => longhand(folder, 'train --notes notes --cards ours.cards --cache cache --out out --jobs 1');
    expect(train()).toMatchObject({ status: 0, stderr: expect.stringContaining('word vectors') });

    const vectors = vectorsOf(openModel(join(folder, 'out')));
    const similarity = (a, b) => dot(phraseVector(vectors, a), phraseVector(vectors, b));
    expect(similarity('cough', 'inhaler')).toBeGreaterThan(similarity('cough', 'ankle') + 0.3);
    expect(['quillby', 'okonkwo'].map(vectors.words.indexOf)).toEqual([-1, -1]);
    expect(bestIn(folder, 'Inhaler sputum ZQ chest').text).toBe('zone quota');
    expect(bestIn(folder, 'Wrist ankle ZQ cast').text).toBe('zinc quill');
    expect(bestIn(folder, 'Has BWS with cough')).toMatchObject({ text: 'breath wheeze sputum', source: 'mined' });

    const manifest = readFileSync(join(folder, 'out/manifest.json'), 'utf8');
    expect(train().stderr).toMatch(/vectors: from the cache[^]*senses: from the cache/);
    expect(readFileSync(join(folder, 'out/manifest.json'), 'utf8')).toBe(manifest);
  });

  it('learns from cards alone, over the bundled vectors', () => {
    const folder = scratchFolder({ 'ours.cards': CARDS });
    expect(longhand(folder, 'train --cards ours.cards --out out').status).toBe(0);
    expect(bestIn(folder, 'Needs a splint for ZQ').text).toBe('zinc quill');
  });

  it('warns of a small vocabulary, and never pairs new vectors with old senses', () => {
    const folder = scratchFolder({ 'a.jsonl.gz': corpus() });
    expect(longhand(folder, 'train --notes a.jsonl.gz --only vectors --out out')).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Warning: this model knows only \d+ words/),
    });
    expect(longhand(folder, 'expand --model out', { input: 'CHF' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no part "senses"'),
    });
  });

  it.each([
    ['train --out out', 'nothing to learn from'],
    ['train --out out --only tagger --notes short.txt', 'nothing to learn from for tagger'],
    ['train --out out --notes short.txt', 'too little text'],
    ['train --out out --cards bad.cards', 'bad.cards:1: the rating'],
  ])('refuses %s', (command, cause) => {
    const folder = scratchFolder({ 'short.txt': 'Well.', 'bad.cards': 'ZQ | zone quota | 9 | noun' });
    expect(longhand(folder, command)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});
