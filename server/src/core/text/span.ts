/** A half-open range of UTF-16 code units in the untouched text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The index of the first span that ends after `offset`, among ordered spans; their count if there is none. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (spans[middle].end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The ordered spans that overlap a range. An empty range is a cursor: it finds the spans that it touches. */
export function spansIn<T extends Span>(spans: readonly T[], range: Span): T[] {
  const reach = range.start === range.end ? 1 : 0;
  const first = firstEndingAfter(spans, range.start - reach);
  let last = first;
  while (last < spans.length && spans[last].start < range.end + reach) last++;
  return spans.slice(first, last);
}
