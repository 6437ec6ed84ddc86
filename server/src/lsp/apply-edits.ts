import type { Edit } from '../core/text/edits';
import type { Server } from './context';
import type { Note } from './notes';
import { workspaceEditOf } from './positions';

export const STALE_EDIT = 'The note changed in the meantime, so nothing was expanded. Try again.';

/** Makes edits as one undo step, unless the note has changed since they were computed. Most editors check that too. */
export async function applyToNote(
  { connection, editor }: Server,
  note: Note,
  label: string,
  edits: readonly Edit[],
): Promise<boolean> {
  const { capabilities } = await editor;
  if (note.isStale()) return false;
  return (await connection.workspace.applyEdit({ label, edit: workspaceEditOf(note.document, edits, capabilities) }))
    .applied;
}
