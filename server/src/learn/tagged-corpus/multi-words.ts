import type { Model } from '../../core/model/model';
import { UNKNOWN_WORD } from '../../core/model/tagger';
import type { LabelledToken, TaggedSentence } from '../../core/tagging/tagged-sentence';
import { TAG } from '../../core/tagging/tags';
import { lexiconKey } from '../../core/tagging/traits';
import { findTerms, type Term } from '../../core/terms/find';
import { segmentAsGiven } from '../../core/text/segment';
import { wordOf } from '../../core/text/words';
import { LISTED_TAGS, type Entries } from '../tagger/lexicon';

/** A corpus, with dictionary entries for any tokens that are several words. */
export interface TrialCorpus {
  readonly sentences: readonly TaggedSentence[];
  readonly multiWords: Entries;
}

/** A noun or verb takes the corpus's tag for its head. For `as well as`, no word's tag is that of the whole. */
function tagOfWhole(words: readonly LabelledToken[], { tag }: Term): number {
  if (tag.startsWith('V')) return words[0].tag;
  if (!tag.startsWith('N')) return TAG[tag];
  const afterHead = words.findIndex((word, at) => at > 0 && (word.tag === TAG.IN || word.tag === TAG.RP));
  const head = words.slice(0, afterHead < 0 ? undefined : afterHead).findLast((word) => word.tag !== TAG.HYPH);
  return (head ?? words[0]).tag;
}

/** Makes each multi-word term one token, as Pestian, Itert and Duch did. */
export function joinMultiWords(corpus: readonly TaggedSentence[], model: Model): TrialCorpus {
  const multiWords: Entries = new Map();
  const sentences = corpus.map((sentence) => {
    const tokens = [...sentence.tokens];
    for (const term of findTerms(segmentAsGiven([tokens]), model).reverse()) {
      if (term.first === term.last) continue;
      const words = tokens.slice(term.first, term.last + 1);
      const form = words.map((word) => word.form).join('_');
      const { spaceAfter } = tokens[term.last];
      tokens.splice(term.first, words.length, { form, spaceAfter, tag: tagOfWhole(words, term) });
      const key = lexiconKey(wordOf(form));
      const bit = LISTED_TAGS.indexOf(TAG[term.tag]);
      multiWords.set(key, { ...UNKNOWN_WORD, listed: (multiWords.get(key)?.listed ?? 0) | (bit < 0 ? 0 : 1 << bit) });
    }
    return { ...sentence, tokens };
  });
  return { sentences, multiWords };
}
