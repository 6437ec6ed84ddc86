import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { pick, type Random } from '../random';

function respelled(sentence: TaggedSentence, respell: (form: string) => string): TaggedSentence {
  return {
    ...sentence,
    tokens: sentence.tokens.map(({ form, spaceAfter, tag }) => ({ form: respell(form), spaceAfter, tag })),
  };
}

export const inUpperCase = (sentence: TaggedSentence): TaggedSentence =>
  respelled(sentence, (form) => form.toUpperCase());
export const inLowerCase = (sentence: TaggedSentence): TaggedSentence =>
  respelled(sentence, (form) => form.toLowerCase());

/** Drops, doubles, swaps or replaces one letter after the first. */
function mistype(form: string, random: Random): string {
  const at = 1 + Math.floor(random() * (form.length - 1));
  const [head, letter, tail] = [form.slice(0, at), form[at], form.slice(at + 1)];
  const swapped = head.slice(0, -1) + letter + head.slice(-1);
  return (
    pick([head, head + letter + letter, swapped, head + pick('abcdefghijklmnopqrstuvwxyz', random)], random) + tail
  );
}

/** Mistypes a share of the words of two letters or more. */
export function withTypos(sentence: TaggedSentence, share: number, random: Random): TaggedSentence {
  return respelled(sentence, (form) => (/^[a-z]{2,}$/i.test(form) && random() < share ? mistype(form, random) : form));
}
