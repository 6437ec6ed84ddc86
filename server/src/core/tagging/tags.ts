/** The universal tags, each with a name in plain English. */
const UPOS_DESCRIPTIONS = {
  ADJ: 'adjective',
  ADP: 'preposition',
  ADV: 'adverb',
  AUX: 'auxiliary verb',
  CCONJ: 'coordinating conjunction',
  DET: 'determiner',
  INTJ: 'interjection',
  NOUN: 'noun',
  NUM: 'number',
  PART: 'particle',
  PRON: 'pronoun',
  PROPN: 'proper noun',
  PUNCT: 'punctuation',
  SCONJ: 'subordinating conjunction',
  SYM: 'symbol',
  VERB: 'verb',
  X: 'other',
} as const;

/** The Penn tags, each with a name in plain English. The model stores a tag as its place here. */
export const PENN_DESCRIPTIONS = {
  NN: 'noun, singular or uncountable',
  NNS: 'noun, plural',
  NNP: 'proper noun',
  NNPS: 'proper noun, plural',
  JJ: 'adjective',
  JJR: 'adjective, comparative',
  JJS: 'adjective, superlative',
  RB: 'adverb',
  RBR: 'adverb, comparative',
  RBS: 'adverb, superlative',
  VB: 'verb, base form or imperative',
  VBD: 'verb, past tense',
  VBG: 'verb, -ing form',
  VBN: 'verb, past participle',
  VBP: 'verb, present tense',
  VBZ: 'verb, present tense, third person singular',
  MD: 'modal verb',
  CD: 'number',
  CC: 'coordinating conjunction',
  DT: 'determiner',
  PDT: 'word before a determiner',
  EX: 'existential "there"',
  IN: 'preposition or subordinating conjunction',
  TO: '"to" before a verb',
  RP: 'particle of a phrasal verb',
  POS: 'possessive ending',
  PRP: 'personal pronoun',
  PRP$: 'possessive pronoun',
  WDT: 'question or relative determiner',
  WP: 'question or relative pronoun',
  WP$: 'question or relative pronoun, possessive',
  WRB: 'question or relative adverb',
  UH: 'interjection',
  FW: 'foreign word',
  LS: 'list marker',
  SYM: 'symbol',
  $: 'currency sign',
  ADD: 'web or e-mail address',
  AFX: 'detached prefix or suffix',
  GW: 'part of a broken word',
  NFP: 'decorative punctuation',
  HYPH: 'hyphen',
  '.': 'punctuation that ends a sentence',
  ',': 'comma',
  ':': 'colon, semicolon, dash or ellipsis',
  '``': 'opening quotation mark',
  "''": 'closing quotation mark',
  '-LRB-': 'opening bracket',
  '-RRB-': 'closing bracket',
} as const;

export type Upos = keyof typeof UPOS_DESCRIPTIONS;
export type PennTag = keyof typeof PENN_DESCRIPTIONS;

export const UPOS_TAGS = Object.keys(UPOS_DESCRIPTIONS) as readonly Upos[];
export const PENN_TAGS = Object.keys(PENN_DESCRIPTIONS) as readonly PennTag[];

/** Each Penn tag's place in `PENN_TAGS`. */
export const TAG = Object.fromEntries(PENN_TAGS.map((tag, id) => [tag, id])) as Readonly<Record<PennTag, number>>;

export const isPennTag = (text: string): text is PennTag => Object.hasOwn(PENN_DESCRIPTIONS, text);
export const isUpos = (text: string): text is Upos => Object.hasOwn(UPOS_DESCRIPTIONS, text);

/** The numbers of a space-separated list of Penn tags. */
export const tagIds = (list: string): number[] => list.split(' ').map((tag) => TAG[tag as PennTag]);
