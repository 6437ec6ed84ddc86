import { emptyContext, readContext, topicOf, type Slot } from '../../core/abbreviations/context';
import { DIMENSIONS, normalize, VECTOR_SCALE } from '../../core/model/vectors';
import type { Card } from './cards';
import { cardTopic, type ExampleSources } from './examples';

/** Collects, a row a sense, the direction of the words that go with it. Adding one gives its row. */
export interface Profiles {
  addCard(card: Card): number;
  addPhrase(phrase: string): number;
  table(): Int8Array;
}

const MAX_EXAMPLES = 80;
/** With this many examples, the corpus has as much say as the card. */
const EVEN_SAY_EXAMPLES = 5;

export function createProfiles(sources: Pick<ExampleSources, 'occurrences' | 'reader' | 'vocabulary'>): Profiles {
  const { occurrences, reader, vocabulary } = sources;
  const context = emptyContext();
  const rows: Float32Array[] = [];

  function meanContext(slots: readonly Slot[]): Float32Array {
    const mean = new Float32Array(DIMENSIONS);
    for (const slot of slots) {
      const { dense } = readContext(vocabulary, slot, context);
      for (let d = 0; d < DIMENSIONS; d++) mean[d] += dense[d] / slots.length;
    }
    return mean;
  }

  // What all clinical text has in common says nothing about a sense.
  const everyday = normalize(
    meanContext(occurrences.background.map((ids) => ({ ids, from: ids.length >> 1, to: (ids.length >> 1) + 1 }))),
  );

  function add(direction: Float32Array): number {
    const shared = direction.reduce((sum, x, d) => sum + x * everyday[d], 0);
    return rows.push(normalize(direction.map((x, d) => x - shared * everyday[d]))) - 1;
  }

  return {
    addCard(card) {
      const { notes, prose } = occurrences.spelledOut(card);
      const slots = [...notes.slice(0, MAX_EXAMPLES), ...prose.slice(0, MAX_EXAMPLES / 2)];
      const fromCorpus = normalize(meanContext(slots));
      const say = (2 * slots.length) / (slots.length + EVEN_SAY_EXAMPLES);
      return add(cardTopic(card, sources).map((x, d) => x + say * fromCorpus[d]));
    },
    addPhrase: (phrase) => add(topicOf(vocabulary, reader.readPlainly(phrase))),
    table: () =>
      Int8Array.from(
        rows.flatMap((row) => [...row]),
        (x) => Math.max(-127, Math.min(127, Math.round(x * VECTOR_SCALE))),
      ),
  };
}
