import { UNKNOWN_WORD, type Lexicon, type LexiconEntry } from '../../core/model/tagger';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { PENN_TAGS, TAG, tagIds } from '../../core/tagging/tags';
import { lexiconKey, openCandidates, tagPair } from '../../core/tagging/traits';
import { hasLetters, wordOf, type Word } from '../../core/text/words';

export type Entries = Map<number, LexiconEntry>;

/** The tags that `listed` has a bit for. */
export const LISTED_TAGS = tagIds('NN NNS NNP JJ JJR JJS RB VB VBD VBG VBN VBP VBZ');

export function amend(entries: Entries, key: number, fields: Partial<LexiconEntry>): void {
  entries.set(key, { ...(entries.get(key) ?? UNKNOWN_WORD), ...fields });
}

/** A lexicon with some entries replaced, which leaves the original as it is. */
export function overlay(base: Lexicon, changes: Entries): Lexicon {
  return {
    common: base.common,
    get: (key) => changes.get(key) ?? base.get(key),
    keys: () => new Set([...base.keys(), ...changes.keys()]),
  };
}

const SECOND_TAG_SHARE = 0.05;

/** The commonest tag and, unless it is rare, the next. */
export function commonestPair(counts: readonly number[]): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const [first, second] = [...PENN_TAGS.keys()].filter((tag) => counts[tag] > 0).sort((a, b) => counts[b] - counts[a]);
  return tagPair(first, counts[second] >= SECOND_TAG_SHARE * total ? second : undefined);
}

export interface TagCounts {
  readonly word: Word;
  readonly counts: number[];
  total: number;
}

export function countTag(words: Map<number, TagCounts>, word: Word, tag: number): void {
  const key = lexiconKey(word);
  let seen = words.get(key);
  if (!seen) words.set(key, (seen = { word, counts: [], total: 0 }));
  seen.counts[tag] = (seen.counts[tag] ?? 0) + 1;
  seen.total++;
}

const USUAL_COUNT = 4;
/** From this many uses, a word takes only the tags that it was seen with, that dictionaries allow, or their kin. */
const CLOSED_COUNT = 20;
/** From this many, a tag that it has hardly ever had is a slip. */
const WELL_KNOWN_COUNT = 400;
const SLIP_SHARE = 0.002;

/** A word seen with the first tag of a group may take the others. */
const KIN = [
  'NN NNP JJ',
  'NNP NN',
  'NNS NNPS NNP',
  'NNPS NNS',
  'JJ NNP NN',
  'VB VBP',
  'VBP VB',
  'VBD VBN JJ',
  'VBN VBD JJ',
  'VBG NN JJ',
].map(tagIds);

function candidatesOf({ word, counts, total }: TagCounts, { listed }: LexiconEntry): number[] {
  const seen = [...PENN_TAGS.keys()].filter((tag) => counts[tag] > SLIP_SHARE * total);
  if (total < CLOSED_COUNT) return [...seen, ...openCandidates(word)];
  const isContent = hasLetters(word) && seen.some((tag) => tag <= TAG.VBZ);
  if (total >= WELL_KNOWN_COUNT || !isContent) return seen;
  const allowed = [...seen, ...LISTED_TAGS.filter((_, bit) => listed & (1 << bit))];
  return [...allowed, ...KIN.filter(([tag]) => allowed.includes(tag)).flat()];
}

/**
 * Adds what tagged sentences show about their words. A word that the lexicon has from earlier training keeps its tags
 * and gains the new ones. `trusted` sentences have no slips.
 */
export function withTaggedWords(
  base: Lexicon,
  sentences: Iterable<TaggedSentence>,
  trusted: Iterable<TaggedSentence>,
): Lexicon {
  const count = (some: Iterable<TaggedSentence>): Map<number, TagCounts> => {
    const words = new Map<number, TagCounts>();
    for (const { tokens } of some) for (const { form, tag } of tokens) countTag(words, wordOf(form), tag);
    return words;
  };
  const sure = count(trusted);
  const changes: Entries = new Map();
  for (const [key, seen] of count(sentences)) {
    const entry = base.get(key) ?? UNKNOWN_WORD;
    const tags = new Set([
      ...entry.candidates,
      ...candidatesOf(seen, entry).filter((tag) => entry.candidates.length === 0 || seen.counts[tag] > 0),
    ]);
    sure.get(key)?.counts.forEach((_, tag) => tags.add(tag));
    const isOpen =
      entry.candidates.length === 0 && seen.total < CLOSED_COUNT && tags.size === openCandidates(seen.word).length;
    const usual = entry.usual || (seen.total >= USUAL_COUNT ? commonestPair(seen.counts) : 0);
    if (isOpen && usual === entry.usual) continue;
    changes.set(key, { ...entry, usual, candidates: isOpen ? [] : [...tags].sort((a, b) => a - b) });
  }
  return overlay(base, changes);
}
