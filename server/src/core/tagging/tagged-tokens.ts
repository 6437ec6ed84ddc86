import type { Segmented } from '../text/segment';
import type { Span } from '../text/span';
import type { Tagging } from './tagger';
import { PENN_TAGS, type PennTag, type Upos } from './tags';
import { uposOf } from './upos';

export interface TaggedToken extends Span {
  readonly text: string;
  readonly tag: PennTag;
  readonly upos: Upos;
  /** The chance that the Penn tag is right. */
  readonly confidence: number;
}

/** One for each of the segmented text's tokens, in order. */
export function taggedTokens({ tokens, sentences }: Segmented, { tags, confidences }: Tagging): TaggedToken[] {
  const tagged: TaggedToken[] = [];
  for (const sentence of sentences) {
    for (let at = sentence.first; at < sentence.limit; at++) {
      const { start, end, word } = tokens[at];
      tagged.push({
        start,
        end,
        text: word.written,
        tag: PENN_TAGS[tags[at]],
        upos: uposOf(tokens, tags, at, sentence),
        confidence: Math.floor(confidences[at] * 1000) / 1000,
      });
    }
  }
  return tagged;
}
