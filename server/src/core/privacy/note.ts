import type { Analysis } from '../analyze';
import { namesOf, type Names } from '../model/names';
import { Gap, tokenize, type Token } from '../text/tokens';
import { Shape } from '../text/words';
import type { Finding, IdentifierType } from './identifier';
import { lexiconOf, NO_ENTRY, type Entry } from './lexicon';

/** A whole note's tokens, for the rules that read words. Any index may be asked about. */
export interface Note {
  readonly analysis: Analysis;
  readonly tokens: readonly Token[];
  readonly names: Names;
  /** Whether the writer gives names a capital, so that a word without one is less likely to be a name. */
  readonly usesCase: boolean;
  entry(index: number): Entry;
  /** In lower case; empty outside the note. */
  lower(index: number): string;
  shape(index: number): Shape;
}

export function readNote(analysis: Analysis): Note {
  const { text, passages, options } = analysis;
  // A name may run across the cut between two passages.
  const tokens = passages.length === 1 ? passages[0].analysis.segmented().tokens : tokenize(text);
  const entryOf = lexiconOf(options.model);
  const entries: Entry[] = [];
  let capitalized = 0;
  for (const { word } of tokens) {
    const entry = entryOf(word);
    entries.push(entry);
    if (entry.isCapitalized) capitalized++;
  }
  const isInside = (index: number): boolean => index >= 0 && index < tokens.length;
  return {
    analysis,
    tokens,
    names: namesOf(options.model),
    usesCase: capitalized * 25 > tokens.length,
    entry: (index) => (isInside(index) ? entries[index] : NO_ENTRY),
    lower: (index) => (isInside(index) ? tokens[index].word.lower : ''),
    shape: (index) => (isInside(index) ? tokens[index].word.shape : Shape.Symbol),
  };
}

export const gapBefore = ({ tokens }: Note, index: number): Gap =>
  index > 0 && index < tokens.length ? tokens[index].gap : Gap.Paragraph;

/** A line at least this long may have been broken by wrapping. */
const WRAPPED_LENGTH = 40;

/** Whether a token could carry on the phrase before it: not in the next column, paragraph or field. */
export function follows(note: Note, index: number): boolean {
  const gap = gapBefore(note, index);
  if (gap === Gap.Paragraph) return false;
  const { end } = note.tokens[index - 1];
  if (gap !== Gap.Line) return note.tokens[index].start - end < 3 && note.analysis.text[end] !== '\t';
  const line = note.analysis.text.slice(Math.max(0, end - WRAPPED_LENGTH), end);
  return line.length === WRAPPED_LENGTH && !/[\r\n]/.test(line) && !isLabel(note, index) && !isLabel(note, index + 1);
}

export const isLabel = (note: Note, index: number): boolean => note.lower(index + 1) === ':';

export const isHyphen = (note: Note, index: number): boolean =>
  note.lower(index) === '-' && gapBefore(note, index) === Gap.None && gapBefore(note, index + 1) !== Gap.Space;

export const isPossessive = (note: Note, index: number): boolean =>
  note.lower(index) === "'s" || (note.lower(index) === "'" && note.lower(index - 1).endsWith('s'));

/** The finding that runs from one token to another, both included. */
export const findingOf = ({ tokens }: Note, type: IdentifierType, first: number, last: number): Finding => ({
  start: tokens[first].start,
  end: tokens[last].end,
  type,
});

/** Cuts a run of tokens short of any that an earlier rule has taken. */
export function lastFree(isTaken: Uint8Array, first: number, last: number): number {
  const taken = isTaken.subarray(first, last + 1).indexOf(1);
  return taken > 0 ? first + taken - 1 : last;
}
