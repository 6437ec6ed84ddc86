import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeFileSync } from 'node:fs';
import { InputError } from '../../server/src/core/errors';
import { readTaggedSentences } from '../../server/src/host/conllu-files';
import { row } from '../conllu';
import { scratchFolder } from '../scratch';

const read = (content: string | Uint8Array) =>
  readTaggedSentences([join(scratchFolder({ 'a.conllu': content }), 'a.conllu')]);

const CLEAN = `# text = Pale, "off"\n${row('1 Pale JJ')}${row('2 , ,')}${row('3 " ``')}\n${row('1 Rest VB')}\n`;

describe('reading CoNLL-U', () => {
  it.each([
    ['CRLF and a byte-order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['no last empty line', CLEAN.trimEnd()],
    ['more empty lines', `\n${CLEAN.replaceAll('\n\n', '\n \n\n')}`],
    ["a spreadsheet's padding", CLEAN.replaceAll('\n\n', `\n${'\t'.repeat(9)}\n`).replace('"\n', '"\t\t\n')],
    [
      "a spreadsheet's quotes",
      CLEAN.replace(/^.*/, '"# text = Pale, ""off"""').replace(
        /(?<=\t)(,|")(?=\t)/g,
        (cell) => `"${cell.replace('"', '""')}"`,
      ),
    ],
    ['a tag typed in lower case', CLEAN.replace('JJ', 'jj')],
  ])('reads a file with %s as the clean one', async (_, content) => {
    expect(await read(content)).toEqual(await read(CLEAN));
  });

  it('skips range rows and empty nodes, and joins the words of a range', async () => {
    const [{ tokens }] = await read(
      ['1-2 cannot _', '1 can MD', '2 not RB', '2.1 go _', '3 walk VB'].map(row).join(''),
    );
    expect(tokens.map(({ form, spaceAfter }) => form + (spaceAfter ? ' ' : '')).join('')).toBe('cannot walk ');
  });

  it('takes sentences under the same document id for one document', async () => {
    const sentences = await read(['a', 'b', 'a'].map((id) => `# newdoc id = ${id}\n${row('1 Rest VB')}\n`).join(''));
    expect(sentences.map(({ document }) => document)).toEqual([0, 1, 0]);
  });

  it.each([
    [`${row('1 Rest VB')}2 well _ _ RB\n`, 'a.conllu:2: expected 10 tab-separated columns, found 1'],
    [row('1 Rest VB') + row('3 well RB'), 'a.conllu:2: expected ID 2'],
    [row('1 Rest VB') + row('1 Walk VB'), 'a.conllu:2: expected ID 2, or an empty line before a new sentence'],
    [`# note\n${row('1 Rest VX')}`, 'a.conllu:2: unknown Penn tag "VX" in the XPOS column'],
    [row('1 Rest Quillfeather'), 'a.conllu:1: unknown Penn tag in the XPOS column'],
    [row('1 Rest VB VRB'), 'a.conllu:1: unknown tag "VRB" in the UPOS column'],
    [row('1 Rest _'), 'a.conllu:1: the XPOS column has no Penn tag'],
    ['# nothing\n', 'a.conllu: the file holds no sentence'],
  ])('names the file, the line and the cause of fault %#', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });

  it('reads any damaged file, or refuses it clearly', async () => {
    const path = join(scratchFolder(), 'a.conllu');
    const damage = fc.tuple(fc.nat(CLEAN.length), fc.nat(8), fc.string({ unit: fc.constantFrom(...'\t\n#-."12_N') }));
    await fc.assert(
      fc.asyncProperty(damage, async ([at, length, text]) => {
        writeFileSync(path, CLEAN.slice(0, at) + text + CLEAN.slice(at + length));
        await readTaggedSentences([path]).catch((error) => expect(error).toBeInstanceOf(InputError));
      }),
    );
  });

  it.each(['\t', '1', '"', ','])('refuses a megabyte of %j', async (unit) => {
    await expect(read(`1\t"${unit.repeat(1e6)}x`)).rejects.toThrow('a.conllu:1');
  });
});
