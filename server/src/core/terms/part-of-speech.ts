import type { TermClass } from '../model/terms';
import type { Token } from '../text/tokens';
import { perWord, wordList } from '../text/words';
import { isPlural } from './stems';

export type TermTag = 'NN' | 'NNS' | 'JJ' | 'RB' | 'IN' | 'VB' | 'VBP' | 'VBZ' | 'VBD' | 'VBN' | 'VBG';

const leadsInfinitive = wordList(`to will 'll would should shall must can could may might please not n't then also`);
const isSubject = wordList('i we you they');
const leadsParticiple = wordList('be is are was were been being has have had get gets got not');
const followsHead = wordList('of in on to with');
const isPluralWord = perWord(isPlural);

/** `follow-up` and `a follow up` are nouns; `will follow up` and `followed up` are verbs. */
function phrasalTag(tokens: readonly Token[], first: number, last: number, sentenceFirst: number): TermTag {
  const { word } = tokens[first];
  const before = first > sentenceFirst ? tokens[first - 1].word : undefined;
  if (tokens[last].word.lower.endsWith('s')) return 'NNS';
  if (word.lower.endsWith('ed')) return leadsParticiple(before) ? 'VBN' : 'VBD';
  if (word.lower.endsWith('ing')) return 'VBG';
  if (isPlural(word)) return 'VBZ';
  if (leadsInfinitive(before)) return 'VB';
  if (isSubject(before)) return 'VBP';
  const isCommand = !before && last === first + 1 && /^(?:with|in|on|as|if|at)$/.test(tokens[last + 1]?.word.lower);
  return isCommand ? 'VB' : 'NN';
}

/** The one Penn tag of the term from token `first` to token `last`. */
export function termTag(
  termClass: TermClass,
  tokens: readonly Token[],
  first: number,
  last: number,
  sentenceFirst: number,
): TermTag {
  if (termClass === 'adjective') return 'JJ';
  if (termClass === 'adverb') return 'RB';
  if (termClass === 'preposition') return 'IN';
  if (termClass === 'phrasal') return phrasalTag(tokens, first, last, sentenceFirst);
  let head = first;
  while (head < last && !followsHead(tokens[head + 1].word)) head++;
  return isPluralWord(tokens[head].word) ? 'NNS' : 'NN';
}
