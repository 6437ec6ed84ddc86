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
const SLOT_BITS = 17;
const SLOTS = 1 << SLOT_BITS;
/** Past this many collisions a word goes unremembered, so that no text can make the search slow. */
const MAX_PROBES = 32;
/** Two numbers a slot: a short ASCII spelling itself, or another spelling's hash and its length negated. */
const slotKeys = new Int32Array(2 * SLOTS);
const slotWords = new Array<Word | undefined>(SLOTS).fill(undefined);
let wordCount = 0;
let memoCount = 0;

export function hasLetters({ shape }: Word): boolean {
  return shape <= Shape.Mixed;
}

/** A copy that does not keep the whole note alive, as a slice of it would. */
export function detach(slice: string): string {
  // V8 copies a short slice anyway.
  return slice.length < 13 ? slice : (JSON.parse(JSON.stringify(slice)) as string);
}

function shapeOf(text: string): Shape {
  if (/^[a-z]+$/.test(text)) return Shape.Lower;
  if (OPAQUE.test(text)) return Shape.Opaque;
  if (/^\.?\p{N}/u.test(text)) return Shape.Number;
  if (!/\p{L}/u.test(text)) return Shape.Symbol;
  if (!/\p{Lu}/u.test(text)) return Shape.Lower;
  if (!/\p{Ll}/u.test(text)) return Shape.Upper;
  return /^\p{Lu}\P{Lu}*$/u.test(text) ? Shape.Capitalized : Shape.Mixed;
}

function straighten(spelling: string): string {
  if (!/[^ -~]/.test(spelling)) return spelling;
  return spelling.replace(/[‘’′]/g, "'").replace(/[“”″]/g, '"').replace(/[‐‑−]/g, '-').replace(/µ/g, 'μ');
}

function newWord(spelling: string): Word {
  const written = detach(spelling);
  const text = straighten(written);
  const lower = text.toLowerCase();
  // Made at full size now, the memos lie next to the word in memory.
  const memos = new Array<unknown>(memoCount).fill(undefined);
  return { written, text, lower: lower === text ? text : lower, shape: shapeOf(text), memos };
}

/** The word that a text, or a part of it, spells. */
export function wordOf(text: string, start = 0, end = text.length): Word {
  let low = 0;
  let high = 0;
  let isPacked = end - start <= 8;
  for (let at = start; isPacked && at < end; at++) {
    const code = text.charCodeAt(at);
    isPacked = code > 0 && code < 128;
    high = (high << 7) | (low >>> 21);
    low = ((low & 0x1fffff) << 7) | code;
  }
  if (!isPacked) {
    high = start - end;
    for (let at = start; at < end; at++) low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
  }
  const home = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS);
  for (let probe = 0; probe < MAX_PROBES; probe++) {
    const slot = (home + probe) & (SLOTS - 1);
    const word = slotWords[slot];
    if (word === undefined) {
      if (++wordCount > MAX_WORDS) {
        slotWords.fill(undefined);
        wordCount = 0;
        break;
      }
      slotKeys[2 * slot] = low;
      slotKeys[2 * slot + 1] = high;
      return (slotWords[slot] = newWord(text.slice(start, end)));
    }
    const isSameKey = slotKeys[2 * slot] === low && slotKeys[2 * slot + 1] === high;
    if (isSameKey && (isPacked || text.startsWith(word.written, start))) return word;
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

/** A phrase without what its case, spaces and hyphens would tell apart. */
export const plainPhrase = (phrase: string): string => phrase.toLowerCase().replace(/[\s-]+/g, ' ');

/** A test for membership of a space-separated list of lower-case words. */
export function wordList(list: string): (word: Word | undefined) => boolean {
  const members = new Set(list.trim().split(/\s+/));
  return (word) => word !== undefined && members.has(word.lower);
}
