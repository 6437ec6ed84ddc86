import type { CommonWords } from '../../core/model/tagger';
import { DIMENSIONS, type Vectors } from '../../core/model/vectors';
import { variantsOf } from '../../core/tagging/slips';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { isPennTag, TAG } from '../../core/tagging/tags';
import { lexiconKey } from '../../core/tagging/traits';
import { hasLetters, wordOf } from '../../core/text/words';
import { amend, commonestPair, LISTED_TAGS, type Entries } from './lexicon';

/** A row of a word list, by the names in its header. */
export type ListRow = Readonly<Record<string, string | undefined>>;

const enum NameBit {
  FirstName = 32,
  Surname = 64,
  Place = 128,
  ListedWithCapital = 256,
  ListedInLowerCase = 512,
}

const MIN_BIRTHS = 500;
const MAX_SURNAME_RANK = 30_000;
const MIN_POPULATION = 5000;
const MIN_ABSTRACT_COUNT = 100;

const keyOf = (form: string): number => lexiconKey(wordOf(form));

function addNameBits(entries: Entries, form: string, bits: number): void {
  const key = keyOf(form);
  amend(entries, key, { nameClass: (entries.get(key)?.nameClass ?? 0) | bits });
}

function addListedTags(entries: Entries, form: string, list: string): void {
  const tags = list.split(' ').filter(isPennTag);
  const bits = LISTED_TAGS.reduce((sum, id, bit) => sum | (tags.some((tag) => TAG[tag] === id) ? 1 << bit : 0), 0);
  const key = keyOf(form);
  amend(entries, key, { listed: (entries.get(key)?.listed ?? 0) | bits });
  addNameBits(entries, form, form === form.toLowerCase() ? NameBit.ListedInLowerCase : NameBit.ListedWithCapital);
}

function addTagCounts(entries: Entries, form: string, list: string): void {
  const counts: number[] = [];
  for (const [, tag, count] of list.matchAll(/(\S{1,5}):(\d+)/g)) if (isPennTag(tag)) counts[TAG[tag]] = Number(count);
  const key = keyOf(form);
  // The list is in order of frequency, so the commonest spelling speaks for the others.
  if (counts.length > 0 && !entries.get(key)?.inAbstracts) amend(entries, key, { inAbstracts: commonestPair(counts) });
}

/** Adds a row of a tag lexicon, or of a list of names or places. Other lists say nothing about tags. */
export function addListRow(entries: Entries, row: ListRow): void {
  const { form, name } = row;
  if (form && /^[\p{L}./']+$/u.test(form)) {
    if (row.penn_tags) addListedTags(entries, form, row.penn_tags);
    if (row.penn_tag_counts && Number(row.count) >= MIN_ABSTRACT_COUNT)
      addTagCounts(entries, form, row.penn_tag_counts);
  } else if (name) {
    if (Number(row.births) >= MIN_BIRTHS) addNameBits(entries, name, NameBit.FirstName);
    if (Number(row.rank) <= MAX_SURNAME_RANK) addNameBits(entries, name, NameBit.Surname);
    const place = /^(\S+) \S+$/.exec(name)?.[1];
    if (place && Number(row.population) >= MIN_POPULATION) addNameBits(entries, place, NameBit.Place);
  }
}

const CLUSTERS = 256;
const CLUSTERED_WORDS = 12_000;
const CLUSTER_ROUNDS = 4;

function nearestCentre(centres: Float32Array, components: Int8Array, id: number): number {
  let best = 0;
  let bestScore = -Infinity;
  for (let c = 0; c < centres.length / DIMENSIONS; c++) {
    let score = 0;
    for (let d = 0; d < DIMENSIONS; d++) score += centres[c * DIMENSIONS + d] * components[id * DIMENSIONS + d];
    if (score > bestScore) [best, bestScore] = [c, score];
  }
  return best;
}

/** Spherical k-means over the commonest words. */
function clusterCentres({ words, components }: Vectors): Float32Array {
  const count = Math.min(words.size, CLUSTERED_WORDS);
  let centres = new Float32Array(Math.min(count, CLUSTERS) * DIMENSIONS);
  for (let round = 0; round <= CLUSTER_ROUNDS; round++) {
    const sums = new Float32Array(centres.length);
    for (let id = 0; id < count; id++) {
      const cluster = round === 0 ? id % CLUSTERS : nearestCentre(centres, components, id);
      for (let d = 0; d < DIMENSIONS; d++) sums[cluster * DIMENSIONS + d] += components[id * DIMENSIONS + d];
    }
    for (let row = 0; row < sums.length; row += DIMENSIONS) {
      const length = Math.hypot(...sums.subarray(row, row + DIMENSIONS)) || 1;
      for (let d = 0; d < DIMENSIONS; d++) sums[row + d] /= length;
    }
    centres = sums;
  }
  return centres;
}

const SHARE_STEPS = [0.03, 0.2, 0.5, 0.9];

/** From 1 to 10: how often the corpus writes a word with a capital, and whether then mostly in capitals throughout. */
function capitalsClass({ counts }: Vectors, id: number): number {
  const marked = counts.capitalized[id] + counts.upper[id];
  const share = marked / (marked + counts.lower[id] || 1);
  const step = SHARE_STEPS.filter((least) => share >= least).length;
  return 1 + step + (step > 0 && counts.upper[id] > counts.capitalized[id] ? 5 : 0);
}

/** Copies each word's cluster and habits of case, so that retraining the vectors leaves the tagger as it is. */
export function addVocabulary(entries: Entries, vectors: Vectors): void {
  const centres = clusterCentres(vectors);
  for (let id = 0; id < vectors.words.size; id++) {
    const word = wordOf(vectors.words.at(id));
    if (!hasLetters(word)) continue;
    amend(entries, lexiconKey(word), { cluster: 1 + nearestCentre(centres, vectors.components, id) });
    addNameBits(entries, word.text, capitalsClass(vectors, id));
  }
}

const COMMON_WORDS = 12_000;

/** The commonest words of the corpus and of tagged text, which count equally. */
export function commonWords({ words, counts }: Vectors, sentences: readonly TaggedSentence[]): CommonWords {
  const shares = new Map<string, number>();
  const add = (form: string, share: number): unknown => shares.set(form, (shares.get(form) ?? 0) + share);
  const corpusSize = counts.total.reduce((sum, count) => sum + count, 0);
  for (let id = 0; id < words.size; id++) add(words.at(id), counts.total[id] / corpusSize);
  const tokens = sentences.flatMap((sentence) => sentence.tokens);
  for (const { form } of tokens) add(form.toLowerCase(), 1 / tokens.length);
  const common = [...shares]
    .filter(([form]) => variantsOf(form).length > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, COMMON_WORDS)
    .map(([form]) => form);
  const ranks = new Map<number, number>();
  common.forEach((form, rank) => variantsOf(form).forEach((variant) => ranks.set(variant, ranks.get(variant) ?? rank)));
  const variants = Uint32Array.from(ranks.keys()).sort();
  return {
    keys: Uint32Array.from(common, keyOf),
    variants,
    ranks: Uint16Array.from(variants, (variant) => ranks.get(variant) ?? 0),
  };
}
