import { Gap, type Token } from '../text/tokens';
import { hasLetters, Shape, wordList } from '../text/words';

/** Tokens `first` to `last`, whose letters could give a short form. */
export interface FittingPhrase {
  readonly letters: string;
  readonly first: number;
  readonly last: number;
}

const isMinor = wordList('and at by for in of on to with');
const isNeverInName = wordList(`
  a an the or is was are were be been being has had have do does did will would can could may should he she it they we i you his her
  him its their our my your no not that this these those which who when then than there but as if so also from denies`);

/** How many minor words and hyphens may give no letter. */
const MAX_SKIPPED = 2;

export const lettersOf = (shortForm: string): string => shortForm.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function isContractionOf(letters: string, word: string): boolean {
  let matched = 0;
  for (const letter of word) if (letter === letters[matched]) matched++;
  // Whoever drops a word's vowels keeps most of its consonants.
  const consonants = word.replace(/[aeiou]/g, '').length;
  return matched === letters.length && word.length >= matched + 2 && consonants <= matched * 1.5;
}

/** A search for the phrases whose initials spell one of the short forms, and the words that one contracts. */
export function phraseFinder(shortForms: readonly string[]): (tokens: readonly Token[]) => FittingPhrase[] {
  const wanted = new Set(shortForms.map(lettersOf));
  const prefixes = new Set([...wanted].flatMap((letters) => [...letters].map((_, i) => letters.slice(0, i + 1))));
  const contractions = shortForms.filter((shortForm) => /^.[b-df-hj-np-tv-z]{2,}$/.test(shortForm)).map(lettersOf);

  return (tokens) => {
    const found: FittingPhrase[] = [];
    const extend = (first: number, at: number, before: string, skipped: number): void => {
      const token = tokens.at(at);
      if (!token || (at > first && token.gap === Gap.Paragraph) || skipped > MAX_SKIPPED) return;
      const { word } = token;
      if (at > first && (isMinor(word) || (word.text === '-' && token.gap === Gap.None))) {
        extend(first, at + 1, before, skipped + 1);
      }
      if (!hasLetters(word) || word.text.length < 2 || isNeverInName(word) || (at === first && isMinor(word))) return;
      const letters = before + word.lower[0];
      if (!prefixes.has(letters) || wanted.has(word.lower)) return;
      if (at > first && wanted.has(letters) && !isMinor(word)) found.push({ letters, first, last: at });
      extend(first, at + 1, letters, skipped);
    };
    tokens.forEach(({ word }, at) => {
      if (!prefixes.has(word.lower[0])) return;
      extend(at, at, '', 0);
      for (const letters of word.shape <= Shape.Upper ? contractions : []) {
        if (letters[0] === word.lower[0] && isContractionOf(letters, word.lower))
          found.push({ letters, first: at, last: at });
      }
    });
    return found;
  };
}
