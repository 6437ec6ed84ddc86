import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../server/src/core/errors';
import { listInputs, readDocuments, type ReadOptions } from '../../server/src/host/documents';
import { linesOf, listFiles } from '../../server/src/host/text-files';
import { scratchFolder } from '../scratch';

const all = <T>(items: AsyncIterable<T>): Promise<T[]> => Readable.from(items).toArray();
const ROWS = '{"id": "a", "text": "Café\u2028 38°"}\n{"id": "b", "text": "Two"}\n';

async function check(name: string, content: string | Uint8Array, options?: ReadOptions) {
  expect(await all(readDocuments([join(scratchFolder({ [name]: content }), name)], options))).toMatchObject([
    { id: 'a', text: 'Café\u2028 38°' },
    { id: 'b', text: 'Two' },
  ]);
}

describe('JSON Lines as people save it', () => {
  it.each([
    ['CRLF', ROWS.replaceAll('\n', '\r\n')],
    ['CR', ROWS.replaceAll('\n', '\r')],
    ['no last line end', ROWS.trimEnd()],
    ['empty lines', `\n \n${ROWS.replaceAll('\n', '\n\t\n')}`],
    ['byte-order marks of joined files', ROWS.replaceAll('{', '\ufeff{')],
    ['Ctrl+Z at the end', `${ROWS}\x1a`],
    ['keys in another case', ROWS.replaceAll('"id"', '"ID"').replaceAll('"text"', '"Text"')],
    ['UTF-16', Buffer.from(`\ufeff${ROWS}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${ROWS}`, 'utf16le').swap16()],
  ])('%s', (_, content) => check('notes.JSONL', content));

  it('gzipped', () => check('notes.jsonl.gz', gzipSync(ROWS)));
  it('under another name', () => check('notes.json', `\ufeff${ROWS}`));
  it('in a named encoding', () => {
    return check('a.jsonl', Buffer.from(ROWS.replace('\u2028', '\\u2028'), 'latin1'), { encoding: 'windows-1252' });
  });
});

describe('reading', () => {
  it('does not take rows below a comment for one note', async () => {
    const folder = scratchFolder({ 'a.txt': `// exported\n${ROWS}` });
    expect(await all(readDocuments([folder]))).toMatchObject([{ name: 'InputError' }, { id: 'a' }, { id: 'b' }]);
  });

  it('says once how many notes in other formats the folders hold, without their names', () => {
    const told = vi.spyOn(console, 'error').mockReturnValue();
    onTestFinished(() => told.mockRestore());
    const mixed = scratchFolder({ 'a.txt': '', 'b.DOCX': '', '~$b.docx': '', 'c.doc': '', 'd.rtf': '', 'e.png': '' });
    const unreadable = scratchFolder({ 'f.pdf': '', 'g.odt': '' });
    expect(listFiles([mixed], ['png'])).toEqual([join(mixed, 'e.png')]);
    expect(listInputs([mixed, unreadable])).toEqual([join(mixed, 'a.txt'), expect.any(InputError)]);
    listInputs([mixed]);
    expect(told.mock.calls).toEqual([
      ['longhand: skipped 5 files in Word, RTF, PDF or OpenDocument format; save such notes as plain text'],
    ]);
  });

  it('does not wait on a terminal unless asked to', () => {
    const { isTTY } = process.stdin;
    onTestFinished(() => void (process.stdin.isTTY = isTTY));
    process.stdin.isTTY = true;
    expect(() => listInputs([])).toThrow(/no input/);
    expect(listInputs(['-'])).toEqual(['-']);
  });

  it('finds the same lines wherever the chunks are cut', async () => {
    const texts = fc.array(fc.constantFrom('a', 'é', '🙂', '\u0a0d', '\r', '\n')).map((parts) => parts.join(''));
    const encodings = fc.constantFrom('utf-8' as const, 'utf-16le' as const);
    await fc.assert(
      fc.asyncProperty(texts, encodings, fc.integer({ min: 1, max: 5 }), async (text, encoding, size) => {
        const bytes = Buffer.from(text, encoding);
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        const lines = await all(linesOf({ name: 'a', encoding, chunks: Readable.from(chunks) }));
        const expected = (text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []).map((line) =>
          line.replace(/[\r\n]/g, ''),
        );
        expect(lines.flat()).toEqual(expected.map((line, at) => ({ text: line, number: at + 1 })));
      }),
    );
  });

  it('gives documents, or errors that name the file, for any bytes', async () => {
    const folder = scratchFolder();
    const pieces = [
      '{"text":',
      '"id":',
      '"a"',
      '1e999',
      'null',
      ',',
      '}',
      '[',
      '\n',
      '\xff\xfe',
      '\xc3',
      '\0',
      '\x1f\x8b',
    ];
    const contents = fc.oneof(
      fc.uint8Array(),
      fc.array(fc.constantFrom(...pieces)).map((parts) => Buffer.from(parts.join(''), 'latin1')),
      fc.json().map((json) => Buffer.from(`{"id": ${json}, "text": ""}\n{"text": ${json}}\n${json}`)),
    );
    await fc.assert(
      fc.asyncProperty(contents, fc.constantFrom('a.txt', 'a.jsonl', 'a.jsonl.gz'), async (content, name) => {
        writeFileSync(join(folder, name), content);
        for (const result of await all(readDocuments([join(folder, name)]))) {
          expect(result instanceof InputError ? result.message : result.place).toContain(name);
        }
      }),
      { numRuns: 400 },
    );
  });

  it.each(['[', '{"a":', '\n', '\r', ' ', '"id":1,'])('gets through a megabyte of %j', async (piece) => {
    const run = piece.repeat(1_000_000 / piece.length);
    const folder = scratchFolder({ 'a.jsonl': `{${run}"id":2,"text":""}\n${run}\n{"id":"last","text":""}` });
    expect((await all(readDocuments([folder]))).at(-1)).toMatchObject({ id: 'last' });
  });
});
