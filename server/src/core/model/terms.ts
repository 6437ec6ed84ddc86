import { tableOf, type Tables } from './codec';
import { perModel } from './model';
import { packStringIndex, packStringList, readStringIndex, readStringList, type StringIndex } from './strings';

/**
 * What a phrase is. `none` is no term, though it may lead to one or name a concept. `phrasal` is a verb and its particle
 * that also make a noun, as `follow up` does.
 */
const TERM_CLASSES = ['none', 'noun', 'adjective', 'adverb', 'preposition', 'phrasal'] as const;
export type TermClass = (typeof TERM_CLASSES)[number];

export interface Descriptor {
  readonly id: string;
  readonly name: string;
  /** The descriptor's most clinical tree number. */
  readonly tree: string;
}

export interface StoredTerm {
  readonly stems: readonly string[];
  readonly termClass: TermClass;
  /** With spaces, the words are too often no term: `in-patient`, but `in patient with`. */
  readonly needsHyphen: boolean;
  /** A number in the list of descriptors, or -1. */
  readonly descriptor: number;
  /** Whether the descriptor names the term's head alone. */
  readonly broader: boolean;
}

/** A trie of stems. Node `n` below `stems.size` is stem `n` on its own. */
export interface TermTrie {
  readonly stems: StringIndex;
  /** The node that a stem leads to from another, or -1. */
  step(node: number, stem: number): number;
  isLeaf(node: number): boolean;
  classAt(node: number): TermClass;
  needsHyphen(node: number): boolean;
  descriptorAt(node: number): (Descriptor & { readonly broader: boolean }) | undefined;
}

const CLASS_MASK = 7;
const NEEDS_HYPHEN = 8;
const BROADER = 16;

interface Node {
  readonly stem: number;
  readonly children: Map<number, Node>;
  term?: StoredTerm;
}

export function packTerms(terms: readonly StoredTerm[], descriptors: readonly Descriptor[]): Tables {
  const stems = [...new Set(terms.flatMap((term) => term.stems))].sort();
  const numbers = new Map(stems.map((stem, number) => [stem, number]));
  const nodes: Node[] = stems.map((_, stem) => ({ stem, children: new Map() }));
  for (const term of terms) {
    const [first, ...rest] = term.stems.map((stem) => numbers.get(stem) as number);
    let node = nodes[first];
    for (const stem of rest) {
      const child = node.children.get(stem) ?? { stem, children: new Map() };
      node.children.set(stem, child);
      node = child;
    }
    node.term = term;
  }
  // Breadth first, so that a node's children lie together, in order of stem.
  const firstChildren: number[] = [];
  for (const { children } of nodes) {
    firstChildren.push(nodes.length);
    for (const child of [...children.values()].sort((a, b) => a.stem - b.stem)) nodes.push(child);
  }
  const flagsOf = ({ termClass, needsHyphen, broader }: StoredTerm): number =>
    TERM_CLASSES.indexOf(termClass) | (needsHyphen ? NEEDS_HYPHEN : 0) | (broader ? BROADER : 0);
  return {
    ...packStringIndex('stems', stems),
    ...packStringList(
      'descriptors',
      descriptors.map(({ id, name, tree }) => `${id}\t${name}\t${tree}`),
    ),
    firstChildren: Int32Array.from([...firstChildren, nodes.length]),
    nodeStems: Int32Array.from(nodes, ({ stem }) => stem),
    nodeFlags: Uint8Array.from(nodes, ({ term }) => (term ? flagsOf(term) : 0)),
    nodeDescriptors: Int32Array.from(nodes, ({ term }) => term?.descriptor ?? -1),
  };
}

export const termTrieOf = perModel((model): TermTrie => {
  const tables = model('terms');
  const descriptors = readStringList(tables, 'descriptors');
  const firstChildren = tableOf(tables, 'firstChildren', Int32Array);
  const nodeStems = tableOf(tables, 'nodeStems', Int32Array);
  const flags = tableOf(tables, 'nodeFlags', Uint8Array);
  const nodeDescriptors = tableOf(tables, 'nodeDescriptors', Int32Array);
  return {
    stems: readStringIndex(tables, 'stems'),
    step(node, stem) {
      let low = firstChildren[node];
      let high = firstChildren[node + 1];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (nodeStems[middle] === stem) return middle;
        if (nodeStems[middle] < stem) low = middle + 1;
        else high = middle;
      }
      return -1;
    },
    isLeaf: (node) => firstChildren[node] === firstChildren[node + 1],
    classAt: (node) => TERM_CLASSES[flags[node] & CLASS_MASK],
    needsHyphen: (node) => (flags[node] & NEEDS_HYPHEN) !== 0,
    descriptorAt(node) {
      if (nodeDescriptors[node] < 0) return undefined;
      const [id, name, tree] = descriptors.at(nodeDescriptors[node]).split('\t');
      return { id, name, tree, broader: (flags[node] & BROADER) !== 0 };
    },
  };
});
