import type { Span } from './span';

export interface Edit extends Span {
  readonly newText: string;
}

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let copiedTo = 0;
  for (const { start, end, newText } of edits) {
    pieces.push(text.slice(copiedTo, start), newText);
    copiedTo = end;
  }
  pieces.push(text.slice(copiedTo));
  return pieces.join('');
}
