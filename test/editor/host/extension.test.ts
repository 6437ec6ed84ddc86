import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { until } from '../until';

const { executeCommand } = vscode.commands;
const folder = mkdtempSync(join(tmpdir(), 'longhand-'));

/** Opens a saved file, or with no name an untitled plain-text one. */
async function open(content: string, name?: string) {
  if (name) writeFileSync(join(folder, name), content);
  const document = await (name
    ? vscode.workspace.openTextDocument(join(folder, name))
    : vscode.workspace.openTextDocument({ content, language: 'plaintext' }));
  return vscode.window.showTextDocument(document);
}

function rangeOf(document: vscode.TextDocument, word: string) {
  const start = document.getText().indexOf(word);
  return new vscode.Range(document.positionAt(start), document.positionAt(start + word.length));
}

async function hover(document: vscode.TextDocument, word: string) {
  const { start } = rangeOf(document, word);
  const hovers = await executeCommand<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, start);
  return hovers.flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value)).join('\n');
}

async function hints({ uri, lineCount }: vscode.TextDocument) {
  const range = new vscode.Range(0, 0, lineCount, 0);
  return (await executeCommand<vscode.InlayHint[]>('vscode.executeInlayHintProvider', uri, range)).map(
    ({ label }) => label,
  );
}

describe('in the extension host', () => {
  afterEach(async () => {
    await executeCommand('workbench.action.files.revert');
    await executeCommand('workbench.action.revertAndCloseActiveEditor');
    await executeCommand('workbench.action.closeAllEditors');
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  for (const name of ['a.note', 'a.txt', undefined]) {
    it(`hovers and fixes in ${name ?? 'an untitled note'}`, async () => {
      const { document } = await open('🙂 Stable.\r\nHad an MI.\r\n', name);
      await until(async () => assert.match(await hover(document, 'MI'), /myocardial infarction.*\d%/));
      const range = rangeOf(document, 'MI');
      const [best] = await executeCommand<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, range);
      await vscode.workspace.applyEdit(best.edit!);
      assert.equal(document.getText(), '🙂 Stable.\r\nHad a myocardial infarction.\r\n');
    });
  }

  it('knows a clinical note by its name', async () => {
    for (const name of ['b.note', 'b.clinical', 'b.note.txt', 'b.clinical.txt']) {
      assert.equal((await open('', name)).document.languageId, 'clinical-note');
    }
  });

  it('registers every command that it contributes', async () => {
    const registered = await vscode.commands.getCommands();
    for (const { command } of vscode.extensions.getExtension('longhand.longhand')!.packageJSON.contributes.commands) {
      assert.ok(registered.includes(command), command);
    }
  });

  it('expands a selection, then the note', async () => {
    const editor = await open('Has HTN, CHF and COPD. ZQX noted.', 'c.note');
    const { start, end } = rangeOf(editor.document, 'HTN');
    editor.selection = new vscode.Selection(start, end);
    await executeCommand('longhand.expandAll');
    assert.equal(editor.document.getText(), 'Has hypertension, CHF and COPD. ZQX noted.');
    editor.selection = new vscode.Selection(start, start);
    await executeCommand('longhand.expandAll');
    assert.match(editor.document.getText(), /heart failure and chronic obstructive pulmonary disease\. ZQX noted\.$/);
  });

  it('shows an expanded view that follows edits', async () => {
    const { document } = await open('Has HTN.', 'd.txt');
    await executeCommand('longhand.showExpanded');
    const view = vscode.workspace.textDocuments.find(({ uri }) => uri.scheme === 'longhand-expanded')!;
    assert.equal(view.getText(), 'Has hypertension.');
    await vscode.window.activeTextEditor!.edit((edit) => edit.insert(document.positionAt(8), ' ZQX noted.'));
    await until(() => assert.equal(view.getText(), 'Has hypertension. ZQX[?] noted.'));
  });

  it('switches inline expansions, and leaves plain text alone', async () => {
    const plain = (await open('Has HTN.', 'requirements.txt')).document;
    const note = (await open('Has HTN.', 'e.note')).document;
    await executeCommand('longhand.toggleInlineExpansions');
    await until(async () => assert.deepEqual(await hints(note), ['[hypertension]']));
    assert.deepEqual(await hints(await vscode.workspace.openTextDocument(plain.uri)), []);
    await executeCommand('longhand.toggleInlineExpansions');
    await until(async () => assert.deepEqual(await hints(note), []));
  });

  it('lists sections in the outline, and nothing in the Problems panel', async () => {
    const { document } = await open(`HPI:\n${'Has HTN, CHF and COPD.\n'.repeat(100)}\nPlan:\nRest.`, 'f.note');
    const symbols = await executeCommand<vscode.DocumentSymbol[]>('vscode.executeDocumentSymbolProvider', document.uri);
    assert.deepEqual(
      symbols.map(({ name }) => name),
      ['HPI', 'Plan'],
    );
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []);
  });

  it('saves a 10,000-line note that is being typed in', async () => {
    const editor = await open('Has HTN, sats 94% on RA.\n'.repeat(10_000), 'g.note');
    for (const letter of 'CHF ')
      await editor.edit((edit) => edit.insert(rangeOf(editor.document, 'Has').start, letter));
    assert.ok(await editor.document.save());
    assert.match(await hover(editor.document, 'CHF'), /heart failure/);
  });

  it('serves the languages that the setting adds', async () => {
    const { document } = await open('Has HTN.', 'h.md');
    assert.equal(await hover(document, 'HTN'), '');
    const settings = vscode.workspace.getConfiguration('longhand');
    await settings.update('languages', ['markdown'], vscode.ConfigurationTarget.Global);
    await until(async () => assert.match(await hover(document, 'HTN'), /hypertension/));
    await settings.update('languages', undefined, vscode.ConfigurationTarget.Global);
  });
});
