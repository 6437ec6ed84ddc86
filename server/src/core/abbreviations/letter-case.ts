import type { Token } from '../text/tokens';
import { perWord, Shape, wordList } from '../text/words';

/** What the case of a short form is worth: nothing, where the writer uses one case for everything. */
export const enum CaseMode {
  Mixed,
  AllCapitals,
  AllLower,
}

const REACH = 7;

const isEverydayWord = wordList(`
  the and of to in on for with was were is are be been has had have will not no at by from that this but his her he she
  pain seen well left right arm leg day days fever rash site today given`);

/** 1 for an ordinary word in capitals, -1 for one that is not, and 0 for what may be shorthand. */
const shoutingVote = perWord((word): number => {
  const isOrdinary =
    isEverydayWord(word) || /^(?=.*[aeiouy].*[aeiouy])[a-z]{6,}$|^[a-z]{2,}(?:ing|ed)$/.test(word.lower);
  if (word.shape === Shape.Upper) return Number(isOrdinary && word.text !== 'NSTEMI');
  return word.shape <= Shape.Capitalized && (isOrdinary || /^[a-z]{4,}$/.test(word.lower)) ? -1 : 0;
});

/** Whether the ordinary words around the tokens `at` to `last`, within its sentence, are typed in capitals. */
export function isShouted(tokens: readonly Token[], at: number, first: number, limit: number, last = at): boolean {
  let votes = 0;
  for (let i = Math.max(first, at - REACH); i < Math.min(limit, at + REACH + 1); i++) {
    if (i < at || i > last) votes += shoutingVote(tokens[i].word);
  }
  return votes > 0;
}

/** The mode of a whole passage, for where a token's own sentence does not show one. */
export function passageCaseMode(text: string, tokens: readonly Token[]): CaseMode {
  if (!/\p{Lu}/u.test(text)) return CaseMode.AllLower;
  const isShouting = !/\p{Ll}{4}/u.test(text) && tokens.some(({ word }) => shoutingVote(word) > 0);
  return isShouting ? CaseMode.AllCapitals : CaseMode.Mixed;
}
