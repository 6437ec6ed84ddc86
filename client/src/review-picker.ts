import * as vscode from 'vscode';
import type { ReviewItem } from '../../server/src/protocol';

export type Decision = 'skip' | 'skipAll' | 'stop' | { readonly text: string; readonly sense: string };

interface Row extends vscode.QuickPickItem {
  readonly decision?: Decision;
}

/** A pick list draws `$(name)` as an icon. */
const plain = (text: string): string => text.replaceAll('$(', '\\$(');

function rowsFor({ text: written, options }: ReviewItem, typed: string): Row[] {
  const listed = options.map((option) => ({
    label: plain(option.text),
    description: option.percent,
    decision: option,
  }));
  if (typed === '') {
    return [
      ...listed,
      { label: '', kind: vscode.QuickPickItemKind.Separator },
      { label: '$(arrow-right) Skip', decision: 'skip' },
      { label: `$(debug-step-over) Skip every ${plain(written)}`, decision: 'skipAll' },
    ];
  }
  if (options.some((option) => option.text === typed)) return listed;
  return [...listed, { label: plain(typed), description: 'as typed', decision: { text: typed, sense: typed } }];
}

/** Asks what one abbreviation means: an offered meaning, a typed one, or none for now. */
export function askMeaning(item: ReviewItem, step: number, totalSteps: number): Promise<Decision> {
  const picker = vscode.window.createQuickPick<Row>();
  const question = item.options.length > 0 ? 'choose a meaning, or type another' : 'unknown. Type its meaning, or skip';
  // The list may hide the very line that it asks about.
  picker.title = item.excerpt;
  picker.placeholder = `${item.text}: ${question}. Escape stops the review.`;
  Object.assign(picker, { step, totalSteps, ignoreFocusOut: true, items: rowsFor(item, '') });
  picker.onDidChangeValue((value) => (picker.items = rowsFor(item, value.trim())));
  picker.show();
  return new Promise<Decision>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems.at(0)?.decision ?? 'skip'));
    picker.onDidHide(() => resolve('stop'));
  }).finally(() => picker.dispose());
}
