import { vocabularyKey, type WordCounts } from '../../core/model/vectors';
import { Shape } from '../../core/text/words';
import { PARAGRAPH_BREAK, type Corpus } from '../corpus';

export interface VocabularySettings {
  readonly minCount: number;
  /** Keeps out the names of people, which cluster in a document or two. */
  readonly minDocuments: number;
  readonly maxWords: number;
}

export interface Vocabulary {
  /** Commonest first. */
  readonly words: readonly string[];
  readonly counts: WordCounts;
  /** For each of the corpus's spellings, its number in `words`, or -1. */
  readonly idOfSpelling: Int32Array;
}

interface Tally extends Record<keyof WordCounts, number> {
  readonly key: string;
  documents: number;
  lastDocument: unknown;
  inNotes: boolean;
}

function tallyWords({ spellings, sources }: Corpus): Tally[] {
  const byKey = new Map<string, Tally>();
  const tallies = spellings.map((word) => {
    const key = vocabularyKey(word);
    const none = { total: 0, lower: 0, capitalized: 0, upper: 0, documents: 0, lastDocument: null, inNotes: false };
    const tally = byKey.get(key) ?? { key, ...none };
    byKey.set(key, tally);
    return tally;
  });
  const shapeAt = (tokens: Int32Array, at: number): Shape =>
    tokens[at] >= 0 ? spellings[tokens[at]].shape : Shape.Symbol;

  for (const { documents, genre } of sources) {
    for (const { tokens } of documents) {
      const usesCapitals = tokens.some((_, at) => shapeAt(tokens, at) === Shape.Capitalized);
      tokens.forEach((spelling, at) => {
        if (spelling === PARAGRAPH_BREAK) return;
        const tally = tallies[spelling];
        tally.total++;
        tally.inNotes ||= genre === 'notes';
        if (tally.lastDocument !== tokens) tally.documents++;
        tally.lastDocument = tokens;
        // Case says something only next to a lower-case word: not in a title, a heading or a shouted note.
        const followsLower = shapeAt(tokens, at - 1) === Shape.Lower;
        const shape = shapeAt(tokens, at);
        if (shape === Shape.Lower) tally.lower += Number(usesCapitals);
        else if (shape === Shape.Capitalized) tally.capitalized += Number(followsLower);
        else tally.upper += Number(followsLower || shapeAt(tokens, at + 1) === Shape.Lower);
      });
    }
  }
  return tallies;
}

export function buildVocabulary(corpus: Corpus, settings: VocabularySettings): Vocabulary {
  const tallies = tallyWords(corpus);
  // When there is no room for all, a word that notes use outranks a research word that is as common.
  const worth = (tally: Tally): number => tally.documents * (tally.inNotes ? 4 : 1);
  const kept = [...new Set(tallies)]
    .filter(({ total, documents }) => total >= settings.minCount && documents >= settings.minDocuments)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, settings.maxWords)
    .sort((a, b) => b.total - a.total);
  const ids = new Map(kept.map((tally, id) => [tally, id]));
  const column = (name: keyof WordCounts): Uint32Array => Uint32Array.from(kept, (tally) => tally[name]);
  return {
    words: kept.map((tally) => tally.key),
    counts: {
      total: column('total'),
      lower: column('lower'),
      capitalized: column('capitalized'),
      upper: column('upper'),
    },
    idOfSpelling: Int32Array.from(tallies, (tally) => ids.get(tally) ?? -1),
  };
}
