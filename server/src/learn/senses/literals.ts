import type { Vectors } from '../../core/model/vectors';
import { LITERAL, type Card } from './cards';

const LEAST_COUNT = 8;

/** Gives a short form that the corpus also uses as a word or a name the card that says so, if it has none. */
export function withLiteralCard(key: string, cards: readonly Card[], { words, counts }: Vectors): readonly Card[] {
  const id = words.indexOf(key);
  if (id < 0 || !/^(?=.*[aeiouy])[a-z]{2,}$/.test(key) || cards.some((card) => card.kind === 'word')) return cards;
  const name = key[0].toUpperCase() + key.slice(1);
  const listed = cards.flatMap((card) => card.spellings.map((spelling) => spelling.replaceAll('.', '')));
  if (listed.includes(key) || listed.includes(name)) return cards;
  const asWord = counts.lower[id] + counts.capitalized[id];
  if (asWord < Math.max(LEAST_COUNT, counts.upper[id] / 5)) return cards;
  const spellings = counts.lower[id] >= counts.capitalized[id] ? [key, name] : [name, key];
  const rating = asWord > counts.upper[id] ? 4 : 2;
  return [
    ...cards,
    { ...cards[0], spellings, expansion: LITERAL, wordings: [], rating, kind: 'word', cues: [], usages: [] },
  ];
}
