import type { Connection } from 'vscode-languageserver';
import type { Edit } from '../core/text/edits';
import type { Note } from './notes';
import { workspaceEditOf } from './positions';

export const STALE_EDIT = 'The note changed in the meantime, so nothing was expanded. Try again.';

/** Makes edits as one undo step, unless the note has changed since they were computed. The editor checks that too. */
export async function applyToNote(
  connection: Connection,
  note: Note,
  label: string,
  edits: readonly Edit[],
): Promise<boolean> {
  if (note.isStale()) return false;
  return (await connection.workspace.applyEdit({ label, edit: workspaceEditOf(note.document, edits) })).applied;
}
