import { splitSentences, type Sentence } from './sentences';
import { Gap, tokenize, type Token } from './tokens';
import { wordOf } from './words';

/** Text with its tokens and sentences: what every later stage reads. */
export interface Segmented {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly sentences: readonly Sentence[];
}

export function segment(text: string): Segmented {
  const tokens = tokenize(text);
  return { text, tokens, sentences: splitSentences(tokens) };
}

export interface GivenToken {
  readonly form: string;
  readonly spaceAfter: boolean;
}

/** Rebuilds text around sentences and tokens that someone else has cut, as in a treebank. No sentence may be empty. */
export function segmentAsGiven(given: readonly (readonly GivenToken[])[]): Segmented {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  let text = '';
  for (const sentence of given) {
    const first = tokens.length;
    let gap = first === 0 ? Gap.Paragraph : Gap.Line;
    for (const { form, spaceAfter } of sentence) {
      text += gap === Gap.Line ? '\n' : gap === Gap.Space ? ' ' : '';
      tokens.push({ start: text.length, end: text.length + form.length, word: wordOf(form), gap });
      text += form;
      gap = spaceAfter ? Gap.Space : Gap.None;
    }
    sentences.push({ start: tokens[first].start, end: text.length, first, limit: tokens.length });
  }
  return { text, tokens, sentences };
}

/** For text that is already cut: a line is a sentence, and white space parts its tokens. */
export function segmentAtSpaces(text: string): Segmented {
  const tokens: Token[] = [];
  const sentences: Sentence[] = [];
  for (const line of text.matchAll(/\S.*/g)) {
    const first = tokens.length;
    for (const { 0: form, index } of line[0].matchAll(/\S+/g)) {
      const start = line.index + index;
      const gap = tokens.length === 0 ? Gap.Paragraph : index === 0 ? Gap.Line : Gap.Space;
      tokens.push({ start, end: start + form.length, word: wordOf(form), gap });
    }
    sentences.push({ start: line.index, end: tokens[tokens.length - 1].end, first, limit: tokens.length });
  }
  return { text, tokens, sentences };
}
