import type { SenseKind } from '../../core/model/senses';
import type { Descriptor, TermClass } from '../../core/model/terms';
import { wordsOfPhrase } from '../../core/terms/stems';
import { hasLetters, wordList, type Word } from '../../core/text/words';
import type { Card } from '../senses/cards';
import type { Lexicons, ListedForm } from './lexicons';

/** A source's claim that some words are a term, or name a concept. */
export interface Phrase {
  readonly text: string;
  readonly termClass: TermClass;
  readonly needsHyphen?: boolean;
}

export const isFunctionWord = wordList(`
  a an the and or but no not non of in on at to by for from with without as than per after before is are was were be
  has have had do does he she it we i you they his her its this that all one so if up out off down over under about
  into through will can may well then there`);
const isNumberWord = wordList('two three four five six seven eight nine ten twelve');
export const isPerson = wordList(
  'patient pt mom mum dad mother father parent child family doctor physician nurse provider',
);

const CLASS_OF_TAG: Readonly<Record<string, TermClass>> = {
  ...{ NN: 'noun', NNS: 'noun', JJ: 'adjective', RB: 'adverb', IN: 'preposition', VB: 'phrasal' },
};
const CLASS_OF_KIND: Partial<Record<SenseKind, TermClass>> = {
  ...{ noun: 'noun', plural: 'noun', name: 'noun', adj: 'adjective', adv: 'adverb' },
};

function classOfListed(tags: readonly string[], last: Word, lexicons: Lexicons): TermClass {
  const mostly = (tag: RegExp): boolean => (lexicons.tagShare(last.lower, tag) ?? 0) > 0.5;
  const isDescriptive = mostly(/^(?:JJ|VB[DN])/) || /[^e]ed$|^like$/.test(last.lower);
  if (tags.length === 0) return isDescriptive ? 'adjective' : mostly(/^RB/) ? 'adverb' : 'noun';
  const isNoun = tags.some((tag) => tag.startsWith('NN'));
  if (tags.includes('JJ') && (!isNoun || isDescriptive)) return 'adjective';
  return isNoun ? 'noun' : tags.includes('RB') ? 'adverb' : 'none';
}

function regularForms(verb: string): string[] {
  const stem = verb
    .replace(/e$/, '')
    .replace(/(?<=^[^aeiou]*[aeiou])[bgpt]$/, (last) => (verb.endsWith('e') ? last : last + last));
  return [verb, `${stem}ed`, `${stem}ing`];
}

/** A general lexicon also lists phrases that, in a note, are mostly chance neighbours. */
export function phrasesOfForm({ form, tags, descriptor }: ListedForm, lexicons: Lexicons): Phrase[] {
  if (descriptor !== undefined) {
    const termClass = CLASS_OF_TAG[tags[0]] ?? 'none';
    const [verb, ...rest] = form.split(' ');
    const texts = termClass === 'phrasal' ? regularForms(verb).map((each) => [each, ...rest].join(' ')) : [form];
    return texts.map((text) => ({ text, termClass }));
  }
  if (!/\w[ -]\w/.test(form) || /^-|-$/.test(form)) return [];
  const words = wordsOfPhrase(form);
  const [first, last] = [words[0], words[words.length - 1]];
  if (words.length < 2 || !words.some((word) => hasLetters(word) && word.text.length > 2)) return [];
  const opensClause = isPerson(first) && (lexicons.tagShare(words[1].lower, /^VB/) ?? 0) > 0.02;
  const isCount = words.length === 2 && (isNumberWord(first) || !hasLetters(first));
  const termClass = classOfListed(tags, last, lexicons);
  // `whole-body` is an adjective, but `the whole body` is not.
  const isNounPhrase = termClass === 'adjective' && (lexicons.tagShare(last.lower, /^NN/) ?? 0) > 0.5;
  const needsHyphen = isFunctionWord(first) || isFunctionWord(last) || isCount || opensClause || isNounPhrase;
  // `in vitro assay` is written with spaces, and is too long to be there by chance.
  const isLong = words.length > 2 && form.includes(' ') && !isFunctionWord(last) && !opensClause;
  return [{ text: form, termClass, needsHyphen: needsHyphen && !isLong }];
}

export function phrasesOfCard({ expansion, wordings, kind }: Card): Phrase[] {
  return [expansion, ...wordings].map((text, index) => {
    const words = wordsOfPhrase(text);
    const isWhole = words.length > 1 && !isFunctionWord(words.at(-1)) && (kind === 'adv' || !isFunctionWord(words[0]));
    // A card's other wordings are loose, so only its expansion becomes a term.
    return { text, termClass: (isWhole && index === 0 && CLASS_OF_KIND[kind]) || 'none' };
  });
}

/** MeSH also has descriptors for words such as `Will`, `Back`, `Lead` and `History`, which a note seldom means. */
function isClinicalNoun(word: string, tree: string, lexicons: Lexicons): boolean {
  const nounShare = lexicons.tagShare(word, /^NN/) ?? 1;
  if (/^(?:C|F03)/.test(tree)) return nounShare > 0.5;
  return /^(?:A(?!1[389]|2)|B0[34]|D|E0[1-47])/.test(tree) && nounShare > 0.9;
}

/** `Leukemia, Myeloid, Acute` is `acute myeloid leukemia`. A type or stage may also stay at the end. */
export function phrasesOfDescriptor({ name, tree }: Descriptor, lexicons: Lexicons): Phrase[] {
  const parts = name.split(', ');
  const texts = [parts.toReversed().join(' ')];
  if (/, (?:Type|Stage|Group|Class) \w+$/.test(name)) texts.push(parts.join(' '));
  return texts.map((text) => {
    const words = wordsOfPhrase(text);
    const isTerm = words.length > 1 ? !isFunctionWord(words.at(-1)) : isClinicalNoun(words[0].lower, tree, lexicons);
    return { text, termClass: isTerm ? 'noun' : 'none' };
  });
}
