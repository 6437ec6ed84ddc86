import { DIMENSIONS, dot, normalize } from '../model/vectors';
import type { Segmented } from '../text/segment';

import { addToTopic, MAX_SIDE, type ContextVocabulary, type Slot } from './context';
import type { Mention } from './mention';

/**
 * A passage as vocabulary ids, with each settled abbreviation read as its expansion. So abbreviations inform each
 * other; and a note reads the same before and after it is expanded, which is why expanding twice changes nothing more.
 */
export interface Reading {
  slotOf(mention: Mention): Slot;
  /** The direction of the whole passage's words. */
  readonly topic: Float32Array;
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

/** Gives a passage's readings. What they share is worked out once. */
export function passageReader(
  passage: Segmented,
  vocabulary: ContextVocabulary,
): (substitutions: readonly Substitution[]) => Reading {
  const tokenIds = passage.tokens.map(({ word }) => vocabulary.idOf(word));
  const writtenTopic = new Float32Array(DIMENSIONS);
  for (const id of tokenIds) addToTopic(writtenTopic, vocabulary, id);

  function topicWith(substitutions: readonly Substitution[]): Float32Array {
    const sum = writtenTopic.slice();
    for (const { first, last, ids } of substitutions) {
      for (let at = first; at <= last; at++) addToTopic(sum, vocabulary, tokenIds[at], -1);
      for (const id of ids) addToTopic(sum, vocabulary, id);
    }
    // Rounding leaves a trace where all the words cancel out, and a trace has no direction.
    return dot(sum, sum) < 1e-6 ? sum.fill(0) : normalize(sum);
  }

  return (substitutions) => readPassage(passage, tokenIds, vocabulary.stop, substitutions, topicWith(substitutions));
}

function readPassage(
  { text, tokens, sentences }: Segmented,
  tokenIds: readonly number[],
  stop: number,
  substitutions: readonly Substitution[],
  topic: Float32Array,
): Reading {
  const ids: number[] = [];
  const places = new Array<number>(tokens.length);
  let next = 0;
  let nextFirst = substitutions.at(0)?.first ?? -1;
  let at = 0;
  for (const { limit } of sentences) {
    for (; at < limit; at++) {
      places[at] = ids.length;
      if (at === nextFirst) {
        const substitution = substitutions[next++];
        for (; at < substitution.last; at++) places[at + 1] = ids.length;
        ids.push(...substitution.ids);
        nextFirst = substitutions.at(next)?.first ?? -1;
      } else {
        ids.push(tokenIds[at]);
      }
    }
    if (tokenIds[limit - 1] !== stop && tokens[limit - 1].word.text !== ':') ids.push(stop);
  }

  const searched = new Map<readonly number[], boolean>();
  return {
    slotOf({ first, last, fenceBefore, fenceAfter }) {
      const [from, to] = [places[first], places[last] + 1];
      if (fenceBefore === undefined && fenceAfter === undefined) return { ids, from, to };
      const start = fenceBefore === undefined ? Math.max(0, from - MAX_SIDE) : places[fenceBefore];
      const end = fenceAfter === undefined ? to + MAX_SIDE : places[fenceAfter] + 1;
      return { ids: ids.slice(start, end), from: from - start, to: to - start };
    },
    topic,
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
