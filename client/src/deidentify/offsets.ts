import type { Decisions, Identifier, Span } from '../../../server/src/protocol';

/** Whether a selection takes in part of a span, or a cursor stands at it. */
export function touches(selection: Span, { start, end }: Span): boolean {
  return selection.start === selection.end
    ? start <= selection.start && selection.end <= end
    : start < selection.end && selection.start < end;
}

/** The part of the original that a part of the de-identified text stands for. A placeholder counts whole. */
export function inOriginal(identifiers: readonly Identifier[], span: Span): Span {
  function offsetOf(offset: number, side: keyof Span): number {
    let growth = 0;
    for (const identifier of identifiers) {
      const start = identifier.start + growth;
      if (offset <= start) break;
      if (offset < start + identifier.placeholder.length) return identifier[side];
      growth += identifier.placeholder.length - (identifier.end - identifier.start);
    }
    return offset - growth;
  }
  return { start: offsetOf(span.start, 'start'), end: offsetOf(span.end, 'end') };
}

/** Carries decisions over an edit of the original. In doubt text goes: an edited span is removed whole, or not kept. */
export function afterEdit({ kept, removed }: Decisions, edited: Span, newLength: number): Decisions {
  const growth = newLength - (edited.end - edited.start);
  const isEdited = ({ start, end }: Span): boolean => edited.start < end && start < edited.end;

  function moved<T extends Span>(span: T): T {
    if (!isEdited(span)) {
      return span.end <= edited.start ? span : { ...span, start: span.start + growth, end: span.end + growth };
    }
    return { ...span, start: Math.min(span.start, edited.start), end: Math.max(span.end, edited.end) + growth };
  }

  return {
    kept: kept.filter((span) => !isEdited(span)).map(moved),
    removed: removed.map(moved).filter(({ start, end }) => start < end),
  };
}
