import { MessageType } from 'vscode-languageserver';
import { expansionEdit } from '../core/abbreviations/english';
import { isUnit } from '../core/abbreviations/expand';
import { InputError } from '../core/errors';
import type { Span } from '../core/text/span';
import { ReviewItemRequest, ServerCommand, UncertainRequest, type ApplyExpansionParams } from '../protocol';
import { applyToNote, STALE_EDIT, tell } from './apply-edits';
import { abbreviationAt, certaintyOf, percent, shownExpansions } from './certainty';
import type { Server } from './context';
import { oneLine } from './markdown';
import { rangeOf, spanOf } from './positions';
import { byPassage } from './steps';

const EXCERPT_REACH = 32;

/** Cut at whole words. */
function excerptOf(text: string, { start, end }: Span): string {
  const before = text.slice(Math.max(0, start - EXCERPT_REACH), start);
  const after = text.slice(end, end + EXCERPT_REACH);
  const opening = start > EXCERPT_REACH ? before.replace(/^\S*/, '…') : before;
  const closing = end + EXCERPT_REACH < text.length ? after.replace(/\S*$/, '…') : after;
  return oneLine(`${opening}«${text.slice(start, end)}»${closing}`).trim();
}

/** Serves the review of uncertain abbreviations, and applies one expansion from it or from a hover. */
export function registerReview({ connection, notes, commands }: Server): void {
  connection.onRequest(UncertainRequest, async ({ uri, range }, token) => {
    const note = await notes.get(uri);
    if (!note) return [];
    if (note.copy) throw new InputError('This is a read-only copy. Review the note itself.');
    const scope = range && spanOf(note.document, range);
    return (await byPassage(note, (span) => note.analysis.abbreviations(span), token, scope))
      .filter((use) => certaintyOf(use) !== 'confident' && (note.settings['expand.units'] || !isUnit(use)))
      .map((use) => use.start);
  });

  connection.onRequest(ReviewItemRequest, async ({ uri, offset }) => {
    const note = await notes.get(uri);
    const abbreviation = note && abbreviationAt(note.analysis, offset);
    if (!note || abbreviation?.start !== offset) return null;
    return {
      range: rangeOf(note.document, abbreviation),
      text: abbreviation.text,
      excerpt: excerptOf(note.analysis.text, abbreviation),
      options: shownExpansions(abbreviation).map(({ text, sense, probability }) => ({
        text,
        sense,
        percent: percent(probability),
      })),
    };
  });

  async function applyExpansion({ uri, version, offset, text, chosenSense }: ApplyExpansionParams): Promise<boolean> {
    const note = await notes.get(uri);
    const abbreviation = note?.document.version === version ? abbreviationAt(note.analysis, offset) : undefined;
    if (!note || !abbreviation) return false;
    const edit = expansionEdit(note.analysis, abbreviation, oneLine(text));
    const applied = await applyToNote(connection, note, 'Expand Abbreviation', [edit]);
    if (applied && chosenSense) notes.choose(uri, abbreviation.shortForm, chosenSense);
    return applied;
  }

  commands.set(ServerCommand.applyExpansion, async (params: ApplyExpansionParams) => {
    const applied = await applyExpansion(params);
    if (!applied) await tell(connection, MessageType.Warning, STALE_EDIT);
    return applied;
  });
}
