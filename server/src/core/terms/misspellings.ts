import { perModel } from '../model/model';
import { letterSum, letterValue, spellingsOf, type Spellings } from '../model/spellings';
import { addVector, DIMENSIONS, dot, vectorsOf, type Vectors } from '../model/vectors';
import { perWord, Shape, wordOf, type Word } from '../text/words';
import { Slip, slipBetween, SOUND_ALIKE } from './slips';

export const SHORTEST_MISSPELLING = 5;
const MAY_BE_MISSPELLED = new RegExp(`^[a-z]{${SHORTEST_MISSPELLING},24}$`);
/** Short words lie so close together that only a swapped or doubled letter shows which was meant. */
const SHORTEST_LOOSE_MATCH = 7;
/** A spelling that the corpus holds is a slip only if the word is this much commoner, and is used alike. */
const LEAST_RATIO = 20;
const LEAST_SIMILARITY = 0.45;
/** Of two words that might be meant, one must be this much commoner. */
const LEAST_LEAD = 10;

const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const valueOf = (letter: string): number => letterValue(letter.charCodeAt(0));
/** For each letter, what taking it away, or putting one that sounds like it in its place, does to a `letterSum`. */
const CHANGES = new Map(
  ALPHABET.map((letter) => {
    const alike = SOUND_ALIKE.flatMap((letters) => (letters.includes(letter) ? [...letters.replace(letter, '')] : []));
    return [letter, [0, ...alike.map(valueOf)].map((added) => added - valueOf(letter))];
  }),
);
const ADDITIONS = [0, ...ALPHABET.map(valueOf)];

/** The common words that one letter more, fewer or other would give, in any order. */
function neighboursOf(spelling: string, spellings: Spellings): string[] {
  const sum = letterSum(spelling);
  const neighbours: string[] = [];
  for (const changes of [ADDITIONS, ...[...new Set(spelling)].map((letter) => CHANGES.get(letter) ?? [])]) {
    for (const change of changes) neighbours.push(...spellings.commonWords(sum + change));
  }
  return neighbours;
}

/** The lists lack many inflections of the words that they hold. */
function inflectsListedWord(spelling: string, spellings: Spellings): boolean {
  const [, stem, ending] = /^(.{4,})(s|ed|ing)$/.exec(spelling) ?? [];
  if (!stem) return false;
  return ending === 's' ? spellings.isListed(stem) : spellings.isListed(`${stem}e`) || spellings.isListed(stem);
}

function similarity(vectors: Vectors, ...ids: [number, number]): number {
  const [a, b] = ids.map((id) => {
    const vector = new Float32Array(DIMENSIONS);
    addVector(vector, vectors, id);
    return vector;
  });
  return dot(a, b);
}

function findLikely(word: Word, vectors: Vectors, spellings: Spellings): string | undefined {
  const { lower, shape } = word;
  if (spellings.isListed(lower) || inflectsListedWord(lower, spellings)) return undefined;
  const { total } = vectors.counts;
  const [best, next] = [...new Set(neighboursOf(lower, spellings))]
    .map((meant) => ({ meant, slip: slipBetween(lower, meant) }))
    .filter(({ slip }) => slip !== Slip.None)
    .map((candidate) => ({ ...candidate, id: vectors.words.indexOf(candidate.meant) }))
    .filter(({ id }) => id >= 0)
    .sort((a, b) => total[b.id] - total[a.id]);
  if (!best || best.slip === Slip.Risky || (next && total[best.id] < LEAST_LEAD * total[next.id])) return undefined;

  const id = vectors.idOf(word);
  const isLong = best.meant.length >= SHORTEST_LOOSE_MATCH;
  if (id >= 0) {
    const isUsedAlike =
      total[best.id] >= LEAST_RATIO * total[id] && similarity(vectors, id, best.id) >= LEAST_SIMILARITY;
    return isUsedAlike && (isLong || best.slip === Slip.Typing) ? best.meant : undefined;
  }
  // A short word with a capital is most often a brand or a name.
  const isTelling = isLong || (best.slip === Slip.Typing && shape === Shape.Lower);
  return isTelling && spellings.looksOdd(lower) ? best.meant : undefined;
}

function inCaseOf({ shape }: Word, lower: string): string {
  if (shape === Shape.Upper) return lower.toUpperCase();
  return shape === Shape.Capitalized ? lower[0].toUpperCase() + lower.slice(1) : lower;
}

/** Gives the word that a spelling stands for: the likely one, in the same case, if it is misspelled, and else itself. */
export const likelyWordOf = perModel((model): ((word: Word) => Word) => {
  const vectors = vectorsOf(model);
  const spellings = spellingsOf(model);
  return perWord((word) => {
    if (word.shape > Shape.Upper || !MAY_BE_MISSPELLED.test(word.lower)) return word;
    const likely = findLikely(word, vectors, spellings);
    return likely === undefined ? word : wordOf(inCaseOf(word, likely));
  });
});
