import type { SliceableText } from './pieces';
import type { Span } from './span';

/** Most notes fit in one passage, and one passage is analysed well within a keystroke. */
const PASSAGE_LENGTH = 6000;
const SEARCH_LENGTH = 3000;

/** Places to cut, from the least harmful to the most. The last keeps a character whole. */
const CUTS = [
  /\n[^\S\n]{0,80}\n|\r\r/,
  /[a-z]{4}[.!?]\s{1,4}(?=[A-Z])/,
  /[\r\n](?!\n)/,
  /[.!?;] /,
  /\s/,
  /[^\u200d\ud800-\udbff](?=[^\p{M}\p{Emoji_Modifier}\p{RI}\u200d\udc00-\udfff])/u,
];

function passageEnd(text: SliceableText, start: number): number {
  const earliest = start + PASSAGE_LENGTH;
  if (earliest + SEARCH_LENGTH >= text.length) return text.length;
  const window = text.slice(earliest, earliest + SEARCH_LENGTH);
  for (const cut of CUTS) {
    const match = cut.exec(window);
    if (match) return earliest + match.index + match[0].length;
  }
  return (text.slice(earliest - 1, earliest + 1).codePointAt(0) ?? 0) > 0xffff ? earliest + 1 : earliest;
}

/** Cuts a text into the pieces that are analysed on their own, which bounds the work of an edit. */
export function splitPassages(text: SliceableText): Span[] {
  const passages: Span[] = [];
  for (let start = 0; start < text.length;) {
    const end = passageEnd(text, start);
    passages.push({ start, end });
    start = end;
  }
  return passages;
}
