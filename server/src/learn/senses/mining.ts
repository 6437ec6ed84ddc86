import { findDefinitions } from '../../core/abbreviations/definitions';
import { shortFormKey, type StoredSense } from '../../core/model/senses';
import type { Vectors } from '../../core/model/vectors';
import { tokenize } from '../../core/text/tokens';
import type { Corpus } from '../corpus';
import { stemsOf, wordingKey } from '../wording';
import type { CardsByKey } from './usual-senses';

/** A row of a public abbreviation list. */
export interface ListedSense {
  readonly short: string;
  readonly long: string;
}

/** A sense that no list confirms has to be defined in this many documents. */
const LEAST_UNLISTED_DOCUMENTS = 4;
const MAX_SENSES = 4;
/** Research prose names its own studies, groups and products, which no note will mention. */
const JUNK = /\b(?:study|trial|group|arm|cohort|inc|ltd|university|committee|consortium|network|project|foundation)\b/i;

interface Tally {
  readonly spellings: Map<string, number>;
  readonly wordings: Map<string, number>;
  documents: number;
}

const bump = (counts: Map<string, number>, key: string): void => void counts.set(key, (counts.get(key) ?? 0) + 1);
const commonest = (counts: ReadonlyMap<string, number>): string[] =>
  [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => key);

/** Whether two wordings name one thing: nearly all the stems of the shorter begin as stems of the other do. */
export function areSynonyms(a: string, b: string): boolean {
  const [fewer, more] = [a, b]
    .map((wording) => stemsOf(wording).map((stem) => stem.slice(0, 5)))
    .sort((x, y) => x.length - y.length);
  return wordingKey(a) === wordingKey(b) || fewer.filter((stem) => more.includes(stem)).length >= 0.75 * fewer.length;
}

function tallyDefinitions({ sources }: Corpus): Map<string, Map<string, Tally>> {
  const byKey = new Map<string, Map<string, Tally>>();
  for (const { text } of sources.flatMap((source) => source.documents)) {
    const counted = new Set<Tally>();
    for (const { shortForm, longForm } of findDefinitions(text)) {
      const senses = byKey.get(shortFormKey(shortForm)) ?? new Map<string, Tally>();
      const tally = senses.get(wordingKey(longForm)) ?? { spellings: new Map(), wordings: new Map(), documents: 0 };
      byKey.set(shortFormKey(shortForm), senses.set(wordingKey(longForm), tally));
      bump(tally.spellings, shortForm);
      bump(tally.wordings, longForm);
      counted.add(tally);
    }
    for (const tally of counted) tally.documents++;
  }
  return byKey;
}

/** The long tail: senses that the corpus defines and no card has, each confirmed by a list or by many documents. */
export function mineSenses(
  corpus: Corpus,
  cardsByKey: CardsByKey,
  lists: readonly ListedSense[],
  vectors: Vectors,
): Map<string, StoredSense[]> {
  const listed = new Set(lists.map(({ short, long }) => `${shortFormKey(short)} ${wordingKey(long)}`));
  const mined = new Map<string, StoredSense[]>();
  for (const [key, tallies] of tallyDefinitions(corpus)) {
    const cardWordings =
      cardsByKey.get(key)?.flatMap((card) => (card.kind === 'word' ? [] : [card.expansion, ...card.wordings])) ?? [];
    const kept: { expansion: string; spellings: string[]; documents: number }[] = [];
    for (const [wording, { spellings, wordings, documents }] of [...tallies].sort(
      (a, b) => b[1].documents - a[1].documents,
    )) {
      // Titles capitalise every word, so a wording that someone wrote in lower case is the better one.
      const expansion = commonest(wordings).find((text) => !/^\p{Lu}/u.test(text)) ?? commonest(wordings)[0];
      const synonym = kept.find((sense) => areSynonyms(sense.expansion, expansion));
      if (synonym) synonym.documents += documents;
      if (synonym || JUNK.test(expansion) || cardWordings.some((other) => areSynonyms(other, expansion))) continue;
      const isConfirmed = listed.has(`${key} ${wording}`) || documents >= LEAST_UNLISTED_DOCUMENTS;
      const hasKnownWords = tokenize(expansion).every(({ word }) => vectors.idOf(word) >= 0);
      if (isConfirmed && hasKnownWords)
        kept.push({ expansion, spellings: commonest(spellings).slice(0, 2), documents });
    }
    const total = [...tallies.values()].reduce((sum, tally) => sum + tally.documents, 1);
    const senses = kept.slice(0, MAX_SENSES).map(({ expansion, spellings, documents }): StoredSense => {
      return {
        expansion,
        spellings,
        wordings: [],
        kind: 'noun',
        rating: 0,
        logShare: Number(Math.log(documents / total).toFixed(2)),
      };
    });
    if (senses.length > 0) mined.set(key, senses);
  }
  return mined;
}
