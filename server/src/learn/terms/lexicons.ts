import type { Descriptor } from '../../core/model/terms';
import { CATEGORIES } from '../../core/terms/concepts';

/** A row of a lexicon, by the names in its header. */
export type LexiconRow = Readonly<Record<string, string | undefined>>;

export interface ListedForm {
  readonly form: string;
  readonly tags: readonly string[];
  /** Set in a list that was written for notes: its forms are terms as they stand. It may be empty. */
  readonly descriptor?: string;
}

export interface Lexicons {
  readonly forms: readonly ListedForm[];
  readonly descriptors: readonly Descriptor[];
  /** Of people and places. */
  readonly names: readonly string[];
  /** The share of a lower-case word's uses whose Penn tag matches; undefined if no list tags the word. */
  tagShare(word: string, tag: RegExp): number | undefined;
}

function mostClinical(trees: readonly string[]): string {
  const rank = (tree: string): number => CATEGORIES.findIndex(([start]) => tree.startsWith(start)) >>> 0;
  return trees.reduce((best, tree) => (rank(tree) < rank(best) ? tree : best));
}

/** Sorts rows by their columns: `form` with its tags, a MeSH `id` with `name` and `tree_numbers`, or a `name` alone. */
export function gatherLexicons(rows: readonly LexiconRow[]): Lexicons {
  const forms: ListedForm[] = [];
  const descriptors: Descriptor[] = [];
  const names: string[] = [];
  const listedTags = new Map<string, Map<string, number>>();
  const countedTags = new Map<string, Map<string, number>>();
  for (const { form, penn_tags, penn_tag_counts, descriptor, id, name, tree_numbers } of rows) {
    if (form && penn_tag_counts) {
      const counts = penn_tag_counts.split(' ').map((entry) => entry.split(':'));
      countedTags.set(form, new Map(counts.map(([tag, count]) => [tag, Number(count)])));
    } else if (form) {
      const tags = penn_tags ? penn_tags.split(' ') : [];
      forms.push({ form, tags, descriptor });
      for (const tag of tags) listedTags.set(form, (listedTags.get(form) ?? new Map()).set(tag, 1));
    } else if (id && name && tree_numbers) {
      descriptors.push({ id, name, tree: mostClinical(tree_numbers.split('|')) });
    } else if (name) {
      names.push(name);
    }
  }
  // A machine's tags say nothing about terms, but its words are words.
  for (const form of countedTags.keys()) if (/^[a-z]+$/.test(form)) forms.push({ form, tags: [] });

  function tagShare(word: string, pattern: RegExp): number | undefined {
    const counts = countedTags.get(word) ?? listedTags.get(word);
    if (!counts) return undefined;
    let [matching, all] = [0, 0];
    for (const [tag, count] of counts) {
      all += count;
      if (pattern.test(tag)) matching += count;
    }
    return matching / all;
  }
  return { forms, descriptors, names, tagShare };
}
