import type { Edit } from '../text/edits';
import { firstEndingAfter, type Span } from '../text/span';

/** Where a span of edited text came from. Any part of an edit's new text came from all that the edit replaced. */
export interface Origin extends Span {
  readonly isEdited: boolean;
}

/** Maps spans of the text that the edits give back to the text that they were applied to. */
export function originsOf(edits: readonly Edit[]): (span: Span) => Origin {
  let shift = 0;
  const written = edits.map(({ start, end, newText }): Span => {
    const span = { start: start + shift, end: start + shift + newText.length };
    shift = span.end - end;
    return span;
  });
  const unshifted = (offset: number, next: number): number =>
    next === 0 ? offset : offset - written[next - 1].end + edits[next - 1].end;

  return ({ start, end }) => {
    const first = firstEndingAfter(written, start);
    if (first === written.length || written[first].start >= end) {
      return { start: unshifted(start, first), end: unshifted(end, first), isEdited: false };
    }
    const last = firstEndingAfter(written, end - 1);
    return {
      start: written[first].start <= start ? edits[first].start : unshifted(start, first),
      end: last < written.length && written[last].start < end ? edits[last].end : unshifted(end, last),
      isEdited: true,
    };
  };
}
