import { topicOf, type ContextVocabulary, type Slot } from '../../core/abbreviations/context';
import { pick, shuffle, type Random } from '../random';
import type { Card } from './cards';
import type { Occurrences } from './occurrences';
import type { TrainingReader } from './usual-senses';

export interface ExampleSettings {
  readonly examplesPerSense: number;
  /** The least share of a sense's examples that is made up from its card. */
  readonly cardShare: number;
}

export interface ExampleSources {
  readonly occurrences: Occurrences;
  readonly reader: TrainingReader;
  readonly vocabulary: ContextVocabulary;
  readonly random: Random;
  readonly settings: ExampleSettings;
}

/** The ids on each side of a slot, both starting next to it. */
type Sides = readonly [before: readonly number[], after: readonly number[]];

const SIDE_LENGTH = 14;
/** How often one corpus example may be drawn, each time with other damage. */
const MAX_DRAWS = 3;
const USAGE_SHARE = 0.65;
const CHANCE = { unpunctuated: 0.25, clipped: 0.35, wordLost: 0.08, sentenceEnds: 0.3, cue: 0.4, otherUsage: 0.1 };

function sidesOf({ ids, from, to }: Slot): Sides {
  const outwards = (start: number, step: number): number[] =>
    Array.from({ length: SIDE_LENGTH }, (_, i) => ids[start + i * step]).filter((id) => id !== undefined);
  return [outwards(from - 1, -1), outwards(to, 1)];
}

/** Notes are terser and worse punctuated than the corpus, and a fragment may be all that there is. */
function roughen(sides: Sides, { vocabulary, random }: ExampleSources): Slot {
  const keepsPunctuation = random() >= CHANCE.unpunctuated;
  const [before, after] = sides.map((side) =>
    side
      .filter((id) => (vocabulary.isPunctuation(id) ? keepsPunctuation : random() >= CHANCE.wordLost))
      .slice(0, random() < CHANCE.clipped ? 2 + Math.floor(random() * 5) : SIDE_LENGTH),
  );
  return { ids: [...before.reverse(), -1, ...after], from: before.length, to: before.length + 1 };
}

/** The direction of the words that a card gives for its sense. */
export function cardTopic(card: Card, { reader, vocabulary }: ExampleSources): Float32Array {
  const own = card.kind === 'word' ? [] : [card.expansion, card.expansion];
  return topicOf(vocabulary, reader.readPlainly([...own, ...card.cues, ...card.usages].join(' ').replaceAll('_', ' ')));
}

/** Makes up contexts from a card: a usage or nothing in the middle, and cues among everyday words around it. */
function cardExampleMaker(card: Card, sources: ExampleSources): () => Sides {
  const { reader, occurrences, vocabulary, random } = sources;
  const topic = cardTopic(card, sources);
  // A neighbouring short form may or may not have settled by the time that this one is ranked.
  const readers = [reader.readPlainly, (phrase: string) => reader.readOnTopic(phrase, topic)];
  const cues = card.cues.flatMap((cue) => readers.map((read) => read(cue)));
  const usages = card.usages.flatMap((usage) => readers.map((read) => usage.split('_').map(read)));

  function filler(): readonly number[] {
    const draw = random();
    if (draw < CHANCE.cue && cues.length > 0) return pick(cues, random);
    if (draw > 1 - CHANCE.otherUsage && usages.length > 0) return pick(usages, random).flat();
    const note = pick(occurrences.background, random);
    const start = Math.floor(random() * note.length);
    return [...note.subarray(start, start + 1 + Math.floor(random() * 5))];
  }

  function extend(side: readonly number[], step: -1 | 1): number[] {
    const extended = step < 0 ? side.toReversed() : [...side];
    if (random() < CHANCE.sentenceEnds) extended.push(vocabulary.stop);
    for (let pieces = 0; pieces < SIDE_LENGTH && extended.length < SIDE_LENGTH; pieces++)
      extended.push(...(step < 0 ? filler().toReversed() : filler()));
    return extended;
  }

  return () => {
    const [before, after] = usages.length > 0 && random() < USAGE_SHARE ? pick(usages, random) : [[], []];
    return [extend(before, -1), extend(after, 1)];
  };
}

/** As many examples for every sense, so that the classifier learns contexts and leaves frequency to the ratings. */
export function examplesOf(card: Card, ownUses: readonly Slot[], sources: ExampleSources): Slot[] {
  const { occurrences, random, settings } = sources;
  const { notes, prose } = occurrences.spelledOut(card);
  const hasCardText = card.cues.length + card.usages.length > 0;
  const room = Math.round(settings.examplesPerSense * (hasCardText ? 1 - settings.cardShare : 1));
  const repeated = (slots: readonly Slot[], most: number): Slot[] => {
    const shuffled = shuffle([...slots], random);
    return Array.from({ length: Math.min(most, slots.length * MAX_DRAWS) }, (_, i) => shuffled[i % slots.length]);
  };
  const fromOwn = repeated(ownUses, Math.round(room / 3));
  const fromNotes = repeated(notes, room - fromOwn.length - Math.min(prose.length, Math.round(room / 4)));
  const fromProse = shuffle(prose, random).slice(0, Math.min(room - fromOwn.length - fromNotes.length, room / 2));
  const found = [...fromOwn, ...fromNotes, ...fromProse].map(sidesOf);
  const makeUp = hasCardText || found.length === 0 ? cardExampleMaker(card, sources) : () => pick(found, random);
  const madeUp = Array.from({ length: settings.examplesPerSense - found.length }, makeUp);
  return [...found, ...madeUp].map((sides) => roughen(sides, sources));
}
