import { describe, expect, it } from 'vitest';
import { openNote, startEditor } from './harness';

const codes = (note: { diagnostics(): { code?: unknown }[] | undefined }) => () =>
  note.diagnostics()?.map(({ code }) => code);
const patiently = { timeout: 60_000 };

describe('warnings in the editor', () => {
  it('stand at the notation, and go once it is mended', async () => {
    const note = await openNote('Stable.\r\n🙂 insulin 10$0U now');
    await expect
      .poll(note.diagnostics, patiently)
      .toMatchObject([{ range: { start: { line: 1, character: 13 }, end: { line: 1, character: 14 } }, severity: 2 }]);
    await note.fix();
    expect(note.text()).toBe('Stable.\r\n🙂 insulin 10 units now');
    await expect.poll(note.diagnostics, patiently).toEqual([]);
  });

  it('prefer neither of two meanings', async () => {
    const note = await openNote('gave M$0S 2 mg IV');
    const fixes = (await note.actions()).filter(({ diagnostics }) => diagnostics);
    expect(fixes.map(({ title, isPreferred }) => [title, isPreferred])).toEqual([
      ['Replace MS with "morphine sulfate"', false],
      ['Replace MS with "magnesium sulfate"', false],
    ]);
  });

  it('leave no expansion preferred where they offer two meanings', async () => {
    const note = await openNote('timolol 1 drop O$0D twice daily', { settings: { warnings: { ismp: true } } });
    expect((await note.actions()).filter(({ isPreferred }) => isPreferred)).toEqual([]);
  });

  it('follow the settings, and go when the note is closed', async () => {
    const note = await openNote('heparin 5000 units SQ qd');
    await expect.poll(codes(note), patiently).toEqual(['daily']);
    await note.editor.configure({ warnings: { jointCommission: false } });
    await expect.poll(codes(note), patiently).toEqual([]);
    await note.editor.configure({ warnings: { ismp: true } });
    await expect.poll(codes(note), patiently).toEqual(['subcutaneous', 'daily']);
    await note.close();
    await expect.poll(codes(note), patiently).toEqual([]);
  });

  it('appear in an untitled note, but neither in plain text nor in the old side of a diff', async () => {
    const editor = await startEditor();
    const plain = await editor.open('aspirin qd', { languageId: 'plaintext' });
    const old = await editor.open('aspirin qd', { uri: 'git:/notes/a.note?HEAD' });
    const untitled = await editor.open('aspirin qd', { uri: 'untitled:Untitled-1' });
    await expect.poll(codes(untitled), patiently).toEqual(['daily']);
    expect([plain.diagnostics(), old.diagnostics()]).toEqual([undefined, undefined]);
  });

  it('let a hover go first in a long note, and say where they stop', async () => {
    const note = await openNote(
      `C$0HF.\n${'He takes aspirin 81 mg qd and walks to the shops on most days.\n'.repeat(10_000)}`,
    );
    expect(await note.hover()).toContain('heart failure');
    expect(note.diagnostics()).toBeUndefined();
    await expect
      .poll(() => note.diagnostics()?.at(-1)?.message, patiently)
      .toContain('The rest of the note is not checked');
  });
});
