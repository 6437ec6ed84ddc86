import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { IdentifierType, Span } from '../../../server/src/protocol';
import { activeNote } from '../active-note';
import type { Session } from '../session';
import { createComparisons, SCHEME, type Comparison, type Comparisons } from './comparisons';
import { inOriginal, touches } from './offsets';
import { saveAsNewFile } from './save';

const KINDS: readonly { label: string; type: IdentifierType }[] = [
  { label: 'Name', type: 'NAME' },
  { label: 'Place', type: 'LOCATION' },
  { label: 'Institution', type: 'ORGANIZATION' },
  { label: 'Date', type: 'DATE' },
  { label: 'Age', type: 'AGE' },
  { label: 'Phone number', type: 'PHONE' },
  { label: 'Other identifier', type: 'ID' },
];

function spanInOriginal({ result }: Comparison, document: vscode.TextDocument, range: vscode.Range): Span {
  const span = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
  return document.uri.scheme === SCHEME ? inOriginal(result?.identifiers ?? [], span) : span;
}

async function show(session: Session, comparisons: Comparisons): Promise<void> {
  const editor = await activeNote(session);
  if (!editor) return;
  const comparison = comparisons.open(editor.document);
  const result = await comparisons.refresh(comparison);
  if (!result) return;
  const { note, view } = comparison;
  const title = `${posix.basename(note.uri.path)} ↔ de-identified`;
  await vscode.commands.executeCommand('vscode.diff', note.uri, view, title, { preview: false });
  void vscode.window.showInformationMessage(
    `${result.identifiers.length} replaced; read for more. Right-click to keep or remove.`,
  );
}

function keep(comparison: Comparison, { document, selections }: vscode.TextEditor): boolean {
  const spans = selections.map((selection) => spanInOriginal(comparison, document, selection));
  const chosen = comparison.result?.identifiers.filter((found) => spans.some((span) => touches(span, found))) ?? [];
  if (chosen.length === 0)
    void vscode.window.showInformationMessage('Put the cursor on a placeholder to keep its text.');
  const { kept, removed } = comparison.decisions;
  comparison.decisions = {
    kept: [...kept, ...chosen],
    removed: removed.filter((span) => !chosen.some((found) => touches(found, span))),
  };
  return chosen.length > 0;
}

async function remove(comparison: Comparison, editor: vscode.TextEditor, given?: IdentifierType): Promise<boolean> {
  const { document, selections } = editor;
  const spans = selections
    .flatMap((selection) => (selection.isEmpty ? (document.getWordRangeAtPosition(selection.start) ?? []) : selection))
    .map((range) => spanInOriginal(comparison, document, range));
  if (spans.length === 0) {
    void vscode.window.showInformationMessage('Select the text to remove.');
    return false;
  }
  const { version } = comparison.note;
  const kind =
    KINDS.find(({ type }) => type === given) ?? (await vscode.window.showQuickPick(KINDS, { title: 'Remove as' }));
  if (!kind || comparison.note.version !== version) return false;
  const { kept, removed } = comparison.decisions;
  comparison.decisions = {
    kept: kept.filter((span) => !spans.some((chosen) => touches(chosen, span))),
    removed: [...removed, ...spans.map((span) => ({ ...span, type: kind.type }))],
  };
  return true;
}

export function registerDeidentify(session: Session): void {
  const comparisons = createComparisons(session);

  /** The left side of a comparison is the note itself, so only the tab tells that it is one. */
  function markComparison(): void {
    const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
    const isComparison = input instanceof vscode.TabInputTextDiff && input.modified.scheme === SCHEME;
    void vscode.commands.executeCommand('setContext', 'longhand.inComparison', isComparison);
  }

  /** A command that acts on the comparison in the active editor, from either side. It says whether to redraw. */
  function command(
    id: string,
    run: (comparison: Comparison, editor: vscode.TextEditor, type?: IdentifierType) => unknown,
  ): vscode.Disposable {
    return vscode.commands.registerCommand(id, async (type?: IdentifierType) => {
      const editor = vscode.window.activeTextEditor;
      const comparison = editor && comparisons.of(editor.document.uri);
      if (!comparison) return void vscode.window.showInformationMessage('Run Show De-identified Note first.');
      // Offsets in a comparison that lags behind its note would point at other text.
      const isStale = comparison.result?.version !== comparison.note.version;
      if (isStale && !(await comparisons.refresh(comparison))) return;
      if (await run(comparison, editor, type)) await comparisons.refresh(comparison);
    });
  }

  session.context.subscriptions.push(
    vscode.window.tabGroups.onDidChangeTabs(markComparison),
    vscode.window.tabGroups.onDidChangeTabGroups(markComparison),
    vscode.commands.registerCommand('longhand.deidentify', () => show(session, comparisons)),
    command('longhand.keepText', keep),
    command('longhand.removeText', remove),
    command('longhand.saveDeidentified', (comparison) => saveAsNewFile(comparisons, comparison)),
  );
}
