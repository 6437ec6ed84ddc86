import { isHeading } from './headings';
import type { Segmented } from './segment';
import type { Span } from './span';

export interface Heading extends Span {
  readonly title: string;
}

/** A heading and what follows it, up to the next one. */
export interface Section extends Span {
  readonly heading: Heading;
}

export function findHeadings({ text, tokens, sentences }: Segmented): Heading[] {
  return sentences
    .filter(({ first, limit }) => isHeading(tokens, first, limit))
    .map(({ start, end }) => ({ start, end, title: text.slice(start, end).replace(/:$/, '').trimEnd() }));
}

export function sectionsOf(headings: readonly Heading[], textLength: number): Section[] {
  return headings.map((heading, i) => ({ start: heading.start, end: headings[i + 1]?.start ?? textLength, heading }));
}
