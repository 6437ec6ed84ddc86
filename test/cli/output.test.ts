import { closeSync, linkSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, startLonghand } from './longhand';

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

describe('--output', () => {
  it('replaces an earlier result, gzipped if the name says so', () => {
    const folder = scratchFolder({ 'a.txt': 'No CHF.', 'out.txt': 'earlier' });
    for (const name of ['out.txt', 'out.gz']) {
      expect(longhand(folder, `expand a.txt -o ${name}`)).toMatchObject({ stdout: '', stderr: '', status: 0 });
    }
    expect(read(folder, 'out.txt')).toBe('No congestive heart failure.');
    expect(String(gunzipSync(readFileSync(join(folder, 'out.gz'))))).toBe('No congestive heart failure.');
    expect(readdirSync(folder)).toEqual(['a.txt', 'out.gz', 'out.txt']);
  });

  it('never overwrites an input, by any name or redirection', () => {
    const folder = scratchFolder({ 'notes/a.txt': 'No CHF.' });
    const path = join(folder, 'notes/a.txt');
    linkSync(path, join(folder, 'link.txt'));
    const [reading, appending] = [openSync(path, 'r'), openSync(path, 'a')];
    for (const run of [
      longhand(folder, 'expand notes/a.txt -o ./notes/../notes/a.txt'),
      longhand(folder, 'expand notes -o link.txt'),
      longhand(folder, 'expand -o notes/a.txt', { stdio: [reading, 'pipe', 'pipe'] }),
      longhand(folder, 'expand notes', { stdio: ['pipe', appending, 'pipe'] }),
    ]) {
      expect(run).toMatchObject({ stderr: expect.stringMatching(/^.*is never overwritten\n$/), status: 1 });
    }
    [reading, appending].forEach((file) => closeSync(file));
    expect(read(folder, 'notes/a.txt')).toBe('No CHF.');
  });

  it.each(['longhand.json', 'longhand/longhand.json'])(
    'never overwrites the dictionary %s, which it reads unasked',
    (name) => {
      const folder = scratchFolder({ 'a.txt': 'No CHF.', [name]: '{}' });
      expect(longhand(folder, `expand a.txt -o ${name}`).stderr).toContain('is never overwritten');
      expect(read(folder, name)).toBe('{}');
    },
  );

  it('expands a table only when told that it is text', () => {
    const folder = scratchFolder({ 'a.CSV': '1,No CHF\n' });
    expect(longhand(folder, 'expand a.CSV')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('a.CSV: expanding a table'),
      status: 1,
    });
    expect(longhand(folder, 'expand a.CSV --input-format text').stdout).toBe('1,No congestive heart failure\n');
  });

  it('keeps an earlier result when nothing could be read', () => {
    const folder = scratchFolder({ 'out.txt': 'earlier' });
    expect(longhand(folder, 'expand missing.txt -o out.txt').status).toBe(1);
    expect([readdirSync(folder), read(folder, 'out.txt')]).toEqual([['out.txt'], 'earlier']);
  });

  // Windows has no signal that another process can send and this one can catch.
  it.each(process.platform === 'win32' ? ['SIGKILL'] : ['SIGINT', 'SIGTERM', 'SIGKILL'])(
    'leaves nothing that looks whole after %s',
    async (signal) => {
      const folder = scratchFolder({ 'out.jsonl': 'earlier' });
      const { child, ended } = startLonghand(folder, 'prepare -o out.jsonl');
      const partial = `out.jsonl.${child.pid}.partial`;
      child.stdin.write(jsonLines({ id: 1, text: 'Fine.' }));
      await expect.poll(() => statSync(join(folder, partial)).size, { timeout: 120_000 }).toBeGreaterThan(0);
      child.kill(signal as NodeJS.Signals);
      expect(await ended).not.toMatchObject({ status: 0 });
      expect(readdirSync(folder)).toEqual(signal === 'SIGKILL' ? ['out.jsonl', partial] : ['out.jsonl']);
      expect(read(folder, 'out.jsonl')).toBe('earlier');
    },
  );
});
