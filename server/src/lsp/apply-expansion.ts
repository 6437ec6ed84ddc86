import { MessageType } from 'vscode-languageserver';
import { expansionEdit } from '../core/abbreviations/english';
import { ServerCommand, type ApplyExpansionParams } from '../protocol';
import { applyToNote, STALE_EDIT } from './apply-edits';
import type { Server } from './context';
import { abbreviationAt } from './cursor';
import { oneLine } from './markdown';
import { tell } from './messages';

/** Applies the one expansion that was chosen in a hover or a review. */
export function registerApplyExpansion(server: Server): void {
  const { connection, notes, commands } = server;

  async function applyExpansion({ uri, version, offset, text, chosenSense }: ApplyExpansionParams): Promise<boolean> {
    const note = await notes.get(uri);
    const abbreviation = note?.document.version === version ? abbreviationAt(note.analysis, offset) : undefined;
    if (!note || !abbreviation) return false;
    const edit = expansionEdit(note.analysis, abbreviation, oneLine(text));
    const applied = await applyToNote(server, note, 'Expand Abbreviation', [edit]);
    if (applied && chosenSense) notes.choose(uri, abbreviation.shortForm, chosenSense);
    return applied;
  }

  commands.set(ServerCommand.applyExpansion, async (params: ApplyExpansionParams) => {
    const applied = await applyExpansion(params);
    if (!applied) await tell(connection, MessageType.Warning, STALE_EDIT);
    return applied;
  });
}
