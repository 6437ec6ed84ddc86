import * as vscode from 'vscode';
import type { Range, RequestType } from 'vscode-languageclient';
import type { RangeParams } from '../../server/src/protocol';
import { latestOnly } from './requests';
import { uriOf, type Session } from './session';

/** How many characters above and below the window are decorated, so that scrolling finds them ready. */
const MARGIN = 3000;
const PAUSE_MILLISECONDS = 30;

/** One range for each stretch of visible text: folded text is skipped. */
function rangesToDecorate({ document, visibleRanges }: vscode.TextEditor): vscode.Range[] {
  const ranges: vscode.Range[] = [];
  for (const { start, end } of visibleRanges) {
    const range = new vscode.Range(
      document.positionAt(Math.max(0, document.offsetAt(start) - MARGIN)),
      document.positionAt(document.offsetAt(end) + MARGIN),
    );
    const last = ranges.at(-1);
    if (last?.intersection(range)) ranges[ranges.length - 1] = last.union(range);
    else ranges.push(range);
  }
  return ranges;
}

export interface Decorator<T> {
  readonly request: RequestType<RangeParams, T[], void>;
  wanted(document: vscode.TextDocument): boolean;
  draw(editor: vscode.TextEditor, items: readonly (T & { readonly range: vscode.Range })[]): void;
}

/** Keeps decorations on the visible part of each editor, through typing and scrolling. */
export function decorateViewports<T extends { readonly range: Range }>(
  session: Session,
  { request, wanted, draw }: Decorator<T>,
): void {
  const { client, context, serves, onDidChangeNote } = session;

  async function decorate(editor: vscode.TextEditor, token: vscode.CancellationToken): Promise<void> {
    const { document } = editor;
    const ranges = serves(document) && wanted(document) ? rangesToDecorate(editor) : [];
    const uri = uriOf(client, document);
    const answers = await Promise.all(
      ranges.map((range) =>
        client.sendRequest(request, { uri, range: client.code2ProtocolConverter.asRange(range) }, token),
      ),
    );
    if (token.isCancellationRequested) return;
    draw(
      editor,
      answers.flat().map((item) => ({ ...item, range: client.protocol2CodeConverter.asRange(item.range) })),
    );
  }

  const update = latestOnly(session, PAUSE_MILLISECONDS, async (token) => {
    await Promise.all(vscode.window.visibleTextEditors.map((editor) => decorate(editor, token)));
  });
  context.subscriptions.push(
    onDidChangeNote(update),
    vscode.workspace.onDidOpenTextDocument(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.window.onDidChangeTextEditorVisibleRanges(update),
  );
}
