const FILLERS = new Set(['a', 'an', 'and', 'in', 'of', 'per', 'the']);

function stem(word: string): string {
  return word
    .replace(/tre(s?)$/, 'ter$1')
    .replace(/(?<=.{3})(?:ly|ed|ing)$/, '')
    .replace(/(?<=.{2})(?:ies|es|s|y|e)$/, '');
}

/** The stems of a wording's content words, in American spelling. */
export function stemsOf(wording: string): string[] {
  const american = wording.toLowerCase().replace(/[ao]e/g, 'e').replaceAll('isation', 'ization');
  const words = american.replace(/['’]s\b/g, '').match(/[a-z\d]+/g) ?? [];
  return (words.length > 1 ? words.filter((word) => !FILLERS.has(word)) : words).map(stem);
}

/** The same for wordings that differ only in case, hyphens, inflection or British spelling. */
export function wordingKey(wording: string): string {
  return stemsOf(wording).join('');
}
