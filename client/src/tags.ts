import * as vscode from 'vscode';
import { TagsRequest, WORD_CLASSES, type WordClass } from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import type { Session } from './session';
import { show, shownIn } from './shown';
import { decorateViewports } from './viewport';

const colorOf = (wordClass: WordClass): vscode.ThemeColor => new vscode.ThemeColor(`longhand.${wordClass}`);
const isTagged = (document: vscode.TextDocument): boolean => shownIn(document).tags === true;

/** A swatch and a name for each class. The name keeps the bar's own colour, which is readable in every theme. */
function registerLegend({ context, onDidChangeNote }: Session): void {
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

function decorationsFor(wordClass: WordClass): Record<'word' | 'term', vscode.TextEditorDecorationType> {
  const color = colorOf(wordClass);
  const word: vscode.DecorationRenderOptions = {
    color,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    after: { color: new vscode.ThemeColor('descriptionForeground'), fontStyle: 'italic' },
  };
  const box = { borderWidth: '1px', borderStyle: 'solid', borderColor: color, borderRadius: '3px' };
  return {
    word: vscode.window.createTextEditorDecorationType(word),
    term: vscode.window.createTextEditorDecorationType({ ...word, ...box }),
  };
}

export function registerTags(session: Session): void {
  const decorations = WORD_CLASSES.map((wordClass) => ({ wordClass, ...decorationsFor(wordClass) }));
  session.context.subscriptions.push(...decorations.flatMap(({ word, term }) => [word, term]));
  decorateViewports(session, {
    request: TagsRequest,
    wanted: isTagged,
    draw(editor, tags) {
      for (const { wordClass, word, term } of decorations) {
        for (const type of [word, term]) {
          const options = tags
            .filter((tag) => tag.wordClass === wordClass && tag.multiWord === (type === term))
            .map(({ range, label }) => ({
              range,
              renderOptions: label ? { after: { contentText: `[${label}]` } } : undefined,
            }));
          editor.setDecorations(type, options);
        }
      }
    },
  });
  registerLegend(session);
  registerNoteCommand(session, 'longhand.tagDocument', ({ document }) =>
    show(session, document, { tags: !isTagged(document) }),
  );
}
