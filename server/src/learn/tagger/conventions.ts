import type { LabelledToken, TaggedSentence } from '../../core/tagging/tagged-sentence';
import { PENN_TAGS, TAG, type PennTag } from '../../core/tagging/tags';

/** The public treebanks. Any other file is taken to follow our guideline. */
const TREEBANKS = ['gum', 'ewt', 'craft', 'genia', 'medpost'] as const;
/** `self` is text that the tagger has tagged itself. */
export type Origin = (typeof TREEBANKS)[number] | 'clinical' | 'self';

export function originOf(fileName: string): Origin {
  return TREEBANKS.find((name) => fileName.startsWith(`${name}-train.`)) ?? 'clinical';
}

const PUNCTUATION: Readonly<Record<string, PennTag>> = {
  ';': ':',
  '/': 'SYM',
  ':': ':',
  '--': ':',
  '...': ':',
  '-': ':',
};

function gumTag(tokens: readonly LabelledToken[], at: number, origin: Origin): PennTag {
  const form = tokens[at].form.toLowerCase();
  const tag = PENN_TAGS[tokens[at].tag];
  if (origin === 'gum' || origin === 'clinical' || origin === 'self') return tag;
  if ((tag === ',' || (tag === 'HYPH' && form === '/')) && Object.hasOwn(PUNCTUATION, form)) return PUNCTUATION[form];
  if (tag === 'AFX') return 'JJ';
  if (origin === 'ewt' || origin === 'craft') return tag;
  if (tag === 'TO') {
    const next = tokens.slice(at + 1, at + 4).find((token) => token.tag !== TAG.RB);
    return next?.tag === TAG.VB ? 'TO' : 'IN';
  }
  if (tag === 'PRP' && /^(?:this|that|these|those)$/.test(form)) return 'DT';
  if (form === 'whose') return 'WP$';
  return form === '%' ? 'NN' : tag;
}

/** Retags what a treebank does differently from GUM, where a rule can tell. */
export function toGumConventions(sentence: TaggedSentence, origin: Origin): TaggedSentence {
  const tokens = sentence.tokens.map((token, at) => ({ ...token, tag: TAG[gumTag(sentence.tokens, at, origin)] }));
  return { ...sentence, tokens };
}
