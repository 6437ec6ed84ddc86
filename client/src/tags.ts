import * as vscode from 'vscode';
import { TagsRequest, WORD_CLASSES, type WordClass } from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import type { Session } from './session';
import { show, shownIn } from './shown';
import { decorateViewports } from './viewport';

export const colorOf = (wordClass: WordClass): vscode.ThemeColor => new vscode.ThemeColor(`longhand.${wordClass}`);
export const isTagged = (document: vscode.TextDocument): boolean => shownIn(document).tags === true;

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
  registerNoteCommand(session, 'longhand.tagDocument', ({ document }) =>
    show(session, document, { tags: !isTagged(document) }),
  );
}
