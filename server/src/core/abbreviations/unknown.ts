import { hasLetters, Shape, type Word } from '../text/words';
import type { Inventory } from './inventory';

const ROMAN_NUMERAL = /^X{0,3}(?:IX|IV|V?I{0,3})[ABC]?$/i;

/** Whether a spelling that we do not know has the look of an abbreviation. */
export function looksAbbreviated(word: Word, inventory: Inventory): boolean {
  const { text, shape } = word;
  if (!hasLetters(word) || text.length < 2 || ROMAN_NUMERAL.test(text)) return false;
  if (/^\p{L}(?:[./&]\p{L})+\.?$/u.test(text)) return true;
  if (inventory.isOrdinary(word)) return false;
  if (shape === Shape.Upper) return /^\p{L}{2,6}\d?$/u.test(text);
  if (shape === Shape.Mixed) return /^\p{L}{2,6}$/u.test(text) && !/^(?:Ma?c|De|La|Le|Di)\p{Lu}\p{Ll}{2}/u.test(text);
  return /^[b-df-hj-np-tv-xz]{2,5}$/.test(word.lower);
}
