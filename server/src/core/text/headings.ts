import { Gap, type Token } from './tokens';
import { hasLetters, Shape, wordList } from './words';

const MAX_HEADING_TOKENS = 7;
const joinsHeadingWords = wordList("/ & - 's");
const makesClause = wordList('is are was were has had have include includes included showed shows follows revealed');

/** How many tokens from `first` form a label that ends in a colon, such as `Past history:`; 0 if none do. */
export function labelLength(tokens: readonly Token[], first: number): number {
  if (!hasLetters(tokens[first].word)) return 0;
  const limit = Math.min(tokens.length, first + MAX_HEADING_TOKENS + 1);
  for (let i = first + 1; i < limit && tokens[i].gap < Gap.Line; i++) {
    const { word } = tokens[i];
    if (word.text === ':') return i + 1 - first;
    if (hasLetters(word) ? makesClause(word) : !joinsHeadingWords(word)) return 0;
  }
  return 0;
}

/** Whether the tokens are a heading: a label that opens its line, or a few capital words that open a paragraph alone. */
export function isHeading(tokens: readonly Token[], first: number, limit: number): boolean {
  const length = limit - first;
  if (tokens[first].gap < Gap.Line || length > MAX_HEADING_TOKENS + 1) return false;
  if (labelLength(tokens, first) === length) return true;
  const words = tokens.slice(first, limit).map((token) => token.word);
  return (
    tokens[first].gap === Gap.Paragraph &&
    limit < tokens.length &&
    tokens[limit].gap >= Gap.Line &&
    words.every((word) => word.shape === Shape.Upper || joinsHeadingWords(word)) &&
    words.some((word) => word.text.length >= 4)
  );
}
