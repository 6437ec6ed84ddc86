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
const CHANCE = {
  unpunctuated: 0.25,
  clipped: 0.35,
  wordLost: 0.08,
  sentenceEnds: 0.3,
  cue: 0.4,
  otherUsage: 0.1,
  rival: 0.6,
};

function sidesOf({ ids, from, to }: Slot): Sides {
  const [before, after]: number[][] = [[], []];
  for (let at = from - 1; at >= Math.max(0, from - SIDE_LENGTH); at--) before.push(ids[at]);
  for (let at = to; at < Math.min(ids.length, to + SIDE_LENGTH); at++) after.push(ids[at]);
  return [before, after];
}

/** Notes are terser and worse punctuated than the corpus, and a fragment may be all that there is. */
function roughen([before, after]: Sides, { vocabulary, random }: ExampleSources): Slot {
  const keepsPunctuation = random() >= CHANCE.unpunctuated;
  const ids: number[] = [];
  const append = (side: readonly number[]): void => {
    const limit = ids.length + (random() < CHANCE.clipped ? 2 + Math.floor(random() * 5) : SIDE_LENGTH);
    for (let i = 0; i < side.length && ids.length < limit; i++) {
      if (vocabulary.isPunctuation(side[i]) ? keepsPunctuation : random() >= CHANCE.wordLost) ids.push(side[i]);
    }
  };
  append(before);
  const from = ids.reverse().push(-1) - 1;
  append(after);
  return { ids, from, to: from + 1 };
}

/** The direction of the words that a card gives for its sense. */
export function cardTopic(
  card: Card,
  { reader, vocabulary }: Pick<ExampleSources, 'reader' | 'vocabulary'>,
): Float32Array {
  const own = card.kind === 'word' ? [] : [card.expansion, card.expansion];
  return topicOf(vocabulary, reader.readPlainly([...own, ...card.cues, ...card.usages].join(' ').replaceAll('_', ' ')));
}

/** A card's cues, and its usages as the ids before and after the slot. */
interface CardText {
  readonly cues: readonly number[][];
  readonly usages: readonly number[][][];
}

function readCard(card: Card, sources: ExampleSources): CardText {
  const { reader } = sources;
  const topic = cardTopic(card, sources);
  // A neighbouring short form may or may not have settled by the time that this one is ranked.
  const readers = [reader.readPlainly, (phrase: string) => reader.readOnTopic(phrase, topic)];
  return {
    cues: card.cues.flatMap((cue) => readers.map((read) => read(cue))),
    usages: card.usages.flatMap((usage) => readers.map((read) => usage.split('_').map(read))),
  };
}

/**
 * Makes up contexts from a card: a usage or nothing in the middle, and cues among everyday words around it. Often
 * a rival sense's usage stands in the next clause, to teach that the words next to the slot decide.
 */
function cardExampleMaker(
  { cues, usages }: CardText,
  rivals: readonly number[][],
  sources: ExampleSources,
): () => Sides {
  const { reader, occurrences, vocabulary, random } = sources;
  const comma = reader.idsOf(',');

  const wholeUsages = usages.map((usage) => usage.flat());

  function filler(): ArrayLike<number> {
    const draw = random();
    if (draw < CHANCE.cue && cues.length > 0) return pick(cues, random);
    if (draw > 1 - CHANCE.otherUsage && usages.length > 0) return pick(wholeUsages, random);
    const note = occurrences.background.length > 0 ? pick(occurrences.background, random) : new Int32Array();
    const start = Math.floor(random() * note.length);
    return note.subarray(start, start + 1 + Math.floor(random() * 5));
  }

  function extend(side: readonly number[], step: -1 | 1): number[] {
    const extended: number[] = [];
    const append = (piece: ArrayLike<number>): void => {
      for (let i = 0; i < piece.length; i++) extended.push(piece[step < 0 ? piece.length - 1 - i : i]);
    };
    append(side);
    if (side.length > 1 && rivals.length > 0 && random() < CHANCE.rival) {
      append(comma);
      append(pick(rivals, random));
    }
    if (random() < CHANCE.sentenceEnds) extended.push(vocabulary.stop);
    for (let pieces = 0; pieces < SIDE_LENGTH && extended.length < SIDE_LENGTH; pieces++) append(filler());
    return extended;
  }

  return () => {
    const [before, after] = usages.length > 0 && random() < USAGE_SHARE ? pick(usages, random) : [[], []];
    return [extend(before, -1), extend(after, 1)];
  };
}

function senseExamples(card: Card, fromCard: () => Sides, sources: ExampleSources): Slot[] {
  const { occurrences, random, settings } = sources;
  const { notes, prose } = occurrences.spelledOut(card);
  const hasCardText = card.cues.length + card.usages.length > 0;
  const room = Math.round(settings.examplesPerSense * (hasCardText ? 1 - settings.cardShare : 1));
  const repeated = (slots: readonly Slot[], most: number): Slot[] => {
    const shuffled = shuffle([...slots], random);
    return Array.from({ length: Math.min(most, slots.length * MAX_DRAWS) }, (_, i) => shuffled[i % slots.length]);
  };

  const fromNotes = repeated(notes, room - Math.min(prose.length, Math.round(room / 4)));
  const fromProse = shuffle(prose, random).slice(0, Math.min(room - fromNotes.length, room / 2));
  const found = [...fromNotes, ...fromProse].map(sidesOf);
  const makeUp = hasCardText || found.length === 0 ? fromCard : () => pick(found, random);
  const madeUp = Array.from({ length: settings.examplesPerSense - found.length }, makeUp);
  return [...found, ...madeUp].map((sides) => roughen(sides, sources));
}

/** As many examples for each of a short form's cards, so that the classifier leaves frequency to the ratings. */
export function examplesOf(cards: readonly Card[], sources: ExampleSources): Slot[][] {
  const texts = cards.map((card) => readCard(card, sources));
  const rivalUsages = texts.map(({ usages }, i) => {
    const spelledOut = cards[i].kind === 'word' ? [] : sources.reader.idsOf(cards[i].expansion);
    return usages.map(([before, after], u) => [...before, ...(u % 2 ? spelledOut : []), ...after]);
  });
  return cards.map((card, i) => {
    const rivals = rivalUsages.filter((_, other) => other !== i).flat();
    return senseExamples(card, cardExampleMaker(texts[i], rivals, sources), sources);
  });
}
