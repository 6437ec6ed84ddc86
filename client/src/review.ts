import * as vscode from 'vscode';
import {
  ReviewItemRequest,
  ServerCommand,
  UncertainRequest,
  type ApplyExpansionParams,
} from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import { runOnServer } from './requests';
import { askMeaning } from './review-picker';
import { uriOf, type Session } from './session';

const endOf = (document: vscode.TextDocument): number =>
  document.offsetAt(document.lineAt(document.lineCount - 1).range.end);

/** Gives how many were expanded. The places are fixed at the start, so one that a choice makes sure is still asked. */
async function stepThrough(
  session: Session,
  editor: vscode.TextEditor,
  offsets: readonly number[],
  highlight: vscode.TextEditorDecorationType,
): Promise<number> {
  const { client } = session;
  const { document } = editor;
  const uri = uriOf(client, document);
  const lengthAtStart = endOf(document);
  const skipped = new Set<string>();
  let { version } = document;
  let expanded = 0;
  for (const [index, offsetAtStart] of offsets.entries()) {
    if (document.version !== version) {
      void vscode.window.showWarningMessage('The note changed, so the review stopped.');
      break;
    }
    // Every edit so far lies before this place.
    const offset = offsetAtStart + endOf(document) - lengthAtStart;
    const item = await client.sendRequest(ReviewItemRequest, { uri, offset });
    if (!item || skipped.has(item.text)) continue;
    const range = client.protocol2CodeConverter.asRange(item.range);
    editor.setDecorations(highlight, [range]);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenter);

    const decision = await askMeaning(item, index + 1, offsets.length);
    if (decision === 'stop') break;
    if (decision === 'skipAll') skipped.add(item.text);
    if (typeof decision === 'string') continue;
    const params: ApplyExpansionParams = { uri, version, offset, text: decision.text, chosenSense: decision.sense };
    if (!(await runOnServer<boolean>(session, ServerCommand.applyExpansion, params))) break;
    version = document.version;
    expanded++;
  }
  return expanded;
}

export function registerReview(session: Session): void {
  const { client } = session;
  registerNoteCommand(session, 'longhand.review', async (editor) => {
    const { document, selection } = editor;
    const range = selection.isEmpty ? undefined : client.code2ProtocolConverter.asRange(selection);
    const offsets = await client.sendRequest(UncertainRequest, { uri: uriOf(client, document), range });
    if (offsets.length === 0) {
      void vscode.window.showInformationMessage(`No uncertain abbreviations in this ${range ? 'selection' : 'note'}.`);
      return;
    }
    const highlight = vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor('editor.findMatchBackground'),
      outline: '2px solid',
      outlineColor: new vscode.ThemeColor('focusBorder'),
    });
    const expanded = await stepThrough(session, editor, offsets, highlight).finally(() => highlight.dispose());
    void vscode.window.showInformationMessage(`Review: expanded ${expanded}, left ${offsets.length - expanded}.`);
  });
}
