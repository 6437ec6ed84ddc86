import type { Analysis } from '../core/analyze';
import type { PennTag, Upos } from '../core/tagging/tags';
import type { TermTag } from '../core/terms/part-of-speech';
import type { Span } from '../core/text/span';
import type { WordClass } from '../protocol';

/** A token, or a term of several tokens taken as one. */
export interface TaggedWord extends Span {
  readonly tag: PennTag;
  readonly upos: Upos;
  /** The tagger's, so a term has none. */
  readonly confidence?: number;
}

export const isMultiWord = (word: TaggedWord): boolean => word.confidence === undefined;

/** Punctuation, symbols and interjections belong to no class, and stay as they are. */
export const WORD_CLASS_OF: Partial<Record<Upos, WordClass>> = {
  ...{ NOUN: 'noun', PROPN: 'noun', VERB: 'verb', AUX: 'verb', ADJ: 'adjective', ADV: 'adverb', NUM: 'number' },
  ...{ ADP: 'function', DET: 'function', PRON: 'function', CCONJ: 'function', SCONJ: 'function', PART: 'function' },
};

const TERM_UPOS: Partial<Record<TermTag, Upos>> = { NN: 'NOUN', NNS: 'NOUN', JJ: 'ADJ', RB: 'ADV', IN: 'ADP' };

/** The words that a range touches, in order. */
export function taggedWords(analysis: Analysis, range: Span): TaggedWord[] {
  const terms = analysis.terms(range).filter(({ first, last }) => last > first);
  let next = 0;
  const tokens = analysis.tokens(range).filter(({ start }) => {
    while (next < terms.length && terms[next].end <= start) next++;
    return !(next < terms.length && terms[next].start <= start);
  });
  return [...terms.map(({ start, end, tag }) => ({ start, end, tag, upos: TERM_UPOS[tag] ?? 'VERB' })), ...tokens].sort(
    (a, b) => a.start - b.start,
  );
}
