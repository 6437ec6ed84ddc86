import { describe, expect, it } from 'vitest';
import { CodeActionTriggerKind } from 'vscode-languageserver';
import { openNote, startEditor } from './harness';

async function check(marked: string, expected: string, title?: string) {
  const note = await openNote(marked);
  await note.fix(title);
  expect(note.text()).toBe(expected);
}

describe('a quick fix', () => {
  it('touches only the abbreviation', () => check('🙂 hx of C$0HF', '🙂 hx of congestive heart failure'));
  it('keeps CRLF', () => check('Stable.\r\nNo S$0OB.\r\n', 'Stable.\r\nNo shortness of breath.\r\n'));
  it('mends the article', () => check('Had an M$0I.', 'Had a myocardial infarction.'));
  it('works on a selection', () => check('Has $0HTN$0.', 'Has hypertension.'));
  it('can keep the short form', () => check('Sats 94% on R$0A.', 'Sats 94% on room air (RA).', 'Write'));
  it('offers the alternatives', () => check('Large R$0A.', 'Large rheumatoid arthritis.', 'rheumatoid'));

  it('never prefers a guess', async () => {
    const actions = await (await openNote('P$0A')).actions();
    expect(actions[0].title).toContain('unsure');
    expect(actions.filter((action) => action.isPreferred)).toEqual([]);
  });

  it('is tied to the version that it was computed for', async () => {
    const note = await openNote('Has C$0HF.');
    const [{ edit }] = await note.actions();
    await note.type('x');
    expect(await note.editor.applyEdit(edit!)).toBe(false);
  });

  it('lights no bulb in plain text, but comes when asked for', async () => {
    const note = await (
      await startEditor()
    ).open('Has C$0HF.', { uri: 'untitled:Untitled-1', languageId: 'plaintext' });
    expect(await note.actions({ triggerKind: CodeActionTriggerKind.Automatic })).toEqual([]);
    await note.fix();
    expect(note.text()).toBe('Has congestive heart failure.');
  });
});
