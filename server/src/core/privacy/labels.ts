import type { Identifier } from './identifier';

const RUN = /\p{L}+|\p{N}+/gu;
/** A shorter word or number is in too many labels by chance: `2021` in a folder's name, or row 93. */
const TELLING = /^(?:\p{L}{3,}|\p{N}{5,})$/u;

/** In runs of letters or digits. */
const LONGEST_VALUE = 8;

const runsOf = (text: string): string[] => text.toLowerCase().match(RUN) ?? [];

/** A document's label, such as its file name or id, with placeholders for what was removed from its text. */
export function cleanLabel(label: string, text: string, identifiers: readonly Identifier[]): string {
  if (identifiers.length === 0) return label;
  const placeholders = new Map<string, string>();
  for (const { start, end, type, placeholder } of identifiers) {
    const runs = runsOf(text.slice(start, end));
    // Part of a name or number still identifies; the `General` of a hospital does not.
    const parts = type === 'NAME' || type === 'ID' ? runs.filter((run) => TELLING.test(run)) : [];
    for (const key of [runs.join(''), ...parts])
      if (key.length > 4 || TELLING.test(key)) placeholders.set(key, placeholder);
  }
  const runs = [...label.matchAll(RUN)];
  let cleaned = '';
  let copiedTo = 0;
  for (let first = 0; first < runs.length; first++) {
    // A label has its own separators: `3/4/2021` may be `3-4-2021` in it.
    for (let last = Math.min(runs.length, first + LONGEST_VALUE) - 1; last >= first; last--) {
      const placeholder = placeholders.get(
        runs
          .slice(first, last + 1)
          .join('')
          .toLowerCase(),
      );
      if (!placeholder) continue;
      cleaned += label.slice(copiedTo, runs[first].index) + placeholder;
      copiedTo = runs[last].index + runs[last][0].length;
      first = last;
      break;
    }
  }
  return cleaned + label.slice(copiedTo);
}
