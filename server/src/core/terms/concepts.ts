import { perModel, type Model } from '../model/model';
import { termTrieOf } from '../model/terms';
import { stemOf, wordsOfPhrase } from './stems';

/** A MeSH descriptor. */
export interface Concept {
  /** Such as `D010033`. */
  readonly id: string;
  /** As MeSH writes it, which may be inverted: `Diabetes Mellitus, Type 2`. */
  readonly name: string;
  readonly category: string;
  /** Such as `C09.218.705.663`. */
  readonly tree: string;
  /** Whether it names something wider than the words do, as Otitis Media does for `acute otitis media`. */
  readonly broader: boolean;
}

/** By the start of a tree number. Of a descriptor's trees, the one that comes first here gives its category. */
export const CATEGORIES: readonly (readonly [tree: string, category: string])[] = [
  ['C23.888', 'sign or symptom'],
  ['C', 'disease'],
  ['F03', 'mental disorder'],
  ['D', 'drug or chemical'],
  ['G09', 'biological process'],
  ['E07', 'equipment'],
  ['E', 'procedure'],
  ['A', 'anatomy'],
  ['B', 'organism'],
  ['G', 'biological process'],
  ['F', 'psychology'],
  ['N', 'health care'],
  ['M', 'group of people'],
  ['H', 'discipline'],
  ['I', 'society'],
  ['J', 'technology or food'],
  ['K', 'humanities'],
  ['L', 'information'],
  ['V', 'publication'],
  ['Z', 'place'],
];

/** Gives the concept at a node of the term trie. */
export const conceptsOf = perModel((model): ((node: number) => Concept | undefined) => {
  const trie = termTrieOf(model);
  const concepts = new Map<number, Concept | undefined>();
  return (node) => {
    const known = concepts.get(node);
    if (known) return known;
    const descriptor = trie.descriptorAt(node);
    if (!descriptor) return undefined;
    const { id, name, tree, broader } = descriptor;
    const category = CATEGORIES.find(([start]) => tree.startsWith(start))?.[1] ?? 'other';
    const concept = { id, name, category, tree, broader };
    concepts.set(node, concept);
    return concept;
  };
});

/** The concept that a whole phrase names, such as an expansion's text. */
export function conceptOf(model: Model, phrase: string): Concept | undefined {
  const trie = termTrieOf(model);
  const [first = -1, ...rest] = wordsOfPhrase(phrase).map((word) => trie.stems.indexOf(stemOf(word)));
  const node = rest.reduce((from, stem) => (from < 0 ? from : trie.step(from, stem)), first);
  return node < 0 ? undefined : conceptsOf(model)(node);
}
