import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, type Files } from '../scratch';
import { longhand } from './longhand';

const defining = (shortForm: string, expansion: string) =>
  JSON.stringify({ abbreviations: { [shortForm]: [{ expansion }] } });

/** A folder with these files, whose personal dictionary is `me/longhand/longhand.json`. */
function site(files: Files) {
  const home = scratchFolder(files);
  const run = (args: string, folder = '') =>
    longhand(join(home, folder), args, { env: { XDG_CONFIG_HOME: join(home, 'me') } });
  return { run, read: (name: string) => readFileSync(join(home, name), 'utf8') };
}

describe('the command line', () => {
  it('reads the personal dictionary with the nearest or the named one, or none', () => {
    const { run } = site({
      'me/longhand/longhand.json': defining('ZQX', 'mine'),
      'longhand.json': defining('ZQY', 'ours'),
      'ward/other.json': defining('ZQY', 'theirs'),
      'ward/a.note': 'see ZQX and ZQY',
    });
    expect(run('expand a.note', 'ward').stdout).toBe('see mine and ours');
    expect(run('expand a.note --dictionary other.json', 'ward').stdout).toBe('see mine and theirs');
    expect(run('expand a.note --no-dictionary', 'ward').stdout).toBe('see ZQX and ZQY');
  });

  it('stops at a broken or missing dictionary, and never writes a broken one', () => {
    const { run, read } = site({ 'longhand.json': '{\n  "ignore" []}', 'a.note': 'CHF', 'list.csv': 'A,a b' });
    for (const args of ['expand a.note', 'dictionary import list.csv']) {
      const stderr = expect.stringMatching(/longhand.json:2:12: expected a colon\n$/);
      expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr });
    }
    expect(read('longhand.json')).toBe('{\n  "ignore" []}');
    expect(run('expand a.note --dictionary gone.json').stderr).toContain('gone.json: no such file');
  });

  it('imports what Excel saves as Unicode text, and uses it', () => {
    const list = Buffer.from('\ufeffAbbreviation\tMeaning\r\nZQX\tzone café\r\nZQY\t\r\n', 'utf16le');
    const { run } = site({ 'list.txt': list, 'a.note': 'to ZQX' });
    expect(run('dictionary import list.txt').stderr).toBe(
      'list.txt:3: skipped: no expansion\nlonghand.json: 1 sense added, 1 skipped\n',
    );
    expect(run('expand a.note').stdout).toBe('to zone café');
  });

  it.each([
    ['', 'Has chest pain. Chest pain eased.'],
    [' --keep-capitals', 'Has Chest Pain. Chest Pain eased.'],
  ])("minds a list's capitals on import%s", (option, expanded) => {
    const { run } = site({ 'list.csv': 'ZQX,Chest Pain', 'a.note': 'Has ZQX. ZQX eased.' });
    run(`dictionary import list.csv${option}`);
    expect(run('expand a.note').stdout).toBe(expanded);
  });
});

describe('dictionary suggest', () => {
  const notes = {
    'notes/a.note': 'Seen in the zonal quiet room (ZQR) with CHF. Referred to WFLT. Gave hndvr. ZZV once.',
    'notes/b.note': 'Back in ZQR with CHF. WFLT will call. Nursing hndvr done. WFLT agreed.',
    'notes/c.note': 'Referred to the ward frailty liaison team. Wife feels less tired. Gave handover.',
  };

  it('lists frequent unknown abbreviations, with definitions and phrases that fit', () => {
    const rows = site(notes).run('dictionary suggest notes -f jsonl').stdout.trim().split('\n');
    const [first, ...rest] = rows.map((row) => JSON.parse(row));
    expect(first).toMatchObject({ abbreviation: 'WFLT', count: 3, notes: 2 });
    expect(first.expansions[0]).toEqual({ text: 'ward frailty liaison team', evidence: 'letters fit', count: 1 });
    expect(rest).toMatchObject([
      { abbreviation: 'ZQR', expansions: [{ text: 'zonal quiet room', evidence: 'defined' }] },
      { abbreviation: 'hndvr', expansions: [{ text: 'handover' }] },
    ]);
  });

  it('writes CSV from which only definitions are imported, and then are known', () => {
    const csv = site(notes).run('dictionary suggest notes -f csv').stdout;
    const { run } = site({ ...notes, 'list.csv': csv });
    expect(run('dictionary import list.csv').stderr).toContain('1 sense added, 2 skipped');
    expect(run('dictionary suggest notes').stdout).not.toContain('ZQR');
  });
});
