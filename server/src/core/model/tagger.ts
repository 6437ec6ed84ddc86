import { InputError } from '../errors';
import { tableOf, type Tables } from './codec';
import { packStringList, readStringList } from './strings';

/** What the tagger knows about a word in any letter case. Each number is a class, and 0 means "nothing known". */
export interface LexiconEntry {
  /** The tags that it may take; none if tagged text has shown it too seldom to tell. */
  readonly candidates: readonly number[];
  /** Its two commonest tags in tagged text. */
  readonly usual: number;
  /** The tags that dictionaries allow it, as bits. */
  readonly listed: number;
  /** Its two commonest tags in machine-tagged abstracts. */
  readonly inAbstracts: number;
  /** Its two commonest tags in notes that the tagger has tagged itself. */
  readonly inNotes: number;
  /** Its cluster of word vectors. */
  readonly cluster: number;
  /** How often it is written with capitals, and whether it names a person or a place. */
  readonly nameClass: number;
}

const COLUMNS = ['usual', 'listed', 'inAbstracts', 'inNotes', 'cluster', 'nameClass'] as const;

export const UNKNOWN_WORD: LexiconEntry = {
  candidates: [],
  usual: 0,
  listed: 0,
  inAbstracts: 0,
  inNotes: 0,
  cluster: 0,
  nameClass: 0,
};

/** Finds the common words that a mistyped one may stand for. */
export interface CommonWords {
  /** Lexicon keys, commonest word first. */
  readonly keys: Uint32Array;
  /** The words' `variantsOf`, in order, each with the place in `keys` of the commonest word that has it. */
  readonly variants: Uint32Array;
  readonly ranks: Uint16Array;
}

/** Entries by the hash of their word, so that the model holds no word of a training text. */
export interface Lexicon {
  get(key: number): LexiconEntry | undefined;
  keys(): Iterable<number>;
  readonly common: CommonWords;
}

export interface TaggerModel {
  readonly lexicon: Lexicon;
  /** A feature's weight for a tag is at its hash, cut to size, plus the tag's number. */
  readonly weights: Int8Array;
}

/** Room after the last hash for that feature's tags. */
export const ROW_LENGTH = 64;

export function packTagger({ lexicon, weights }: TaggerModel): Tables {
  const keys = Uint32Array.from(lexicon.keys()).sort();
  const entries = Array.from(keys, (key) => lexicon.get(key) ?? UNKNOWN_WORD);
  const sets = new Map<string, number>();
  const candidates = Uint32Array.from(entries, (entry) => {
    const set = String.fromCharCode(...entry.candidates);
    return sets.get(set) ?? sets.set(set, sets.size).size - 1;
  });
  const columns = COLUMNS.map((name) => [name, Uint16Array.from(entries, (entry) => entry[name])] as const);
  const { keys: commonKeys, variants, ranks } = lexicon.common;
  return {
    weights,
    keys,
    candidates,
    commonKeys,
    variants,
    ranks,
    ...packStringList('tagSets', [...sets.keys()]),
    ...Object.fromEntries(columns),
  };
}

/** A key's place among ordered keys, or -1. */
export function rowOf(keys: Uint32Array, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? low : -1;
}

export function readTagger(tables: Tables): TaggerModel {
  const weights = tableOf(tables, 'weights', Int8Array);
  if (!Number.isInteger(Math.log2(weights.length - ROW_LENGTH))) {
    throw new InputError('the model is damaged: its table "weights" has the wrong size');
  }
  const keys = tableOf(tables, 'keys', Uint32Array);
  const candidates = tableOf(tables, 'candidates', Uint32Array);
  const storedSets = readStringList(tables, 'tagSets');
  const sets = new Map<number, number[]>();
  const [usual, listed, inAbstracts, inNotes, cluster, nameClass] = COLUMNS.map((name) =>
    tableOf(tables, name, Uint16Array),
  );

  function tagSet(index: number): number[] {
    let set = sets.get(index);
    if (!set) sets.set(index, (set = Array.from(storedSets.at(index), (tag) => tag.charCodeAt(0))));
    return set;
  }

  function get(key: number): LexiconEntry | undefined {
    const row = rowOf(keys, key);
    if (row < 0) return undefined;
    return {
      candidates: tagSet(candidates[row]),
      usual: usual[row],
      listed: listed[row],
      inAbstracts: inAbstracts[row],
      inNotes: inNotes[row],
      cluster: cluster[row],
      nameClass: nameClass[row],
    };
  }

  const common = {
    keys: tableOf(tables, 'commonKeys', Uint32Array),
    variants: tableOf(tables, 'variants', Uint32Array),
    ranks: tableOf(tables, 'ranks', Uint16Array),
  };
  return { weights, lexicon: { get, keys: () => keys, common } };
}
