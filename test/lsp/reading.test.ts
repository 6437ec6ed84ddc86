import { describe, expect, it } from 'vitest';
import { DocumentSymbolRequest, InlayHintRequest } from 'vscode-languageserver';
import { GlossaryRequest, GlossaryTextRequest, ServerCommand, UnderlinesRequest } from '../../server/src/protocol';
import { openNote, startEditor, type EditorOptions } from './harness';

const INLINE = { inlineExpansions: { enabled: true } };

async function reader(text: string, options: EditorOptions, languageId?: string) {
  const editor = await startEditor(options);
  const { uri, whole } = await editor.open(text, { languageId });
  const { connection } = editor;
  return {
    ...{ editor, uri },
    underlines: async () => (await connection.sendRequest(UnderlinesRequest, { uri })).map((line) => line.certainty),
    hints: async () =>
      (await connection.sendRequest(InlayHintRequest.type, { textDocument: { uri }, range: whole() }))!.map(
        (hint) => hint.label,
      ),
  };
}

describe('inline expansions', () => {
  const check = async (text: string, settings: object, expected: unknown[]) =>
    expect(await (await reader(text, { settings })).hints()).toEqual(expected);

  it('are off until switched on', () => check('Has HTN.', {}, []));
  it('leave out units and obvious forms', () =>
    check('Dr. Smith gave 5 mg for HTN, as pulse was > 90.', INLINE, ['[hypertension]']));
  it('show them on request', () =>
    check('Gave 5 mg.', { inlineExpansions: { enabled: true, obvious: true } }, ['[milligrams]']));
  it('mark an unsure one', () => check('PA', INLINE, [expect.stringMatching(/\? \d+%\]$/)]));

  it("are left to another editor's own switch", async () => {
    expect(await (await reader('Has HTN.', { ownClient: false })).hints()).toEqual(['[hypertension]']);
  });
});

describe('plain text', () => {
  it('shows nothing unasked, and inline expansions when asked', async () => {
    const { editor, uri, hints, underlines } = await reader('Has HTN.', { settings: INLINE }, 'plaintext');
    expect([await hints(), await underlines()]).toEqual([[], []]);
    await editor.execute(ServerCommand.show, { uri, inlineExpansions: true });
    expect(await hints()).toEqual(['[hypertension]']);
  });

  it('becomes clinical through longhand.languages, with no restart', async () => {
    const { editor, underlines } = await reader('Has HTN. Takes 5 mg. ZQX noted.', {}, 'markdown');
    expect(await underlines()).toEqual([]);
    await editor.configure({ languages: ['markdown'] });
    expect(await underlines()).toEqual(['confident', 'unknown']);
  });
});

describe('the glossary', () => {
  it("counts each sense's uses", async () => {
    const { editor, uri } = await openNote('ZQX noted. Has HTN.\nTreat HTN.');
    expect(await editor.connection.sendRequest(GlossaryRequest, { uri })).toMatchObject([
      { shortForm: 'HTN', sense: 'hypertension', count: 2, places: [{ start: { line: 0 } }, { start: { line: 1 } }] },
      { shortForm: 'ZQX', sense: '', count: 1, confidence: 'unknown' },
    ]);
  });

  it.each([
    ['csv', `ZQX,"'=SUM(A1,B1) | x",1,`],
    ['markdown', String.raw`| ZQX | =SUM(A1,B1) \| x | 1 |`],
  ] as const)("keeps a dictionary's words as text in %s", async (format, row) => {
    const editor = await startEditor();
    const dictionary = { abbreviations: { ZQX: [{ expansion: '=SUM(A1,B1) | x' }] }, ignore: [] };
    editor.server.notes.useDictionaries(() => dictionary);
    const { uri } = await editor.open('ZQX noted.');
    expect(await editor.connection.sendRequest(GlossaryTextRequest, { uri, format })).toContain(row);
  });
});

describe('the outline', () => {
  it("lists the note's sections", async () => {
    const { editor, uri } = await openNote('HPI:\nCough.\n\nPlan:\nRest.');
    expect(await editor.connection.sendRequest(DocumentSymbolRequest.type, { textDocument: { uri } })).toMatchObject([
      { name: 'HPI', range: { start: { line: 0 }, end: { line: 3 } } },
      { name: 'Plan' },
    ]);
  });
});
