import { isDoseUnit } from '../text/sentences';
import { Gap, type Token } from '../text/tokens';
import { wordList } from '../text/words';

const PLAN_REACH = 40;
const headsPlan = wordList('plan plans recs recommendations a/p a&p');
const setsDose = wordList('to by dose if');

/** Whether a word of change such as `↑` or `inc` may say what to do, and not what was found. */
export function mayBeOrder(tokens: readonly Token[], at: number): boolean {
  if (tokens.slice(at + 1, at + 4).some(({ word }) => setsDose(word) || isDoseUnit(word))) return true;
  for (let before = at - 1; before >= Math.max(0, at - PLAN_REACH); before--) {
    if (headsPlan(tokens[before].word)) return true;
    if (tokens[before].gap === Gap.Paragraph) break;
  }
  return false;
}
