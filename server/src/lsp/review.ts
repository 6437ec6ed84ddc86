import { isUnit } from '../core/abbreviations/expand';
import { InputError } from '../core/errors';
import type { Span } from '../core/text/span';
import { ReviewItemRequest, UncertainRequest } from '../protocol';
import { certaintyOf, percent, shownExpansions } from './certainty';
import type { Server } from './context';
import { abbreviationAt } from './cursor';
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

export function registerReview({ connection, notes }: Server): void {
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
}
