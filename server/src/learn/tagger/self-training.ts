import type { Lexicon, TaggerModel } from '../../core/model/tagger';
import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { cachingTagger, tagTokens } from '../../core/tagging/tagger';
import { lexiconKey } from '../../core/tagging/traits';
import { segment } from '../../core/text/segment';
import { Gap } from '../../core/text/tokens';
import { hasLetters } from '../../core/text/words';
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

const LEAST_CONFIDENCE = 0.68;
const LONGEST_SENTENCE = 25;

/** Self-training on sentences: those of the notes in which a first tagger is sure of every tag. */
export function confidentSentences(first: TaggerModel, notes: Iterable<string>): TaggedSentence[] {
  const tagger = cachingTagger(first);
  const found = new Map<string, TaggedSentence>();
  for (const note of notes) {
    const segmented = segment(note);
    const { tags, confidences } = tagTokens(segmented, tagger);
    for (const { start, end, first: from, limit } of segmented.sentences) {
      const own = segmented.tokens.slice(from, limit);
      const isSure = confidences.subarray(from, limit).every((confidence) => confidence >= LEAST_CONFIDENCE);
      // A sentence with a word that the lexicon lacks is left out, for the same reason as above.
      if (
        !isSure ||
        own.length > LONGEST_SENTENCE ||
        own.some(({ word }) => hasLetters(word) && !first.lexicon.get(lexiconKey(word)))
      )
        continue;
      const tokens = own.map(({ word }, at) => ({
        form: word.text,
        spaceAfter: own[at + 1]?.gap !== Gap.None,
        tag: tags[from + at],
      }));
      found.set(note.slice(start, end), { tokens, document: found.size });
    }
  }
  return [...found.values()];
}
