/** How a spelling differs from a word. */
export const enum Slip {
  /** By more than one slip */
  None,
  /** Where real words differ too: `afebrile`, `lactase`, `hyperthermia`, `chlorite`, `infraosseous` */
  Risky,
  /** By a letter missing, added or mistaken for one that sounds like it, inside the word */
  Spelling,
  /** By two letters swapped, or a letter doubled or left single */
  Typing,
}

/** A prefix or suffix makes another word out of one letter. */
const PREFIX_LENGTH = 2;
const SUFFIX_LENGTH = 3;

export const SOUND_ALIKE = ['aeiouy', 'cks', 'sz', 'mn', 'dt'];

export function slipBetween(written: string, meant: string): Slip {
  const shorter = Math.min(written.length, meant.length);
  let before = 0;
  while (before < shorter && written[before] === meant[before]) before++;
  let after = 0;
  while (before + after < shorter && written[written.length - 1 - after] === meant[meant.length - 1 - after]) after++;
  const wrong = written.slice(before, written.length - after);
  const right = meant.slice(before, meant.length - after);

  if (wrong.length === 2 && right === wrong[1] + wrong[0]) return before > 0 ? Slip.Typing : Slip.Risky;
  if (wrong.length > 1 || right.length > 1 || wrong === right) return Slip.None;
  if (wrong + right === written[before - 1]) return before > 1 && after > 0 ? Slip.Typing : Slip.Risky;
  const isHeardAlike =
    !wrong || !right || SOUND_ALIKE.some((letters) => letters.includes(wrong) && letters.includes(right));
  return isHeardAlike && before >= PREFIX_LENGTH && after >= SUFFIX_LENGTH ? Slip.Spelling : Slip.Risky;
}
