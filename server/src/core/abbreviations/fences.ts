import type { Token } from '../text/tokens';
import { CONTEXT_REACH } from './context';
import type { Mention } from './mention';

/** The comma, semicolon or stop between two tokens that is nearest to their middle. */
function breakBetween(tokens: readonly Token[], left: number, right: number): number | undefined {
  const offCentre = (at: number): number => Math.abs(2 * at - left - right);
  let best: number | undefined;
  for (let at = left + 1; at < right; at++) {
    if (',;.'.includes(tokens[at].word.text) && (best === undefined || offCentre(at) < offCentre(best))) best = at;
  }
  return best;
}

/** Gives each of two near uses of a short form its own clause, so that they can mean two things in one line. */
export function fenceOffTwins(tokens: readonly Token[], mentions: readonly Mention[]): void {
  mentions.forEach((mention, index) => {
    if (!mention.form?.classifier) return;
    for (let i = index + 1; i < mentions.length && mentions[i].first - mention.last <= CONTEXT_REACH; i++) {
      if (mentions[i].form !== mention.form) continue;
      mention.fenceAfter = mentions[i].fenceBefore = breakBetween(tokens, mention.last, mentions[i].first);
      return;
    }
  });
}
