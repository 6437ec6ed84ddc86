import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { PublishDiagnosticsParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { startEditor, type EditorOptions } from './harness';

const patiently = { timeout: 60_000 };
const defining = (shortForm: string, expansion: string) =>
  JSON.stringify({ abbreviations: { [shortForm]: [{ expansion, always: true }] } });

/** An editor on the folders `a` and `b`, whose personal dictionary is in `longhand`. */
async function startSite(files: Record<string, string> = {}, options: EditorOptions = {}) {
  const home = mkdtempSync(join(tmpdir(), 'longhand site-'));
  vi.stubEnv('XDG_CONFIG_HOME', home);
  onTestFinished(() => rmSync(home, { recursive: true }));
  const uri = (name: string) => URI.file(join(home, name)).toString();
  const read = (name: string) => readFileSync(join(home, name), 'utf8');
  function write(name: string, text: string | Buffer) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  for (const [name, text] of Object.entries(files)) write(name, text);
  const editor = await startEditor({ folders: [uri('a'), uri('b')], ...options });
  const problems = () =>
    editor
      .sent<PublishDiagnosticsParams>('textDocument/publishDiagnostics')
      .findLast((params) => params.uri === uri('a/longhand.json'))?.diagnostics;
  const open = (text: string, name = 'a/x.note') => editor.open(text, { uri: uri(name) });
  return { editor, home, uri, read, write, open, problems };
}

describe('dictionaries in the editor', () => {
  it('are one for each folder, and a personal one for all', async () => {
    const { open } = await startSite({
      'a/longhand.json': defining('ZQX', 'first ward'),
      'longhand/longhand.json': defining('ZQX', 'my ward'),
    });
    expect(await (await open('Z$0QX', 'a/deep/x.note')).hover()).toMatch(/\*\*first ward/);
    expect(await (await open('Z$0QX', 'b/x.note')).hover()).toMatch(/\*\*my ward/);
    expect(await (await open('Z$0QX', 'another/x.note')).hover()).toMatch(/\*\*my ward/);
  });

  it('follow the folders that are added', async () => {
    const { editor, open, uri } = await startSite({ 'c/longhand.json': defining('ZQX', 'third ward') });
    const note = await open('Z$0QX', 'c/x.note');
    expect(await note.hover()).toContain('[Define it…](command:longhand.define?');
    const event = { added: [{ uri: uri('c'), name: 'c' }], removed: [] };
    await editor.connection.sendNotification('workspace/didChangeWorkspaceFolders', { event });
    await expect.poll(note.hover, patiently).toContain('third ward');
  });

  it('apply once saved; a broken one shows its line, is never written, and leaves the built-in senses', async () => {
    const { open, read, write, problems } = await startSite();
    const note = await open('hx of C$0HF');
    write('a/longhand.json', defining('CHF', 'chief'));
    await expect.poll(note.hover, patiently).toContain('chief');

    write('a/longhand.json', '{\n"ignore": 4 }');
    await expect.poll(problems, patiently).toMatchObject([{ range: { start: { line: 1, character: 10 } } }]);
    expect(await note.hover()).not.toContain('chief');
    await expect(note.fix('Ignore')).rejects.toThrow('longhand.json:2:11: expected a list');
    expect(read('a/longhand.json')).toBe('{\n"ignore": 4 }');

    write('a/longhand.json', '{}');
    await expect.poll(problems, patiently).toEqual([]);
  });

  it('take "always" and "ignore" from a quick fix at once, and keep their comments', async () => {
    const { open, read } = await startSite({ 'a/longhand.json': '// Ward 4\n{}' });
    const note = await open('R$0A on MTX');
    await note.fix('Always read RA as "room air"');
    expect(await note.hover()).toMatch(/\*\*room air/);
    await note.fix('Ignore RA');
    expect(await note.hover()).toBeUndefined();
    expect(read('a/longhand.json')).toMatch(/^\/\/ Ward 4\n/);
  });

  it('are changed in the editor, and not on disk, while they have unsaved changes', async () => {
    const { editor, open, read, uri } = await startSite({ 'a/longhand.json': '{}' }, { ownClient: false });
    const buffer = await editor.open('// unsaved\n{"ignore": ["A"]}\n', {
      uri: uri('a/longhand.json'),
      languageId: 'json',
    });
    await (await open('Z$0QX')).fix('Ignore');
    expect(buffer.text()).toBe('// unsaved\n{"ignore": ["A", "ZQX"]}\n');
    expect(read('a/longhand.json')).toBe('{}');
  });

  it('are opened for an editor that cannot ask for a meaning', async () => {
    const { editor, open, read, uri } = await startSite({}, { ownClient: false });
    await (await open('Z$0QX')).fix('Define ZQX');
    expect(editor.sent('window/showDocument')).toMatchObject([{ uri: uri('a/longhand.json') }]);
    expect(read('a/longhand.json')).toContain('"version": 1');
  });

  it('never put a link in a hover', async () => {
    const { open } = await startSite(
      { 'a/longhand.json': defining('ZQX', '[x](command:y) <b>') },
      { ownClient: false },
    );
    expect(await (await open('Z$0QX')).hover()).toContain('\\[x\\](command:y) \\<b\\>');
  });

  it("import a list, and ask about one in Excel's own encoding", async () => {
    const { editor, home, read, write } = await startSite();
    write('list.csv', Buffer.from('short,long\nMD,Ménière\nX,', 'latin1'));
    const list = join(home, 'list.csv');
    expect(await editor.execute('longhand.importList', { list })).toBe('wrongEncoding');
    expect(await editor.execute('longhand.importList', { list, encoding: 'windows-1252' })).toMatchObject({
      remarks: ['list.csv:3: skipped: no expansion'],
    });
    expect(read('longhand/longhand.json')).toContain('Ménière');
  });
});
