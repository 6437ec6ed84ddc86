import { perModel, type Model } from '../model/model';
import { termTrieOf } from '../model/terms';
import type { Segmented } from '../text/segment';
import type { Span } from '../text/span';
import { Gap } from '../text/tokens';
import { perWord, Shape, type Word } from '../text/words';
import { conceptsOf, type Concept } from './concepts';
import { likelyWordOf } from './misspellings';
import { termTag, type TermTag } from './part-of-speech';
import { nextWordAt, stemOf } from './stems';

/** Several words that act as one, or a single word that names a concept. */
export interface Term extends Span {
  /** Its first and last token within its passage. They are the same for a single word. */
  readonly first: number;
  readonly last: number;
  /** For a single word this is a noun's tag whatever the context, so the tagger's is the better one. */
  readonly tag: TermTag;
  readonly concept: Concept | undefined;
}

const stemNumbersOf = perModel((model): ((word: Word) => number) => {
  const { stems } = termTrieOf(model);
  const likelyWord = likelyWordOf(model);
  return perWord((word) => (word.shape >= Shape.Symbol ? -1 : stems.indexOf(stemOf(likelyWord(word)))));
});

/** Short capitals on their own are an abbreviation, as `ARM` and `GAS` may be, and its expansion has the concept. */
const mayBeShortForm = ({ shape, text }: Word): boolean => shape >= Shape.Upper && text.length <= 4;

/** The longest term at each place, from left to right. None overlap or cross the end of a sentence. */
export function findTerms({ tokens, sentences }: Segmented, model: Model): Term[] {
  const trie = termTrieOf(model);
  const stemNumber = stemNumbersOf(model);
  const conceptAt = conceptsOf(model);
  const terms: Term[] = [];
  for (const { first: sentenceFirst, limit } of sentences) {
    for (let first = sentenceFirst; first < limit; first++) {
      let found = -1;
      let last = first;
      let node = stemNumber(tokens[first].word);
      for (let at = first; node >= 0;) {
        if (trie.classAt(node) !== 'none' && (!trie.needsHyphen(node) || tokens[at].gap === Gap.None)) {
          found = node;
          last = at;
        }
        at = nextWordAt(tokens, at, limit);
        const stem = at < limit && !trie.isLeaf(node) ? stemNumber(tokens[at].word) : -1;
        node = stem < 0 ? -1 : trie.step(node, stem);
      }
      if (found < 0 || (first === last && mayBeShortForm(tokens[first].word))) continue;
      const tag = termTag(trie.classAt(found), tokens, first, last, sentenceFirst);
      terms.push({ start: tokens[first].start, end: tokens[last].end, first, last, tag, concept: conceptAt(found) });
      first = last;
    }
  }
  return terms;
}
