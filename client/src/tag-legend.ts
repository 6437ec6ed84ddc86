import * as vscode from 'vscode';
import { WORD_CLASSES } from '../../server/src/protocol';
import type { Session } from './session';
import { colorOf, isTagged } from './tags';

/** A swatch and a name for each class. The name keeps the bar's own colour, which is readable in every theme. */
export function registerTagLegend({ context, onDidChangeNote }: Session): void {
  const entries = WORD_CLASSES.map((wordClass, index) => {
    const name = wordClass === 'function' ? 'function word' : wordClass;
    // The wide space sets each pair apart from the next.
    const [swatch, label] = ['$(circle-filled)', `${name}\u2003`].map((text, part) => {
      const id = `longhand.legend.${wordClass}.${part}`;
      const item = vscode.window.createStatusBarItem(id, vscode.StatusBarAlignment.Left, -2 * index - part - 1);
      item.name = `Longhand tag legend: ${name}`;
      item.text = text;
      item.tooltip = 'Tag legend. A box holds a term of several words. Click to choose classes and labels.';
      item.accessibilityInformation = { label: item.name };
      item.command = { title: 'Settings', command: 'workbench.action.openSettings', arguments: ['longhand.tags'] };
      return item;
    });
    swatch.color = colorOf(wordClass);
    return { wordClass, items: [swatch, label] };
  });

  function update(): void {
    const document = vscode.window.activeTextEditor?.document;
    const settings = vscode.workspace.getConfiguration('longhand', document?.uri);
    const classes = document && isTagged(document) ? settings.get<string[]>('tags.wordClasses', []) : [];
    for (const { wordClass, items } of entries) {
      for (const item of items) item[classes.includes(wordClass) ? 'show' : 'hide']();
    }
  }
  context.subscriptions.push(
    ...entries.flatMap(({ items }) => items),
    onDidChangeNote(update),
    vscode.window.onDidChangeActiveTextEditor(update),
  );
}
