import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DocumentSymbolRequest, HoverRequest, type WorkspaceEditClientCapabilities } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { openNote, startEditor } from './harness';

const BARE = { ownClient: false, capabilities: {} };

it.each<[WorkspaceEditClientCapabilities | undefined, string]>([
  [undefined, 'changes'],
  [{ documentChanges: false, resourceOperations: [] }, 'changes'],
  [{ documentChanges: true }, 'documentChanges'],
  [{ resourceOperations: ['rename', 'create', 'delete'] }, 'documentChanges'],
])('an editor that declares %j gets its edits as %s', async (workspaceEdit, field) => {
  const note = await openNote('Has HTN. Takes it Q$0D.', { ...BARE, capabilities: { workspace: { workspaceEdit } } });
  const fixes = (await note.actions()).flatMap(({ edit }) => edit ?? []);
  await note.fix('Expand all');
  expect(note.text()).toContain('hypertension');
  expect(fixes.length).toBeGreaterThan(1);
  for (const edit of [...fixes, ...note.editor.appliedEdits]) expect(Object.keys(edit)).toEqual([field]);
});

describe('an editor that declares no capabilities', () => {
  it('gets a hover in plain text', async () => {
    const editor = await startEditor(BARE);
    const dictionary = { abbreviations: { ZQX: [{ expansion: 'a_b * <c>', always: true }] }, ignore: [] };
    editor.server.notes.useDictionaries(() => dictionary);
    const { uri, position } = await editor.open('ZQ$0X noted');
    expect(await editor.connection.sendRequest(HoverRequest.type, { textDocument: { uri }, position })).toMatchObject({
      contents: { kind: 'plaintext', value: expect.stringMatching(/^ZQX: a_b \* <c> · \S+% · from your dictionary$/) },
    });
  });

  it('gets a flat outline', async () => {
    const { editor, uri } = await openNote('HPI:\nCough.', BARE);
    expect(await editor.connection.sendRequest(DocumentSymbolRequest.type, { textDocument: { uri } })).toMatchObject([
      { name: 'HPI', location: { uri, range: { start: { line: 0 } } } },
    ]);
  });

  it('is told where the dictionary is, and not asked to show it', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'longhand-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const editor = await startEditor({ ...BARE, folders: [URI.file(folder).toString()] });
    await (await editor.open('Z$0QX', { uri: URI.file(join(folder, 'a.note')).toString() })).fix('Define');
    expect(editor.sent('window/showDocument')).toEqual([]);
    expect(editor.sent('window/showMessage')).toMatchObject([{ message: expect.stringContaining('longhand.json') }]);
  });

  it('finds a relative model folder from its root', async () => {
    const editor = await startEditor({ ...BARE, folders: [URI.file(process.cwd()).toString()] });
    const settings = { longhand: { model: 'server/model' } };
    await editor.connection.sendNotification('workspace/didChangeConfiguration', { settings });
    expect(await (await editor.open('Has H$0TN.')).hover()).toContain('hypertension');
  });
});
