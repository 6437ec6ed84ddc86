import { shortFormKey } from '../model/senses';
import { Gap } from '../text/tokens';
import { Shape } from '../text/words';
import type { Form } from './inventory';
import { CaseMode } from './letter-case';
import type { Cursor } from './mention';
import { isGlued } from './patterns/cursor';
import { modeAt, spellingOf, type Found, type Search } from './search';

const MAX_SPELLING_TOKENS = 7;
/** A hyphen that joins nothing: `ER-/PR` is no spelling of `ER/PR`. */
const MINUS = /-(?![\p{L}\p{N}])/u;

/** `A fib` must be spaced as a card has it, or any two words might run together into a short form. */
function isSpelledAsListed(spelling: string, form: Form, mode: CaseMode): boolean {
  if (form.cardCount === 0 || MINUS.test(spelling))
    return form.senses.some((sense) => sense.spellings.includes(spelling));
  // `3D` is three-dimensional, but `3d` is three days.
  if (/^\d+[a-z]$/i.test(spelling)) return form.senses.some((sense) => sense.spellings[0] === spelling);
  if (!/[ -]/.test(spelling)) return true;
  if (!spelling.includes(' ') && (form.key.length >= 5 || /^[a-z]+-\d+$/i.test(spelling))) return true;
  const plain = (text: string): string => {
    const spaced = text.replace(/[.\s-]+/g, ' ').trimEnd();
    return mode === CaseMode.Mixed && form.key.length < 4 ? spaced : spaced.toLowerCase();
  };
  return form.senses.some((sense) => sense.spellings.some((listed) => plain(listed) === plain(spelling)));
}

/** `DM 2` and `L MCA` are read part by part, which says the same and keeps the number as it is. */
function readsInParts(spelling: string, { inventory }: Search): boolean {
  const parts = /^([A-Za-z]{2,}) \d$|^([LR]|[A-Z]{2,}) ([A-Z]{2,})$/.exec(spelling)?.slice(1);
  return parts?.every((part) => part === undefined || inventory.formOf(part)?.cardCount) ?? false;
}

function isListedBySite(spelling: string, { tokens, at }: Cursor, { site }: Search): boolean {
  const entries = site.openers.has(tokens[at].word.lower) ? site.senses.get(shortFormKey(spelling)) : undefined;
  const signsOf = (text: string): string => (MINUS.test(text) ? text.toLowerCase() : '');
  return entries?.some(({ shortForm }) => signsOf(shortForm) === signsOf(spelling)) ?? false;
}

/** The longest short form that runs over several tokens from the cursor. */
export function findLongSpelling(cursor: Cursor, search: Search, mayHoldSpace: boolean): Found | undefined {
  const { tokens, at, sentence } = cursor;
  let last = at;
  while (last + 1 < Math.min(sentence.limit, at + MAX_SPELLING_TOKENS)) {
    const { gap, word } = tokens[last + 1];
    if (
      (gap !== Gap.None && !(mayHoldSpace && last < at + 3)) ||
      (word.shape >= Shape.Symbol && !/^(?:[-/&.]|\+\+?)$/.test(word.text))
    )
      break;
    last++;
  }
  for (; last > at; last--) {
    const { word } = tokens[last];
    // The plus of `K+:` is a charge, but that of `K+Mg` is "and".
    const isJoiner = isGlued(cursor, last + 1 - at) && tokens[last + 1].word.shape <= Shape.Mixed;
    if (word.shape === Shape.Symbol && (!/^[+-]/.test(word.text) || isJoiner)) continue;
    const spelling = spellingOf(tokens, at, last);
    if (word.text === '-') {
      const isSignOfNumber = isGlued(cursor, last + 1 - at) && tokens[last + 1].word.shape === Shape.Number;
      if (!isSignOfNumber && isListedBySite(spelling, cursor, search)) return { last };
      continue;
    }
    const form = search.inventory.formOf(spelling);
    if (form && !readsInParts(spelling, search) && isSpelledAsListed(spelling, form, modeAt(cursor, search)))
      return { last, form };
    if (isListedBySite(spelling, cursor, search) || search.knowledge.defined.has(spelling)) return { last, form };
  }
  return undefined;
}
