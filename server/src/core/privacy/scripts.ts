import type { PatternRule } from './patterns';

/** A letter of a script with no capitals, such as Chinese, Japanese, Korean, Arabic or Hindi. `º` is a degree sign. */
const LETTER = String.raw`(?![ªº])\p{Lo}`;

/** No list or rule reads these scripts, and in an English note they mostly spell a name, so all such text goes. */
export const SCRIPT_RULES: readonly PatternRule[] = [
  {
    type: 'NAME',
    needs: new RegExp(LETTER, 'u'),
    pattern: new RegExp(String.raw`${LETTER}(?:[ \u3000·・]?${LETTER}|[\p{M}\p{Lm}]){0,200}`, 'gu'),
  },
];
