import * as vscode from 'vscode';
import { UnderlinesRequest, type Certainty } from '../../server/src/protocol';
import { isClinical } from './languages';
import type { Session } from './session';
import { decorateViewports } from './viewport';

/** The line's style tells them apart as well as its colour does. */
const STYLES: Record<Certainty, { style: string; color: string }> = {
  confident: { style: 'dotted', color: 'longhand.underline' },
  unsure: { style: 'dashed', color: 'longhand.uncertainUnderline' },
  unknown: { style: 'dashed', color: 'longhand.uncertainUnderline' },
};

export function registerUnderlines(session: Session): void {
  const decorations = Object.entries(STYLES).map(([certainty, { style, color }]) => ({
    certainty,
    type: vscode.window.createTextEditorDecorationType({
      borderWidth: '0 0 1px 0',
      borderStyle: style,
      borderColor: new vscode.ThemeColor(color),
      rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    }),
  }));
  session.context.subscriptions.push(...decorations.map(({ type }) => type));
  decorateViewports(session, {
    request: UnderlinesRequest,
    wanted: isClinical,
    draw(editor, underlines) {
      for (const { certainty, type } of decorations) {
        editor.setDecorations(
          type,
          underlines.filter((underline) => underline.certainty === certainty).map(({ range }) => range),
        );
      }
    },
  });
}
