import type { Tables } from '../../core/model/codec';
import { packSpellings } from '../../core/model/spellings';
import { packTerms, type StoredTerm } from '../../core/model/terms';
import type { Vectors } from '../../core/model/vectors';
import { SHORTEST_MISSPELLING } from '../../core/terms/misspellings';
import { stemOf, wordsOfPhrase } from '../../core/terms/stems';
import { Shape, wordOf } from '../../core/text/words';
import type { Card } from '../senses/cards';
import type { Lexicons } from './lexicons';
import { isFunctionWord, phrasesOfCard, phrasesOfDescriptor, phrasesOfForm, type Phrase } from './phrases';

export interface TermSources {
  readonly lexicons: Lexicons;
  readonly cards: readonly Card[];
  readonly collocations: readonly string[];
}

const LONGEST_TERM = 8;
/** A word must be this common in the corpus for a slip to be read as it. */
const LEAST_COUNT = 20;
/** After these, a phrase is not a kind of its last words. */
const CHANGES_MEANING = /^(?:anti|pseudo|pre|post|false|normal|negative|rule|family|possible|suspected|prevent)/;
const QUALIFIER = /^(?:acute|chronic|left|right|bilateral|severe|mild|moderate|recurrent|upper|lower|total|partial)$/;

/** The tokenizer keeps `post-traumatic` whole, but it is also written as two words. */
function keysOf(text: string): string[] {
  const variants = new Set([text, text.replaceAll('-', ' ')]);
  const isPlain = ({ shape }: { shape: Shape }): boolean => shape < Shape.Symbol;
  return [...variants]
    .map(wordsOfPhrase)
    .filter((words) => words.length > 0 && words.length <= LONGEST_TERM && words.every(isPlain))
    .map((words) => words.map(stemOf).join(' '));
}

/** Each key's descriptor: by MeSH's own name, or else as a list or a card gives another wording of that name. */
function linkDescriptors({ lexicons, cards }: TermSources): Map<string, number> {
  const links = new Map<string, number>();
  const link = (text: string, descriptor: number | undefined): void => {
    if (descriptor !== undefined) for (const key of keysOf(text)) if (!links.has(key)) links.set(key, descriptor);
  };
  const numbers = new Map(lexicons.descriptors.map(({ name }, number) => [name, number]));
  for (const { form, descriptor } of lexicons.forms) if (descriptor) link(form, numbers.get(descriptor));
  lexicons.descriptors.forEach((descriptor, number) => {
    for (const { text } of phrasesOfDescriptor(descriptor, lexicons)) link(text, number);
  });
  const named = new Map(links);
  for (const { expansion, wordings } of cards) {
    const descriptors = new Set(wordings.flatMap(keysOf).flatMap((key) => named.get(key) ?? []));
    if (descriptors.size === 1) link(expansion, [...descriptors][0]);
  }
  return links;
}

/** The descriptor of a phrase's last words, where the phrase is a kind of what they name. */
function broaderDescriptor(stems: readonly string[], links: ReadonlyMap<string, number>, lexicons: Lexicons): number {
  for (let from = 1; from < stems.length; from++) {
    if (isFunctionWord(wordOf(stems[from - 1])) || CHANGES_MEANING.test(stems[from - 1])) break;
    const descriptor = links.get(stems.slice(from).join(' '));
    if (descriptor === undefined) continue;
    const { tree } = lexicons.descriptors[descriptor];
    // `C23.550.288` is Disease itself, with Syndrome below it, which say nothing.
    const isCondition = tree.startsWith('C') && !tree.startsWith('C23.550.288');
    const isQualified = stems.slice(0, from).every((stem) => QUALIFIER.test(stem));
    if (isCondition || (/^[ADE]/.test(tree) && (isQualified || from < stems.length - 1))) return descriptor;
  }
  return -1;
}

export function trainTerms(sources: TermSources): Tables {
  const { lexicons, cards, collocations } = sources;
  const listed = (isOwn: boolean): Phrase[] =>
    lexicons.forms
      .filter(({ descriptor }) => (descriptor !== undefined) === isOwn)
      .toSorted((a, b) => b.tags.length - a.tags.length)
      .flatMap((form) => phrasesOfForm(form, lexicons));
  const own = listed(true);
  // The first source to call a phrase a term decides its class.
  const phrases: Phrase[] = [
    ...own,
    ...lexicons.descriptors.flatMap((descriptor) => phrasesOfDescriptor(descriptor, lexicons)),
    ...cards.flatMap(phrasesOfCard),
    ...listed(false),
    ...collocations.map((text): Phrase => ({ text, termClass: 'noun' })),
  ];
  const links = linkDescriptors(sources);
  const terms = new Map<string, StoredTerm>();
  const settled = new Set<string>();
  phrases.forEach(({ text, termClass, needsHyphen = false }, index) => {
    for (const key of keysOf(text).filter((each) => !settled.has(each))) {
      if (termClass !== 'none' || index < own.length) settled.add(key);
      const stems = key.split(' ');
      const exact = links.get(key);
      const descriptor = exact ?? (termClass === 'noun' ? broaderDescriptor(stems, links, lexicons) : -1);
      if (termClass === 'none' && descriptor < 0) continue;
      terms.set(key, { stems, termClass, needsHyphen, descriptor, broader: exact === undefined });
    }
  });
  return packTerms([...terms.values()], lexicons.descriptors);
}

export function trainSpellings({ lexicons, cards }: Omit<TermSources, 'collocations'>, vectors: Vectors): Tables {
  const wordsIn = (texts: readonly string[]): string[] =>
    texts
      .flatMap((text) => text.toLowerCase().match(/[a-z]+/g) ?? [])
      .filter((word) => word.length >= SHORTEST_MISSPELLING - 1);
  const words = new Set(
    wordsIn([
      ...lexicons.forms.map(({ form }) => form),
      ...lexicons.descriptors.map(({ name }) => name),
      ...cards.flatMap(({ spellings, expansion, wordings, cues }) => [...spellings, expansion, ...wordings, ...cues]),
    ]),
  );
  const common = [...words].filter((word) => vectors.counts.total[vectors.words.indexOf(word)] >= LEAST_COUNT);
  return packSpellings(words, wordsIn(lexicons.names), common);
}
