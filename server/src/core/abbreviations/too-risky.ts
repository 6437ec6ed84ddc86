import type { Token } from '../text/tokens';
import { wordList } from '../text/words';
import type { Sense } from './inventory';
import type { Mention } from './mention';

const REACH = 6;
const concernsEyes = wordList('drop drops gtt gtts eye eyes ophthalmic ointment');

/**
 * Whether a card's sense needs a person's say, however likely it is. These pairs share their contexts, and a mix-up
 * changes an order: a dose of MS is morphine or magnesium, and drops OD are for the right eye or once daily.
 */
export function isTooRisky(
  tokens: readonly Token[],
  { form, first, last }: Mention,
  { source, expansion }: Sense,
): boolean {
  if (source !== 'card') return false;
  if (form?.key === 'ms') return /^(?:morphine|magnesium)/.test(expansion);
  return (
    form?.key === 'od' && tokens.slice(Math.max(0, first - REACH), last + REACH).some(({ word }) => concernsEyes(word))
  );
}
