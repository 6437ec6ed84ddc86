import type { Span } from '../text/span';
import type { TaggedToken } from './tagged-tokens';

/** What the writer needs of an analysis. */
export interface TaggedText {
  sentences(): Span[];
  tokens(range: Span): TaggedToken[];
}

export interface ConlluToken extends Partial<Pick<TaggedToken, 'tag' | 'upos' | 'confidence'>> {
  readonly text: string;
  readonly spaceAfter: boolean;
  /** Further `Name=value` entries for the MISC column. */
  readonly misc?: readonly string[];
}

const oneLine = (text: string): string => text.replace(/[\s\u0085]+/g, ' ');

export const conlluComment = (name: string, value: string | number): string =>
  `# ${name} = ${oneLine(String(value))}\n`;

export const confidenceEntry = (confidence: number): string => `Confidence=${confidence.toFixed(3)}`;

/** One sentence with its `sent_id` and `text` comments, and the empty line that ends it. */
export function formatSentence(id: string, tokens: readonly ConlluToken[]): string {
  let text = '';
  let rows = '';
  tokens.forEach(({ text: form, tag = '_', upos = '_', confidence, spaceAfter, misc = [] }, index) => {
    const entries = [
      ...(confidence === undefined ? [] : [confidenceEntry(confidence)]),
      ...misc,
      ...(spaceAfter ? [] : ['SpaceAfter=No']),
    ];
    text += spaceAfter ? `${form} ` : form;
    rows += `${index + 1}\t${oneLine(form)}\t_\t${upos}\t${tag}\t_\t_\t_\t_\t${oneLine(entries.join('|'))}\n`;
  });
  return `${conlluComment('sent_id', id.replace(/\s/g, '_'))}${conlluComment('text', text.trimEnd())}${rows}\n`;
}

/** Each sentence's tokens, with their spacing and their offsets as `TokenRange`. */
export function* conlluSentences(tagged: TaggedText): Generator<ConlluToken[]> {
  const sentences = tagged.sentences();
  for (const [index, sentence] of sentences.entries()) {
    yield tagged.tokens(sentence).map(({ start, end, text, tag, upos, confidence }, at, tokens) => {
      const spaceAfter = (tokens.at(at + 1) ?? sentences.at(index + 1))?.start !== end;
      return { text, tag, upos, confidence, spaceAfter, misc: [`TokenRange=${start}:${end}`] };
    });
  }
}

/** A document, sentence by sentence. One without any gives nothing, as CoNLL-U has no way to write it. */
export function* formatDocument(id: string, sentences: Iterable<readonly ConlluToken[]>): Generator<string> {
  let count = 0;
  for (const tokens of sentences) {
    if (++count === 1) yield conlluComment('newdoc id', id);
    yield formatSentence(`${id}-${count}`, tokens);
  }
}
