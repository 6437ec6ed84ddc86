import type { Segmented } from '../text/segment';
import { Shape } from '../text/words';
import { MAX_SIDE, topicOf, type ContextVocabulary, type Slot } from './context';
import type { Mention } from './mention';

/**
 * A passage as vocabulary ids, with each settled abbreviation read as its expansion. So abbreviations inform each
 * other; and a note reads the same before and after it is expanded, which is why expanding twice changes nothing more.
 */
export interface Reading {
  slotOf(mention: Mention): Slot;
  topic(): Float32Array;
  /** Whether these words stand anywhere in the passage. */
  spellsOut(ids: readonly number[]): boolean;
  /** What the note says at the place nearest to a mention that is read as this id. */
  writtenNear(mention: Mention, id: number): string;
}

/** Tokens `first` to `last` are read as `ids`. */
export interface Substitution {
  readonly first: number;
  readonly last: number;
  readonly ids: readonly number[];
}

function holdsPhrase(ids: readonly number[], phrase: readonly number[]): boolean {
  if (phrase.length === 0 || phrase.includes(-1)) return false;
  for (let from = ids.indexOf(phrase[0]); from >= 0; from = ids.indexOf(phrase[0], from + 1)) {
    if (phrase.every((id, i) => ids[from + i] === id)) return true;
  }
  return false;
}

export function readPassage(
  { text, tokens, sentences }: Segmented,
  vocabulary: ContextVocabulary,
  substitutions: readonly Substitution[],
): Reading {
  const ids: number[] = [];
  const places = new Int32Array(tokens.length);
  let next = 0;
  let at = 0;
  for (const { limit } of sentences) {
    for (; at < limit; at++) {
      places[at] = ids.length;
      if (substitutions[next]?.first === at) {
        ids.push(...substitutions[next].ids);
        places.fill(places[at], at, substitutions[next].last + 1);
        at = substitutions[next++].last;
      } else {
        ids.push(vocabulary.idOf(tokens[at].word));
      }
    }
    const { word } = tokens[limit - 1];
    if (word.shape !== Shape.Symbol || !'.:'.includes(word.text)) ids.push(vocabulary.stop);
  }

  let topic: Float32Array | undefined;
  const searched = new Map<readonly number[], boolean>();
  return {
    slotOf({ first, last, fenceBefore, fenceAfter }) {
      const [from, to] = [places[first], places[last] + 1];
      if (fenceBefore === undefined && fenceAfter === undefined) return { ids, from, to };
      const start = fenceBefore === undefined ? Math.max(0, from - MAX_SIDE) : places[fenceBefore];
      const end = fenceAfter === undefined ? to + MAX_SIDE : places[fenceAfter] + 1;
      return { ids: ids.slice(start, end), from: from - start, to: to - start };
    },
    topic: () => (topic ??= topicOf(vocabulary, ids)),
    spellsOut(phrase) {
      const found = searched.get(phrase) ?? holdsPhrase(ids, phrase);
      searched.set(phrase, found);
      return found;
    },
    writtenNear(mention, id) {
      const [from, to] = [places[mention.first], places[mention.last] + 1];
      const [before, after] = [from > 0 ? ids.lastIndexOf(id, from - 1) : -1, ids.indexOf(id, to)];
      const place = after < 0 || (before >= 0 && from - before <= after - to + 1) ? before : after;
      const last = places.findLastIndex((tokenPlace) => tokenPlace <= place);
      const first = substitutions.find((substitution) => substitution.last === last)?.first ?? last;
      return text.slice(tokens[first].start, tokens[last].end);
    },
  };
}
