import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, rowsOf, startLonghand } from './longhand';

const COMMANDS = ['analyze', 'expand', 'tag', 'deidentify', 'prepare'];
const NOTES = [
  'Pt with hx of CHF.',
  'RA on MTX, sats 94% on RA.',
  'Mr Smith had pnuemonia on 3/4/21.',
  '',
  'No SOB 🙂',
];
const manyRows = (count: number) =>
  jsonLines(...Array.from({ length: count }, (_, id) => ({ id, text: `${NOTES[id % 5]} `.repeat(1 + (id % 7)) })));

describe('--jobs', () => {
  it.each(COMMANDS)('gives %s the same output, messages and status as one job', (command) => {
    const folder = scratchFolder({ 'a.txt': NOTES[0], 'b.jsonl': `${manyRows(900)}{oops\n${manyRows(900)}` });
    const [one, three] = [1, 3].map((jobs) => longhand(folder, `${command} -f jsonl -j ${jobs} a.txt b.jsonl a.txt`));
    expect(rowsOf(one.stdout)).toHaveLength(1802);
    expect([three.stdout, three.stderr, three.status]).toEqual([one.stdout, one.stderr, 1]);
  });

  it("gives the threads the site's dictionary", () => {
    const abbreviations = { ZQX: [{ expansion: 'zinc quota', always: true }] };
    const folder = scratchFolder({ 'longhand.json': JSON.stringify({ version: 1, abbreviations }) });
    expect(longhand(folder, 'expand -j 2', { input: 'low ZQX' }).stdout).toBe('low zinc quota');
  });
});

describe('documents', () => {
  it.each(COMMANDS)('%s keeps each id as it was written', (command) => {
    const ids = ['12345678901234567891', '1.50', '"007"', '"a\\"b"', '0'];
    const input = ids.map((id) => `{"about": {"id": 5}, "text": "\\"id\\": 6", "id": ${id}}\n`).join('');
    const { stdout } = longhand(scratchFolder(), `${command} -f jsonl`, { input });
    expect(stdout.match(/(?<=^\{"id":)[^,]+/gm)).toEqual(ids);
  });

  it('writes a long document as one line', () => {
    const [{ tokens }] = rowsOf(longhand(scratchFolder(), 'tag -f jsonl', { input: 'Fine. '.repeat(25_000) }).stdout);
    expect(tokens).toHaveLength(50_000);
  });

  it('answers JSON Lines with JSON Lines, from a file or standard input', () => {
    const input = jsonLines({ id: 'a', text: 'No CHF.' }, { id: 'b', text: 'Fine.' });
    const folder = scratchFolder({ 'notes.jsonl': input });
    const expected = jsonLines({ id: 'a', text: 'No congestive heart failure.' }, { id: 'b', text: 'Fine.' });
    expect(longhand(folder, 'expand notes.jsonl').stdout).toBe(expected);
    expect(longhand(folder, 'expand', { input }).stdout).toBe(expected);
  });

  it.each(['expand', 'deidentify', 'tag', 'prepare'])('%s heads each of several documents in text', (command) => {
    const folder = scratchFolder({ 'a.txt': 'One', 'b.jsonl': jsonLines({ id: 'x\ny', text: 'Two\n' }) });
    expect(longhand(folder, `${command} -f text a.txt b.jsonl`).stdout).toMatch(
      /^==> a.txt <==\nOne\S*\n\n==> x y <==\nTwo\S*\n\n$/,
    );
  });

  it.each(['tag', 'prepare'])('%s opens each document in CoNLL-U', (command) => {
    const { stdout } = longhand(scratchFolder({ 'a.txt': 'One', 'b.txt': 'Two' }), `${command} -f conllu .`);
    expect(stdout.match(/(?<=newdoc id = ).*/g)).toEqual(['a.txt', 'b.txt']);
  });

  it.each([
    ['', (text: string) => Buffer.from(`\ufeff${text}`)],
    ['', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['', (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    [' --encoding windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ])('expand keeps every byte that it does not change (%#)', (option, save) => {
    const folder = scratchFolder({ 'a.txt': save('Café\u00a0 38°.\r\nNo CHF.\r\tEnd  ') });
    const { bytes } = longhand(folder, `expand a.txt${option}`);
    expect(bytes).toEqual(save('Café\u00a0 38°.\r\nNo congestive heart failure.\r\tEnd  '));
  });
});

describe('pipes', () => {
  it.each([1, 2])('ends quietly when the reader has had enough, with %i jobs', async (jobs) => {
    const { child, ended } = startLonghand(scratchFolder({ 'a.jsonl': manyRows(5000) }), `tag -j ${jobs} a.jsonl`);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toEqual({ status: 0, stderr: '' });
  });

  it.each([1, 2])('answers a row before the next one comes, with %i jobs', async (jobs) => {
    const { child, ended } = startLonghand(scratchFolder(), `expand -j ${jobs}`);
    child.stdin.write(jsonLines({ id: 1, text: 'Fine.' }));
    expect(String(await once(child.stdout, 'data'))).toBe(jsonLines({ id: 1, text: 'Fine.' }));
    child.stdin.end();
    expect(await ended).toEqual({ status: 0, stderr: '' });
  });

  it('shows progress when asked', () => {
    const { stderr } = longhand(scratchFolder({ 'a.jsonl': manyRows(3) }), 'prepare --progress a.jsonl');
    expect(stderr).toMatch(/100% .* 3 documents/);
  });
});
