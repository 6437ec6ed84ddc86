import type { ContextVocabulary, Slot } from '../../core/abbreviations/context';
import { inflect } from '../../core/abbreviations/inflection';

import { PARAGRAPH_BREAK, weightOf, type Corpus } from '../corpus';
import type { Progress } from '../progress';
import { seededRandom, type Random } from '../random';
import { contextHasSay, type Card } from './cards';
import type { CardsByKey, TrainingReader } from './usual-senses';

/** Notes of many kinds, notes of a source so large that it must be narrow, and prose. */
const enum Tier {
  Notes,
  NarrowNotes,
  Prose,
}

const SAMPLE_SIZES = [200, 60, 200];

/** A uniform sample of an unknown number of items. */
interface Reservoir<T> {
  readonly items: T[];
  seen: number;
}

export interface Occurrences {
  /** Reverse substitution: the places where the corpus spells a card's sense out, in notes and in prose. */
  spelledOut(card: Card): { notes: Slot[]; prose: Slot[] };
  /** How many such places there are in notes, leaving out a narrow source's. */
  countInNotes(card: Card): number;
  /** Whole notes, to draw everyday words from. */
  readonly background: readonly Int32Array[];
}

interface TrieNode {
  readonly next: Map<number, TrieNode>;
  samples?: Reservoir<Slot>[];
}

const reservoirs = <T>(): Reservoir<T>[] => SAMPLE_SIZES.map(() => ({ items: [], seen: 0 }));

function offer<T>(samples: Reservoir<T>[], tier: Tier, item: T, random: Random): void {
  const reservoir = samples[tier];
  const place = reservoir.seen < SAMPLE_SIZES[tier] ? reservoir.seen : Math.floor(random() * (reservoir.seen + 1));
  if (place < SAMPLE_SIZES[tier]) reservoir.items[place] = item;
  reservoir.seen++;
}

/** Boilerplate repeats a context many times over, and should count once. */
function distinct(slots: readonly Slot[]): Slot[] {
  const byContext = new Map<number, Slot>();
  for (const slot of slots) {
    let hash = 0;
    for (let i = -3; i < 3; i++)
      hash = (Math.imul(hash, 65599) + (slot.ids[i < 0 ? slot.from + i : slot.to + i] ?? 0)) | 0;
    byContext.set(hash, slot);
  }
  return [...byContext.values()];
}

function wordingsOf(card: Card, siblings: readonly Card[]): string[] {
  if (card.kind !== 'word')
    return [
      card.expansion,
      ...card.wordings,
      ...(card.kind === 'noun' || card.kind === 'unit' ? [inflect(card, 'plural')] : []),
    ];
  // Where an abbreviation is written just as the word is, the corpus's uses are no examples of either.
  const isShared = siblings.some(
    (other) => other !== card && other.spellings.some((spelling) => card.spellings.includes(spelling)),
  );
  return isShared ? [] : [card.spellings[0]];
}

export function findOccurrences(
  corpus: Corpus,
  cardsByKey: CardsByKey,
  reader: TrainingReader,
  vocabulary: ContextVocabulary,
  progress: Progress,
): Occurrences {
  const [hyphen, bracket] = reader.idsOf('- (');
  const root: TrieNode = { next: new Map() };
  const nodesOf = new Map<Card, TrieNode[]>();

  const literalNodes = new Map<string, TrieNode>();

  function nodeFor(wording: string): TrieNode[] {
    const ids = reader.readPlainly(wording).filter((id) => id !== hyphen);
    if (ids.length === 0 || ids.includes(-1)) return [];
    const node = ids.reduce<TrieNode>((parent, id) => {
      const child = parent.next.get(id) ?? { next: new Map() };
      parent.next.set(id, child);
      return child;
    }, root);
    node.samples ??= reservoirs();
    return [node];
  }

  function literalNodeFor(spelling: string): TrieNode[] {
    const node = { next: new Map(), samples: reservoirs<Slot>() };
    literalNodes.set(spelling, node);
    return [node];
  }

  for (const cards of cardsByKey.values()) {
    if (!contextHasSay(cards)) continue;
    for (const card of cards)
      nodesOf.set(card, [...new Set(wordingsOf(card, cards).flatMap(card.kind === 'word' ? literalNodeFor : nodeFor))]);
  }

  const spellings = corpus.spellings.map((word) => ({
    ids: reader.read(word),
    literal: literalNodes.get(word.text)?.samples,
  }));
  const random = seededRandom(1);
  const background: Int32Array[] = [];

  function readDocument(tokens: Int32Array, tier: Tier): Int32Array {
    const ids = new Int32Array(tokens.reduce((length, spelling) => length + (spellings[spelling]?.ids.length ?? 1), 0));
    let length = 0;
    for (const spelling of tokens) {
      if (spelling === PARAGRAPH_BREAK) {
        if (length > 0 && !vocabulary.isPunctuation(ids[length - 1])) ids[length++] = vocabulary.stop;
        continue;
      }
      const { ids: read, literal } = spellings[spelling];
      if (literal) offer(literal, tier, { ids, from: length, to: length + 1 }, random);

      for (const id of read) ids[length++] = id;
    }
    return ids.fill(vocabulary.stop, length);
  }

  function findPhrases(ids: Int32Array, tier: Tier): void {
    for (let from = 0; from < ids.length; from++) {
      let node = root.next.get(ids[from]);
      for (let to = from + 1; node; node = node.next.get(ids[to++])) {
        // What follows in brackets is usually the short form, which would give the answer away.
        if (node.samples && ids[to] !== bracket) offer(node.samples, tier, { ids, from, to }, random);
        if (ids[to] === hyphen) to++;
      }
    }
  }

  corpus.sources.forEach((source, index) => {
    progress('finding examples', index / corpus.sources.length);
    const tier = source.genre === 'prose' ? Tier.Prose : weightOf(source) > 1 ? Tier.Notes : Tier.NarrowNotes;
    for (const { tokens } of source.documents) {
      const ids = readDocument(tokens, tier);
      findPhrases(ids, tier);
      if (tier === Tier.Notes || background.length < 500) background.push(ids);
    }
  });

  const sampled = (card: Card, ...tiers: Tier[]): Slot[] =>
    distinct((nodesOf.get(card) ?? []).flatMap(({ samples = [] }) => tiers.flatMap((tier) => samples[tier].items)));
  return {
    spelledOut: (card) => ({ notes: sampled(card, Tier.Notes, Tier.NarrowNotes), prose: sampled(card, Tier.Prose) }),

    countInNotes: (card) =>
      (nodesOf.get(card) ?? []).reduce((sum, { samples }) => sum + (samples?.[Tier.Notes].seen ?? 0), 0),
    background,
  };
}
