import type { Span } from '../text/span';

/** A place where a text spells a short form out. Its span is the short form's. */
export interface Definition extends Span {
  /** Without a plural ending, as is the long form. */
  readonly shortForm: string;
  readonly longForm: string;
  /** The part in brackets, with the brackets. */
  readonly aside: Span;
}

const BRACKETED = /\(([^()]{2,100})\)/g;
const SHORT_FORM = /^(?=.{2,10}$)(?=.*[A-Z].*[A-Z\d])[A-Za-z\d]+(?:[&/-][A-Za-z\d]+)?$/;
const LONG_FORM = /^\p{L}[\p{L}\d'’\s/-]+$/u;
const LOOKBEHIND = 150;
const MINOR_WORDS = new Set(['a', 'an', 'and', 'at', 'by', 'for', 'in', 'of', 'on', 'or', 'the', 'to', 'with']);
const NEVER_IN_NAME = /^(?:is|was|are|were|has|had|have|he|she|his|her|no|not|denies|that|which)$/;

/**
 * How many letters, at the least, must come from inside a word if `letters` is to abbreviate `words`. Each word but a
 * minor one has to give its initial. Infinity if there is no way.
 */
function innerLettersNeeded(letters: string, words: readonly string[]): number {
  if (words.length === 0) return letters === '' ? 0 : Infinity;
  const [word, ...rest] = words;
  let fewest = MINOR_WORDS.has(word) ? innerLettersNeeded(letters, rest) : Infinity;
  if (word[0] !== letters[0]) return fewest;
  for (let taken = 1, at = 0; at >= 0; at = taken < letters.length ? word.indexOf(letters[taken++], at + 1) : -1) {
    fewest = Math.min(fewest, taken - 1 + innerLettersNeeded(letters.slice(taken), rest));
  }
  return fewest;
}

function misfit(shortForm: string, phrase: string): number {
  const letters = shortForm.toLowerCase().replace(/[^a-z\d]/g, '');
  const words = phrase.toLowerCase().split(/[\s/-]+/);
  const isPlausible =
    words.length <= letters.length + 3 &&
    words.join('').length >= letters.length * 2 + 2 &&
    !MINOR_WORDS.has(words[0]) &&
    !MINOR_WORDS.has(words[words.length - 1]) &&
    !words.some((word) => NEVER_IN_NAME.test(word)) &&
    !phrase.split(/[\s/-]+/).includes(shortForm);
  const inner = isPlausible ? innerLettersNeeded(letters, words) : Infinity;
  // Any long word holds some pair of letters: `metoprolol (PO)` is chance, `hypertension (HTN)` is not.
  if (words.length === 1) return letters.length > 2 ? inner : Infinity;
  return inner <= letters.length / 2 ? inner : Infinity;
}

/** The words at the end of `before` that the short form fits best. */
function longFormAtEnd(before: string, shortForm: string): string | undefined {
  const clause = before.slice(before.search(/(?<![\p{L}\d'’\s/-])[\p{L}\d'’\s/-]*$/u)).split(/\n\s*\n/);
  const words = clause[clause.length - 1].trim().split(/\s+/);
  let best: string | undefined;
  let leastMisfit = Infinity;
  for (let count = 1; count <= Math.min(words.length, shortForm.length + 3); count++) {
    const phrase = words.slice(-count).join(' ').replace(/^-+/, '');
    const phraseMisfit = phrase[0]?.toLowerCase() === shortForm[0].toLowerCase() ? misfit(shortForm, phrase) : Infinity;
    if (phraseMisfit < leastMisfit) [best, leastMisfit] = [phrase, phraseMisfit];
  }
  return best;
}

/** Drops a capital that is only there because the phrase opens a sentence or is shouted. */
function inRunningCase(phrase: string): string {
  if (!/\p{Ll}/u.test(phrase)) return phrase.toLowerCase();
  return /^\p{Lu}\P{Lu}*$/u.test(phrase) && !/^\S+['’]s\b/.test(phrase) ? phrase.toLowerCase() : phrase;
}

const withoutPlural = (shortForm: string): string => shortForm.replace(/(?<=[A-Z\d])s$/, '');

function define(written: string, start: number, phrase: string, aside: Span): Definition {
  const shortForm = withoutPlural(written);
  const longForm = inRunningCase(shortForm === written ? phrase : phrase.replace(/ies$/, 'y').replace(/s$/, ''));
  return { start, end: start + written.length, shortForm, longForm, aside };
}

/** Finds `mouth mask (MM)` and `MM (mouth mask)`. */
export function findDefinitions(text: string): Definition[] {
  const definitions: Definition[] = [];
  for (const { 0: bracketed, 1: inside, index } of text.matchAll(BRACKETED)) {
    const aside = { start: index, end: index + bracketed.length };
    const before = text.slice(Math.max(0, index - LOOKBEHIND), index).trimEnd();
    const longForm = SHORT_FORM.test(inside) && longFormAtEnd(before, withoutPlural(inside));
    if (longForm) {
      definitions.push(define(inside, index + 1, longForm, aside));
    } else if (LONG_FORM.test(inside)) {
      const written = /(?<![\w&/-])[\w&/-]+$/.exec(before.slice(-12))?.[0] ?? '';
      const phrase = inside.trim().replace(/\s+/g, ' ');
      if (SHORT_FORM.test(written) && misfit(withoutPlural(written), phrase) < Infinity) {
        definitions.push(define(written, text.lastIndexOf(written, index), phrase, aside));
      }
    }
  }
  return definitions;
}
