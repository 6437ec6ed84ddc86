import type { TaggedSentence } from '../../core/tagging/tagged-sentence';
import { TAG } from '../../core/tagging/tags';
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

const SUBJECT = /^(?:i|he|she|we|they|it|(?:the )?patient) /;
const ARTICLE = /^(?:the|an?|his|her)$/i;
const BE = /^(?:is|are|was|were|am)$/i;

/** As a clinician in a hurry would write it: without its subject, its articles and most forms of `be`. */
export function inTelegraphese(sentence: TaggedSentence, random: Random): TaggedSentence {
  const opening = sentence.tokens.slice(0, 3).map(({ form }) => `${form.toLowerCase()} `);
  const subjectLength = SUBJECT.exec(opening.join(''))?.[0].trim().split(' ').length ?? 0;
  const tokens = sentence.tokens.filter(({ form, tag }, at) => {
    if (at < subjectLength) return false;
    if (BE.test(form)) return at > subjectLength && random() < 0.3;
    return !ARTICLE.test(form) || tag === TAG.PRP;
  });
  if (tokens.length === 0 || tokens[0].form.startsWith("'")) return sentence;
  const { form, spaceAfter, tag } = tokens[0];
  return { ...sentence, tokens: tokens.with(0, { form: form[0].toUpperCase() + form.slice(1), spaceAfter, tag }) };
}
