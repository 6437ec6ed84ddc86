import type { ClientCapabilities, Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Edit } from '../core/text/edits';
import type { Span } from '../core/text/span';

export type Positions = Pick<TextDocument, 'uri' | 'version' | 'positionAt' | 'offsetAt'>;

export function rangeOf(document: Positions, { start, end }: Span): Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

export function spanOf(document: Positions, { start, end }: Range): Span {
  return { start: document.offsetAt(start), end: document.offsetAt(end) };
}

/** Edits as one undo step, tied to the version that they were computed for if the editor can take one. */
export function workspaceEditOf(
  document: Positions,
  edits: readonly Edit[],
  { workspace }: ClientCapabilities,
): WorkspaceEdit {
  const { uri, version } = document;
  const textEdits = edits.map((edit): TextEdit => ({ range: rangeOf(document, edit), newText: edit.newText }));
  // The protocol lets either capability stand for `documentChanges`, and Neovim declares only the second.
  const { documentChanges, resourceOperations } = workspace?.workspaceEdit ?? {};
  if (!documentChanges && !resourceOperations?.length) return { changes: { [uri]: textEdits } };
  return { documentChanges: [{ textDocument: { uri, version }, edits: textEdits }] };
}
