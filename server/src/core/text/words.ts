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
  readonly written: string;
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
/** An open-addressed table, so that finding a token's word needs no string of its own. */
const SLOTS = 1 << 17;
/** Past this many collisions a word goes unremembered, so that no text can make the search slow. */
const MAX_PROBES = 32;
const slotHashes = new Int32Array(SLOTS);
const slotWords = new Array<Word | undefined>(SLOTS).fill(undefined);
let wordCount = 0;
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

function newWord(spelling: string): Word {
  const written = detach(spelling);
  const text = straighten(written);
  return { written, text, lower: text.toLowerCase(), shape: shapeOf(text), memos: [] };
}

function isWrittenAt({ written }: Word, text: string, start: number, end: number): boolean {
  if (written.length !== end - start) return false;
  for (let i = 0; i < written.length; i++) if (written.charCodeAt(i) !== text.charCodeAt(start + i)) return false;
  return true;
}

/** The word that a text, or a part of it, spells. */
export function wordOf(text: string, start = 0, end = text.length): Word {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = ((hash ^ (hash >>> 15)) + probe) & (SLOTS - 1);
    const word = slotWords[slot];
    if (word === undefined) {
      if (++wordCount > MAX_WORDS) {
        slotWords.fill(undefined);
        wordCount = 0;
        break;
      }
      slotHashes[slot] = hash;
      return (slotWords[slot] = newWord(text.slice(start, end)));
    }
    if (slotHashes[slot] === hash && isWrittenAt(word, text, start, end)) return word;
  }
  return newWord(text.slice(start, end));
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
