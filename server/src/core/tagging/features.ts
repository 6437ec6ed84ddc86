import { hashString } from '../model/strings';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import { TAG, tagIds } from './tags';
import { idOf, mix, type Traits } from './traits';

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
  /** The last word of the heading that the sentence stands under. */
  readonly section: number;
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
const ENDS_SEARCH = flags('VBD VBN VBP VBZ MD WDT WP : .');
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

export const NO_SECTION = 0;
const LONGEST_HEADING = 5;
const COLON = idOf(hashString(':'));

/** The section of a sentence: its own if it opens with a label and a colon, and else that of the one before. */
export function sectionOf(words: readonly Traits[], first: number, limit: number, previous: number): number {
  for (let at = first + 1; at < limit && at <= first + LONGEST_HEADING; at++) {
    if (words[at].id === COLON) return words[at - 1].id;
  }
  return previous;
}

const LOOK_AHEAD = 8;

/** The usual tag of the next word that is usually a verb, or that ends the clause. */
function verbAhead({ words, limit }: Reading, at: number): number {
  for (let next = at + 1; next < limit && next <= at + LOOK_AHEAD; next++) {
    if (ENDS_SEARCH[words[next].likely]) return words[next].likely;
  }
  return NO_TAG;
}

export function startReading(
  words: readonly Traits[],
  tokens: Reading['tokens'],
  tags: Uint8Array,
  first: number,
  limit: number,
  section: number,
): Reading {
  const casing = casingOf(words, first, limit);
  return {
    words,
    tokens,
    tags,
    first,
    limit,
    casing,
    section,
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

const casedShapeOf = ({ words, first, casing }: Reading, at: number): number =>
  (words[at].shape << 3) | (casing << 1) | (at === first ? 1 : 0);

/** Writes the hashes of the few features that settle most tokens, and returns their count. */
export function nearFeatures(reading: Reading, at: number, out: Int32Array): number {
  const { words, tokens, tags, first, limit } = reading;
  const word = words[at];
  const after = at + 1 < limit ? words[at + 1] : EDGE;
  const tag1 = at > first ? tags[at - 1] : NO_TAG;
  const tag2 = at > first + 1 ? tags[at - 2] : NO_TAG;
  const glue = (tokens[at].gap === Gap.None ? 1 : 0) | (at + 1 < limit && tokens[at + 1].gap === Gap.None ? 2 : 0);
  out[0] = mix((tag1 << 6) | tag2, 102);
  out[1] = mix(word.id + tag1, 103);
  out[2] = mix(after.kind, 110);
  out[3] = mix(word.id + 113, (after.likely << 2) | glue);
  out[4] = mix(word.kind + (114 << 12), (tag1 << 6) | after.likely);
  out[5] = mix((casedShapeOf(reading, at) << 12) | word.nameClass, 116);
  out[6] = mix(at > first ? words[at - 1].id : EDGE.id, 104);
  return 7;
}

/** Writes the hashes of the other features of a token's surroundings from place `n`, and returns where they end. */
export function farFeatures(reading: Reading, at: number, out: Int32Array, n: number): number {
  const { words, tokens, tags, first, limit, casing, section, verb, verbTag, anchor, anchorTag, finite } = reading;
  const word = words[at];
  const before = at > first ? words[at - 1] : EDGE;
  const before2 = at > first + 1 ? words[at - 2] : EDGE;
  const after = at + 1 < limit ? words[at + 1] : EDGE;
  const after2 = at + 2 < limit ? words[at + 2] : EDGE;
  const after3 = at + 3 < limit ? words[at + 3] : EDGE;
  const tag1 = at > first ? tags[at - 1] : NO_TAG;
  const casedShape = casedShapeOf(reading, at);
  out[n++] = mix(tag1, 101);
  out[n++] = mix(after.id, 105);
  out[n++] = mix(before2.id, 106);
  out[n++] = mix(after2.id, 107);
  out[n++] = mix(word.id + 108, before.id);
  out[n++] = mix(word.id + 109, after.id);
  out[n++] = mix((after.likely << 12) | (after2.likely << 6) | after3.likely, 111);
  out[n++] = mix((tag1 << 6) + 112, after.kind);
  out[n++] = mix((casedShape << 10) | (before.shape << 5) | after.shape, 115);
  out[n++] = mix(word.id + 117, (casing << 1) | (tokens[at].gap === Gap.None ? 1 : 0));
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
  out[n++] = mix(word.kind + (129 << 12), (verbTag << 6) | anchorTag);
  out[n++] = mix(word.id + 130, (verbTag << 6) | after2.likely);
  out[n++] = mix(word.id + 131, verb);
  out[n++] = mix(word.kind + (132 << 12), (verbAhead(reading, at) << 7) | (verbTag << 1) | finite);
  if (section !== NO_SECTION)
    out[n++] = mix(section + 133, (word.likely << 1) | (at === first || tag1 === TAG[':'] ? 1 : 0));
  return n;
}
