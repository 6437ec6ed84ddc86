import type { Span } from './span';
import { PLACEHOLDER, wordOf, type Word } from './words';

/** The white space before a token. */
export const enum Gap {
  None,
  Space,
  Line,
  /** An empty line, or the start of the text */
  Paragraph,
}

export interface Token extends Span {
  readonly word: Word;
  readonly gap: Gap;
}

export const PREFIXES = 'non anti pre post re co semi sub multi intra inter peri';

const PART = String.raw`[\p{L}\p{N}\p{M}]`;
const END = `(?!${PART})`;
const APOSTROPHE = `['’]`;
const CLITIC = `${APOSTROPHE}(?:s|d|ed|ing|m|ll|re|ve)${END}`;

// The first alternative that matches wins. Each either consumes what it scans or is bounded, so time is linear.
const firstOf = (...alternatives: string[]): RegExp => new RegExp(alternatives.join('|'), 'iuy');
const EMAIL = String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[a-z]{2,24}${END}`;

const FROM_LETTER = firstOf(
  String.raw`(?:https?://|www\.)[^\s<>"]{0,2000}[\w/]`,
  EMAIL,
  // q.6h. and q4-6h. Only one with a dot inside it owns a last dot.
  String.raw`q\.\d{1,2}(?:-\d{1,2})?\.?h\.|q\.?\d{1,2}(?:-\d{1,2})?(?:\.h\.|\.?h${END})`,
  // b.i.d., p.o, Ph.D.
  String.raw`(?:[a-z]|ph)(?:\.[a-z]${END}(?![/&])){1,7}\.?`,
  String.raw`(?:dr|drs|mr|mrs|prof|vs|etc)\.(?!\.)`,
  // c/o, n/v/f/c
  String.raw`[a-z](?:/[a-z]${END}){1,11}`,
  String.raw`[wp]/(?![\d/])|w/`,
  // I&D, U&Es, A&Ox3
  String.raw`[a-z]&[a-z](?:s?${END}|(?=x\d))`,
  // The x3 of 2x3cm
  String.raw`x\d+(?:\.\d+)?`,
  String.raw`[a-z]{1,6}(?=n${APOSTROPHE}t${END})|n${APOSTROPHE}t${END}`,
  // As in the treebanks, a prefix stays on its word. Before a short word it is cut off, as that may be shorthand.
  String.raw`(?:${PREFIXES.replaceAll(' ', '|')})[-‐‑](?=\p{L}{7})${PART}+`,
  // O'Brien, HbA1c, BP120/80
  String.raw`(?:[odl](?!${CLITIC})${APOSTROPHE}(?=\p{L}))?${PART}+(?:(?<=\d)[./]\d+)*`,
);

const FROM_DIGIT = firstOf(
  EMAIL,
  String.raw`\d+(?:st|nd|rd|th)${END}|\d{1,3}0s${END}`,
  String.raw`\d+(?:[.:/]\d+|,\d{3}(?!\d))*\p{M}*`,
);

const FROM_SYMBOL = firstOf(
  PLACEHOLDER.source,
  String.raw`(?<=${PART}|\.)${CLITIC}`,
  String.raw`(?<![\p{L}\p{N}.)%])\.\d+`,
  String.raw`\+/-|[+-]ve${END}|[<>]/?=|-{1,2}>|=>`,
  String.raw`\.{2,}|-{2,}|_{2,}|\*{2,}|={2,}|\+{2,}`,
  // One character as a reader sees it: a flag, or a symbol with its modifiers and joined emoji.
  String.raw`\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*`,
);

const WIDE_SPACE = /[\s\u200b]/;

const isAsciiLetter = (code: number): boolean => ((code | 32) - 97) >>> 0 < 26;
const isDigit = (code: number): boolean => (code - 48) >>> 0 < 10;
const isAsciiSpace = (code: number): boolean => code <= 32;

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function tokenEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  let end = start + 1;
  if (isAsciiLetter(first)) {
    // Most tokens are plain words before a space, comma or full stop, and need no pattern.
    while (end < text.length && isAsciiLetter(text.charCodeAt(end))) end++;
    if (end === text.length) return end;
    const next = text.charCodeAt(end);
    if (isAsciiSpace(next) || next === 44) return end;
    if (next === 46 && end - start > 4 && isAsciiSpace(text.charCodeAt(end + 1))) return end;
    return matchEnd(FROM_LETTER, text, start);
  }
  if (isDigit(first)) return matchEnd(FROM_DIGIT, text, start);
  if (first < 128) return isAsciiSpace(text.charCodeAt(end)) ? end : matchEnd(FROM_SYMBOL, text, start);
  const wordEnd = matchEnd(FROM_LETTER, text, start);
  return wordEnd > start ? wordEnd : matchEnd(FROM_SYMBOL, text, start);
}

/** Cuts text into tokens. Everything but white space is in exactly one. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let gap = Gap.Paragraph;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    if (isAsciiSpace(code) || (code > 127 && WIDE_SPACE.test(text[at]))) {
      at++;
      const endsLine =
        code !== 32 && ((code >= 10 && code <= 12) || code === 0x2028 || (code === 13 && text.charCodeAt(at) !== 10));
      if (endsLine) gap = gap >= Gap.Line ? Gap.Paragraph : Gap.Line;
      else if (gap === Gap.None) gap = Gap.Space;
    } else {
      const end = tokenEnd(text, at);
      tokens.push({ start: at, end, word: wordOf(text, at, end), gap });
      gap = Gap.None;
      at = end;
    }
  }
  return tokens;
}
