import { hashString } from '../model/strings';
import { UNKNOWN_WORD, type Lexicon, type LexiconEntry } from '../model/tagger';
import { hasLetters, Shape, type Word } from '../text/words';
import { nearestCommonKey } from './slips';
import { TAG, tagIds } from './tags';

/** What a spelling shows to the words around it. Every field is a small hash or class. */
export interface Traits {
  readonly id: number;
  readonly shape: number;
  readonly suffix: number;
  /** The tags that it usually takes, from the best source that knows it. */
  readonly kind: number;
  /** The first of those tags. */
  readonly likely: number;
  readonly cluster: number;
  readonly nameClass: number;
}

/** All that follows from a spelling alone. */
export interface Description {
  readonly traits: Traits;
  readonly candidates: readonly number[];
  readonly features: number[];
}

/** Combines two hashes into one that an engine stores as a small integer. Part of the model's format. */
export function mix(a: number, b: number): number {
  const hash = Math.imul(a ^ Math.imul(b + 1, 0x9e3779b1), 0x85ebca6b);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/** Two tags as one class; never 0. */
export const tagPair = (first: number, second = -1): number => ((first + 1) << 6) | (second + 1);

const OPEN_TAGS = tagIds('NN NNS NNP NNPS JJ JJR JJS RB RBR VB VBD VBG VBN VBP VBZ CD IN UH FW LS');
const CANDIDATES_BY_SHAPE: Partial<Record<Shape, number[]>> = {
  [Shape.Number]: tagIds('CD LS JJ NN NNS NNP RB'),
  [Shape.Symbol]: tagIds("SYM NFP . , : HYPH `` '' -LRB- -RRB- $"),
  [Shape.Opaque]: tagIds('NNP ADD CD'),
};

/** The tags of a word that tagged text has not shown. */
export const openCandidates = ({ shape }: Word): readonly number[] => CANDIDATES_BY_SHAPE[shape] ?? OPEN_TAGS;

/** Letter case is dropped, and numbers are reduced to their shape, save the smallest. */
function normalForm({ lower, shape }: Word): string {
  if (shape === Shape.Opaque) return /^\[[a-z]+/.exec(lower)?.[0] ?? (/^[[_]/.test(lower) ? '[' : '@');
  if (shape !== Shape.Number || lower.length === 1) return lower;
  return lower.replace(/\d/g, '0').replace(/0{5,}/g, '00000');
}

export const lexiconKey = (word: Word): number => hashString(normalForm(word));

/** A spelling's runs of capitals, small letters, digits and other characters: `HbA1c` is `XxX9x`. */
function outline(text: string): number {
  let hash = 0;
  let last = 0;
  for (let i = 0, runs = 0; i < text.length && runs < 6; i++) {
    const code = text.charCodeAt(i);
    const kind = code >= 97 ? 97 : code >= 65 && code <= 90 ? 65 : code >= 48 && code <= 57 ? 48 : code;
    if (kind === last) continue;
    hash = mix(hash, (last = kind));
    runs++;
  }
  return hash;
}

const LONGEST_SUFFIX = 5;
const LONGEST_PREFIX = 4;

export const idOf = (key: number): number => mix(key | 0, 0);
const pairOf = ({ usual, inNotes, inAbstracts }: LexiconEntry): number => usual || inNotes || inAbstracts;

/** Almost any short run of letters is listed as an abbreviation of something. */
const LONGEST_CHANCE_LISTING = 4;

/** Reads a word that may be mistyped as the common word nearest to it too. */
function withNearestWord(plain: Description, form: string, entry: LexiconEntry, lexicon: Lexicon): Description {
  const key = nearestCommonKey(form, lexicon.common);
  const meant = key === undefined || key === hashString(form) ? undefined : lexicon.get(key);
  if (key === undefined || !meant) return plain;
  const { shape, suffix } = plain.traits;
  const attested = (entry.cluster ? 1 : 0) + (entry.listed ? 2 : 0) + (entry.nameClass ? 4 : 0);
  const doubt = mix(attested, Math.min(form.length, 6) * 16 + shape);
  const kind = pairOf(meant);
  const features = [
    ...plain.features,
    mix(doubt, kind >> 6),
    mix(kind + 18, attested),
    mix(idOf(key) + 19, attested & 1),
  ];
  const candidates = [...new Set([...plain.candidates, ...meant.candidates])];
  if (entry.cluster || !kind || (entry.nameClass && shape === Shape.Capitalized))
    return { ...plain, features, candidates };
  const { cluster, nameClass } = meant;
  return {
    features,
    candidates,
    traits: { id: idOf(key), shape, suffix, kind, likely: (kind >> 6) - 1, cluster, nameClass },
  };
}

export function describeWord(word: Word, lexicon: Lexicon): Description {
  const form = normalForm(word);
  const key = hashString(form);
  const entry = lexicon.get(key) ?? UNKNOWN_WORD;
  const { usual, listed, inAbstracts, inNotes, cluster, nameClass } = entry;
  const id = idOf(key);
  const shape = hasLetters(word) && form.length === 1 ? word.shape + 8 : word.shape;

  const features = [mix(id, 1), mix(mix(id, 2), shape), mix(outline(word.text), 3), mix(mix(form.length, 4), shape)];
  let suffix = 5;
  let shortSuffix = 0;
  for (let n = 1; n <= LONGEST_SUFFIX && n <= form.length; n++) {
    features.push((suffix = mix(suffix, form.charCodeAt(form.length - n))));
    if (n <= 2) shortSuffix = suffix;
  }
  for (let n = 0, prefix = 6; n < LONGEST_PREFIX && n < form.length - 1; n++) {
    features.push((prefix = mix(prefix, form.charCodeAt(n))));
  }
  features.push(
    mix(mix(shortSuffix, 7), shape),
    mix(mix(listed, 8), 0),
    mix(mix(listed, 9), shape),
    mix(mix(inAbstracts, 10), 0),
    mix(mix(inAbstracts >> 6, 11), listed),
    mix(mix(inNotes, 12), 0),
    mix(mix(cluster, 13), 0),
    mix(mix(nameClass, 14), shape),
    mix(mix(nameClass, 15), listed === 0 ? 0 : 1),
  );

  const pair = pairOf(entry);
  const kind = pair || (listed ? mix(listed, 16) : mix(shortSuffix, 17));
  const likely = pair ? (pair >> 6) - 1 : word.shape === Shape.Number ? TAG.CD : TAG.NN;
  const plain = {
    traits: { id, shape, suffix: shortSuffix, kind, likely, cluster, nameClass },
    candidates: entry.candidates.length > 0 ? entry.candidates : openCandidates(word),
    features,
  };
  const isSound = usual !== 0 || ((listed !== 0 || cluster !== 0) && form.length > LONGEST_CHANCE_LISTING);
  return isSound ? plain : withNearestWord(plain, form, entry, lexicon);
}
