import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { TAG, tagIds } from './tags';
import { mix, type Traits } from './traits';

/** Stands before and after a sentence. */
const EDGE: Traits = { id: 1, shape: 20, suffix: 1, kind: 1, likely: 62, cluster: 2000, nameClass: 2000 };
const NO_TAG = 63;

/** A sentence as it is read from left to right. */
export interface Reading {
  /** These three are indexed alike, and may hold other sentences too. */
  readonly words: readonly Traits[];
  readonly tokens: readonly { readonly gap: Gap }[];
  readonly tags: Uint8Array;
  readonly first: number;
  readonly limit: number;
  /** Whether the writer's capitals mean anything. */
  readonly casing: number;
  /** The latest verb or infinitive marker, and its tag. */
  verb: number;
  verbTag: number;
  /** The tag of the latest word that is no adverb, and that word. */
  anchorTag: number;
  anchor: number;
  /** Whether the clause has its finite verb yet. */
  finite: number;
}

export const MAX_FEATURES = 64;

const flags = (list: string): Uint8Array => {
  const table = new Uint8Array(NO_TAG + 1);
  for (const tag of tagIds(list)) table[tag] = 1;
  return table;
};
const IS_VERBAL = flags('VB VBD VBG VBN VBP VBZ MD TO');
const IS_FINITE = flags('VBD VBP VBZ MD');
const OPENS_CLAUSE = flags('WDT WP WRB : PRP EX');

function casingOf(words: readonly Traits[], first: number, limit: number): number {
  let lower = 0;
  let capitalized = 0;
  let upper = 0;
  for (let at = first; at < limit; at++) {
    const shape: Shape = words[at].shape & 7;
    if (shape === Shape.Lower) lower++;
    else if (shape === Shape.Upper) upper++;
    else if (shape <= Shape.Mixed) capitalized++;
  }
  if (capitalized + upper === 0) return 0;
  if (lower + capitalized === 0) return 1;
  return capitalized > lower ? 2 : 3;
}

export function startReading(
  words: readonly Traits[],
  tokens: Reading['tokens'],
  tags: Uint8Array,
  first: number,
  limit: number,
): Reading {
  const casing = casingOf(words, first, limit);
  return {
    words,
    tokens,
    tags,
    first,
    limit,
    casing,
    verb: 0,
    verbTag: NO_TAG,
    anchorTag: NO_TAG,
    anchor: 0,
    finite: 0,
  };
}

/** Gives the token at `at` its tag. */
export function advance(reading: Reading, at: number, tag: number): void {
  reading.tags[at] = tag;
  if (tag === TAG.RB) return;
  reading.anchorTag = tag;
  reading.anchor = reading.words[at].id;
  if (IS_VERBAL[tag]) {
    reading.verb = reading.anchor;
    reading.verbTag = tag;
    reading.finite |= IS_FINITE[tag];
  } else if (OPENS_CLAUSE[tag]) reading.finite = 0;
}

/** Writes the hashes of the features of a token's surroundings, and returns their count. */
export function contextFeatures(reading: Reading, at: number, out: Int32Array): number {
  const { words, tokens, tags, first, limit, casing, verb, verbTag, anchor, anchorTag, finite } = reading;
  const word = words[at];
  const before = at > first ? words[at - 1] : EDGE;
  const before2 = at > first + 1 ? words[at - 2] : EDGE;
  const after = at + 1 < limit ? words[at + 1] : EDGE;
  const after2 = at + 2 < limit ? words[at + 2] : EDGE;
  const after3 = at + 3 < limit ? words[at + 3] : EDGE;
  const tag1 = at > first ? tags[at - 1] : NO_TAG;
  const tag2 = at > first + 1 ? tags[at - 2] : NO_TAG;
  const history = (tag1 << 6) | tag2;
  const glue = (tokens[at].gap === Gap.None ? 1 : 0) | (at + 1 < limit && tokens[at + 1].gap === Gap.None ? 2 : 0);
  const casedShape = (word.shape << 3) | (casing << 1) | (at === first ? 1 : 0);
  let n = 0;
  out[n++] = mix(tag1, 101);
  out[n++] = mix(history, 102);
  out[n++] = mix(word.id + tag1, 103);
  out[n++] = mix(before.id, 104);
  out[n++] = mix(after.id, 105);
  out[n++] = mix(before2.id, 106);
  out[n++] = mix(after2.id, 107);
  out[n++] = mix(word.id + 108, before.id);
  out[n++] = mix(word.id + 109, after.id);
  out[n++] = mix(after.kind, 110);
  out[n++] = mix((after.likely << 12) | (after2.likely << 6) | after3.likely, 111);
  out[n++] = mix((tag1 << 6) + 112, after.kind);
  out[n++] = mix(word.id + 113, after.likely);
  out[n++] = mix(word.kind + (114 << 12), (tag1 << 6) | after.likely);
  out[n++] = mix((casedShape << 10) | (before.shape << 5) | after.shape, 115);
  out[n++] = mix((casedShape << 12) | word.nameClass, 116);
  out[n++] = mix(word.id + 117, glue);
  out[n++] = mix(before.cluster, 118);
  out[n++] = mix(after.cluster, 119);
  out[n++] = mix(after.suffix, 120);
  out[n++] = mix((verbTag << 6) | anchorTag, 121);
  out[n++] = mix(verb, 122);
  out[n++] = mix(word.kind + (123 << 12), (anchorTag << 1) | finite);
  out[n++] = mix(anchor + 124, word.kind);
  out[n++] = mix(word.kind + (125 << 12), (after.likely << 6) | after2.likely);
  out[n++] = mix((casing << 17) | (after.shape << 12) | after.nameClass, 126);
  out[n++] = mix(word.kind + (127 << 12), (casedShape << 6) | (limit - first < 6 ? 32 : 0) | after.shape);
  out[n++] = mix(word.kind + (128 << 12), after.id);
  return n;
}
