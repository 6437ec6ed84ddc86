import type { Lexicon, TaggerModel } from '../../core/model/tagger';
import { cachingTagger, tagTokens } from '../../core/tagging/tagger';
import { segment } from '../../core/text/segment';
import { commonestPair, countTag, overlay, type Entries, type TagCounts } from './lexicon';

const LEAST_COUNT = 5;

/**
 * Self-training through the lexicon: a first tagger tags unlabelled notes, and each word's commonest tags there become
 * a feature. What clear contexts show about a word then reaches the fragments in which nothing is clear.
 */
export function withTagsFromNotes(lexicon: Lexicon, first: TaggerModel, notes: Iterable<string>): Lexicon {
  const tagger = cachingTagger(first);
  const words = new Map<number, TagCounts>();
  for (const note of notes) {
    const segmented = segment(note);
    const { tags } = tagTokens(segmented, tagger);
    segmented.tokens.forEach(({ word }, at) => countTag(words, word, tags[at]));
  }
  const changes: Entries = new Map();
  for (const [key, { counts, total }] of words) {
    const entry = lexicon.get(key);
    // A word that neither the lists nor the vocabulary has may be somebody's name.
    if (entry && total >= LEAST_COUNT) changes.set(key, { ...entry, inNotes: commonestPair(counts) });
  }
  return overlay(lexicon, changes);
}
