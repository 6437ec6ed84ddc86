import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_TOKENS } from '../../server/src/core/limits';
import { jsonLines, scratchFolder, type Files } from '../scratch';
import { longhand, rowsOf } from './longhand';

/** The command fails with one line, which quotes no note. */
function check(command: string, files: Files, message: RegExp) {
  const { stdout, stderr, status } = longhand(scratchFolder({ 'good.txt': 'Zorblefax has CHF.', ...files }), command);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  expect(stderr).toMatch(/^.+\n$/);
  expect(stderr.replaceAll('\\', '/')).toMatch(message);
  expect(stderr).not.toMatch(/zorb/i);
}

describe.each(['analyze', 'expand', 'tag', 'deidentify', 'prepare'])(
  '%s names the file and the cause of',
  (command) => {
    it('a missing file', () => check(`${command} gone.txt`, {}, /gone.txt: no such file/));

    it('undecodable bytes', () => {
      const files = { 'a.txt': Buffer.from('Fine.\nZorblefax, café', 'latin1') };
      check(`${command} a.txt`, files, /a.txt:2: not utf-8 text.*--encoding/);
    });

    it('a bad JSON line', () => {
      check(`${command} a.jsonl`, { 'a.jsonl': '\n{"text": Zorblefax}' }, /a.jsonl:2: the line is not valid JSON/);
    });

    it('a damaged model', () => {
      const parts = ['vectors', 'terms', 'senses', 'tagger', 'names'].map((part) => [`m/${part}.bin`, 'cut short']);
      const files = { 'm/manifest.json': readFileSync('server/model/manifest.json'), ...Object.fromEntries(parts) };
      check(`${command} --model m -j 2 good.txt good.txt`, files, /m\/\w+.bin: the model is damaged/);
    });
  },
);

describe('other faults', () => {
  it.each<[string, Files, RegExp]>([
    ['a.jsonl', { 'a.jsonl': '{"body": "Zorblefax"}' }, /a.jsonl:1: the line has no "text" string/],
    ['a.jsonl', { 'a.jsonl': '["Zorblefax"]' }, /a.jsonl:1: the line is no JSON object/],
    ['a.json', { 'a.json': '[\n  {\n    "text": "Zorblefax"}]' }, /a.json: JSON, not JSON Lines/],
    ['a.jsonl', { 'a.jsonl': '{"id": ["Zorblefax"], "text": ""}' }, /a.jsonl:1: "id" is no string or number/],
    ['a.txt.gz', { 'a.txt.gz': gzipSync('Zorblefax has CHF.').subarray(0, 20) }, /a.txt.gz: not a whole gzip file/],
    ['a.docx', { 'a.docx': 'PK\x03\x04Zorblefax' }, /a.docx: a Word.*save it as plain text/],
    ['a.txt', { 'a.txt': Buffer.from('Zorblefax', 'utf16le') }, /a.txt:1: not utf-8.*NUL.*utf-16le/],
    ['empty', { 'empty/a.png': '' }, /empty: the folder holds no .txt/],
    ['good.txt --model gone', {}, /gone\/manifest.json: no such file/],
    ['good.txt --model m', { 'm/manifest.json': '{"format": 99}' }, /unknown model format 99/],
    ['good.txt --dictionary gone.json', {}, /gone.json: no such file/],
    ['good.txt -o gone/out.txt', {}, /gone\/out.txt: no such file/],
    ['good.txt -o out', { 'out/a.txt': '' }, /out: this is a folder/],
    ['good.txt --encoding klingon', {}, /--encoding.*Try utf-8/],
    ['good.txt --jobs 0', {}, /--jobs.*whole number/],
  ])('expand %s (%#)', (args, files, message) => check(`expand ${args}`, files, message));

  it('refuses a document over the limit', () => {
    check('expand a.txt', { 'a.txt': 'a'.repeat(MAX_DOCUMENT_LENGTH + 1) }, /a.txt: larger than the limit of 20 MB/);
  });

  it('refuses a document of too many tokens', () => {
    check(
      'tag a.txt',
      { 'a.txt': ', '.repeat(MAX_DOCUMENT_TOKENS + 1) },
      /a.txt: more than the limit of 5 million tokens/,
    );
  });

  it('reports each bad document, and goes on with the rest', () => {
    const row = (id: number) => jsonLines({ id, text: 'Fine.' });
    const rows = Buffer.from(`${row(1)}{"text": "café"}\n${row(2)}{\n${row(3)}`, 'latin1');
    const { stdout, stderr, status } = longhand(scratchFolder({ 'a.jsonl': rows }), 'prepare gone.txt a.jsonl');
    expect(rowsOf(stdout).map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(stderr.match(/(?<=longhand: )\S+(?=: )/g)).toEqual(['gone.txt', 'a.jsonl:2', 'a.jsonl:4']);
    expect(status).toBe(1);
  });
});
