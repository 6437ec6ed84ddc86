import { withoutMarks } from '../../core/abbreviations/inventory';
import { shortFormKey } from '../../core/model/senses';
import { dot, phraseVector, type Vectors } from '../../core/model/vectors';
import { tokenize } from '../../core/text/tokens';
import type { Word } from '../../core/text/words';
import { sharesOf, type Card } from './cards';

export type CardsByKey = ReadonlyMap<string, readonly Card[]>;

/** Analysis reads a settled abbreviation as its expansion, so training has to read the words around a slot likewise. */
export interface TrainingReader {
  /** The ids that a word is always read as: its expansion's if it has one safe sense, or else its own. */
  read(word: Word): readonly number[];
  /** The ids of a phrase, with each ambiguous short form read in the sense that best suits a topic. */
  readOnTopic(phrase: string, topic: Float32Array): number[];
  readPlainly(phrase: string): number[];
  /** A phrase's own ids. */
  idsOf(phrase: string): number[];
}

const SAFE_RATING = 4;
const TOPIC_WEIGHT = 8;

function listsWord(card: Card, { text, lower }: Word): boolean {
  const isCapitalized = text.slice(1) === lower.slice(1) && text.length > 1;
  return card.spellings.some(
    (spelling) => withoutMarks(spelling) === withoutMarks(text) || (isCapitalized && spelling === lower),
  );
}

export function createTrainingReader(cardsByKey: CardsByKey, vectors: Vectors): TrainingReader {
  const idsOf = (phrase: string): number[] => tokenize(phrase).map(({ word }) => vectors.idOf(word));
  const idsAs = (word: Word, card: Card | undefined): number[] =>
    card && card.kind !== 'word' && card.kind !== 'unit' ? idsOf(card.expansion) : [vectors.idOf(word)];
  const cardsOf = (word: Word): Card[] =>
    cardsByKey.get(shortFormKey(word.text))?.filter((card) => listsWord(card, word)) ?? [];

  function read(word: Word): number[] {
    const isSole = cardsByKey.get(shortFormKey(word.text))?.length === 1;
    return idsAs(word, isSole ? cardsOf(word).find((card) => card.rating >= SAFE_RATING) : undefined);
  }

  function readWordOnTopic(word: Word, topic: Float32Array): number[] {
    const cards = cardsOf(word);
    if (cards.some((card) => card.kind === 'word')) return read(word);
    const shares = sharesOf(cards);
    const scores = cards.map(
      (card, i) => Math.log(shares[i]) + TOPIC_WEIGHT * dot(topic, phraseVector(vectors, card.expansion)),
    );
    return idsAs(word, cards[scores.indexOf(Math.max(...scores))]);
  }

  return {
    read,
    idsOf,
    readOnTopic: (phrase, topic) => tokenize(phrase).flatMap(({ word }) => readWordOnTopic(word, topic)),
    readPlainly: (phrase) => tokenize(phrase).flatMap(({ word }) => read(word)),
  };
}
