import { Gap, tokenize, type Token } from '../text/tokens';
import { wordList, type Word } from '../text/words';

const IRREGULAR_PLURALS = new Map(
  Object.entries({
    ...{
      feet: 'foot',
      teeth: 'tooth',
      children: 'child',
      men: 'man',
      ups: 'up',
      women: 'woman',
      mice: 'mouse',
      lice: 'louse',
    },
    ...{ calves: 'calf', lenses: 'lens', foramina: 'foramen', phalanges: 'phalanx', varices: 'varix' },
    ...{ criteria: 'criterion', ganglia: 'ganglion', apices: 'apex', indices: 'index', nares: 'naris' },
  }),
);
const LATIN_PLURAL_I = /(?<=(?:ul|bol|eol|thromb|nucle|bronch|cocc|cill|menisc|nev|fung|ram|foc|infarct))i$/;
const LATIN_PLURAL_A = /(?<=(?:^atri|bacteri|diverticul|^ov|^sept))a$/;

const endsLikePlural = wordList(`
  diabetes herpes ascites measles mumps rabies scabies rickets shingles pancreas lens series caries facies biceps
  triceps quadriceps psoas pons gas atlas bias ethics pediatrics paediatrics obstetrics orthopedics erysipelas`);

function singular(lower: string): string {
  const irregular = IRREGULAR_PLURALS.get(lower);
  return irregular ?? lower.replace(/ae$/, 'a').replace(LATIN_PLURAL_I, 'us').replace(LATIN_PLURAL_A, 'um');
}

export function isPlural(word: Word): boolean {
  return /..[^sui]s$/.test(word.lower) ? !endsLikePlural(word) : singular(word.lower) !== word.lower;
}

/** The same for spellings that differ only in case, accents, number or British spelling. */
export function stemOf({ lower }: Word): string {
  const plain = /^[a-z]*$/.test(lower) ? lower : lower.normalize('NFD').replace(/[\p{M}-]/gu, '');
  if (plain.length <= 3) return IRREGULAR_PLURALS.get(plain) ?? plain;
  return singular(plain)
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[sxz]|[cs]h)(?:es?|is)$|(?<![su])s$/, '')
    .replace(/[ao]e(?=...)|(?<=rrh|pn)oe/g, 'e')
    .replace(/(?<=...)is(?=ation|ed$|er$|ing$)/, 'iz')
    .replace(/(?<=...)our$/, 'or')
    .replace(/(?<=[tb])re$/, 'er');
}

/** The token of a term's next word after the one at `at`, past a possessive ending and a hyphen. */
export function nextWordAt(tokens: readonly Token[], at: number, limit: number): number {
  let next = at + 1;
  if (next >= limit || tokens[next].gap !== Gap.None) return next;
  const { lower } = tokens[next].word;
  if (lower === "'s" || (lower === "'" && tokens[at].word.lower.endsWith('s'))) next++;
  return next < limit && tokens[next].gap === Gap.None && tokens[next].word.text === '-' ? next + 1 : next;
}

/** A phrase's words, as a term is matched by them. */
export function wordsOfPhrase(phrase: string): Word[] {
  const tokens = tokenize(phrase);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; at = nextWordAt(tokens, at, tokens.length)) words.push(tokens[at].word);
  return words;
}
