import type { Range } from 'vscode-languageserver';
import type { Span } from '../core/text/span';
import type { Note } from './notes';
import { spanOf } from './positions';

/** Enough for an article and the gap after it. */
const LEAD_IN = 16;

/** A selection with the text before it that an expansion may have to mend, as in `an MI`, but no other abbreviation. */
function withLeadIn({ analysis }: Note, { start, end }: Span): Span {
  const leadIn = { start: Math.max(0, start - LEAD_IN), end: start };
  const earlier = analysis.abbreviations(leadIn).findLast((use) => use.start < start);
  return { start: Math.min(earlier?.end ?? leadIn.start, end), end };
}

function union(spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (!last || last.end < span.start) joined.push(span);
    else joined[joined.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
  }
  return joined;
}

/** Where to expand for some selections: in order and apart, since the edits of one change may not overlap. */
export function spansToExpand(note: Note, ranges: readonly Range[]): Span[] {
  const selected = ranges
    .map((range) => spanOf(note.document, range))
    .map(({ start, end }) => ({ start: Math.min(start, end), end: Math.max(start, end) }));
  return union(union(selected).map((span) => withLeadIn(note, span)));
}
