import type { Model } from '../model/model';
import { vectorsOf, type Vectors } from '../model/vectors';
import { wordOf } from '../text/words';
import type { AbbreviationList } from './import';

/** How many times commoner in lower case than with capitals a word must be, to count as no name. */
const LOWER_CASE_LEAD = 2;

const CAPITALIZED_WORD = /(?<![\p{L}\d])\p{Lu}\p{Ll}+(?![\p{L}\d])/gu;
const SHOUTED_WORD = /(?<![\p{L}\d])\p{Lu}{2,}(?![\p{L}\d])/gu;

function isCommonWord({ idOf, counts }: Vectors, word: string): boolean {
  const id = idOf(wordOf(word));
  return id >= 0 && counts.lower[id] > LOWER_CASE_LEAD * Math.max(counts.capitalized[id], counts.upper[id]);
}

/** One word that may be a name keeps all the capitals, as in "Riverside Annex". */
function inRunningText(expansion: string, vectors: Vectors): string {
  const words = /\p{Ll}/u.test(expansion) ? CAPITALIZED_WORD : SHOUTED_WORD;
  const isPlain = expansion.match(words)?.every((word) => isCommonWord(vectors, word));
  return isPlain ? expansion.replace(words, (word) => word.toLowerCase()) : expansion;
}

/** A list that starts most rows with a capital means nothing by it, and "Hypertension" would land in mid-sentence. */
export function withoutListCapitals(list: AbbreviationList, model: Model): AbbreviationList {
  const capitalized = list.entries.filter(({ expansion }) => /^\p{Lu}/u.test(expansion));
  if (2 * capitalized.length <= list.entries.length) return list;
  const vectors = vectorsOf(model);
  return {
    ...list,
    entries: list.entries.map((entry) => ({ ...entry, expansion: inRunningText(entry.expansion, vectors) })),
  };
}
