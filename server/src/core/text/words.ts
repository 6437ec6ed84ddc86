export const enum Shape {
  /** `pain`, `b.i.d.`, `q6h` */
  Lower,
  /** `Pain` */
  Capitalized,
  /** `CHF`, `L`, `O2` */
  Upper,
  /** `mEq`, `PVCs` */
  Mixed,
  /** `98.6`, `120/80`, `1st` */
  Number,
  /** Punctuation, symbols and emoji */
  Symbol,
  /** A placeholder, URL or e-mail address, whose letters are not words */
  Opaque,
}

/** A spelling. Tokens that are spelled alike share one, so what depends on spelling alone is worked out once. */
export interface Word {
  /** As written, with quotes and hyphens straightened. */
  readonly text: string;
  readonly lower: string;
  readonly shape: Shape;
  /** Belongs to `perWord`. */
  readonly memos: unknown[];
}

export const PLACEHOLDER =
  /\[(?:[A-Z][A-Z_]{1,19}-\d{1,7}|NAME|DATE|AGE|ID|MRN|DOB|PHONE|ADDRESS|LOCATION|HOSPITAL|REDACTED|\*\*[^\]\n]{0,80})\]|_%#\w{1,30}#%_/;
const OPAQUE = new RegExp(`^(?:${PLACEHOLDER.source}|https?://|www\\.|[^@]+@.)`, 'i');

/** Forgetting every spelling now and then keeps memory flat over an endless stream. */
const MAX_WORDS = 60_000;
const words = new Map<string, Word>();
let memoCount = 0;

export function hasLetters({ shape }: Word): boolean {
  return shape <= Shape.Mixed;
}

/** A copy that does not keep the whole note alive, as a slice of it would. */
export function detach(slice: string): string {
  return JSON.parse(JSON.stringify(slice)) as string;
}

function shapeOf(text: string): Shape {
  if (OPAQUE.test(text)) return Shape.Opaque;
  if (/^\.?\p{N}/u.test(text)) return Shape.Number;
  if (!/\p{L}/u.test(text)) return Shape.Symbol;
  if (!/\p{Lu}/u.test(text)) return Shape.Lower;
  if (!/\p{Ll}/u.test(text)) return Shape.Upper;
  return /^\p{Lu}\P{Lu}*$/u.test(text) ? Shape.Capitalized : Shape.Mixed;
}

function straighten(spelling: string): string {
  return spelling.replace(/[‘’′]/g, "'").replace(/[“”″]/g, '"').replace(/[‐‑−]/g, '-').replace(/µ/g, 'μ');
}

export function wordOf(spelling: string): Word {
  let word = words.get(spelling);
  if (!word) {
    if (words.size >= MAX_WORDS) words.clear();
    const key = detach(spelling);
    const text = straighten(key);
    word = { text, lower: text.toLowerCase(), shape: shapeOf(text), memos: [] };
    words.set(key, word);
  }
  return word;
}

/**
 * Remembers a function's result for each spelling. Every call of `perWord` takes a slot in every word, so call it once
 * per module or model, never per document. `compute` returns null for "nothing".
 */
export function perWord<T extends NonNullable<unknown> | null>(compute: (word: Word) => T): (word: Word) => T {
  const slot = memoCount++;
  return (word) => {
    const { memos } = word;
    const known = memos[slot];
    if (known !== undefined) return known as T;
    while (memos.length < slot) memos.push(undefined);
    return (memos[slot] = compute(word));
  };
}

/** A test for membership of a space-separated list of lower-case words. */
export function wordList(list: string): (word: Word | undefined) => boolean {
  const members = new Set(list.trim().split(/\s+/));
  return (word) => word !== undefined && members.has(word.lower);
}
