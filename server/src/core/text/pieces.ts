import { spansIn, type Span } from './span';

/** A string, or a text that need not lie in memory as one. */
export interface SliceableText {
  readonly length: number;
  slice(start: number, end: number): string;
}

export interface Piece extends Span {
  readonly text: string;
}

/**
 * The text that adjoining pieces make up. A slice across pieces is only linked, and V8 copies it when it is first read,
 * so even a slice of the whole costs nothing until then.
 */
export function textOfPieces(pieces: readonly Piece[]): SliceableText {
  return {
    length: pieces.at(-1)?.end ?? 0,
    slice: (start, end) =>
      spansIn(pieces, { start, end }).reduce(
        (joined, piece) => joined + piece.text.slice(Math.max(0, start - piece.start), end - piece.start),
        '',
      ),
  };
}
