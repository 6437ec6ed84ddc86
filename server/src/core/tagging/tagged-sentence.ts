import type { GivenToken } from '../text/segment';

export interface LabelledToken extends GivenToken {
  /** Its place in `PENN_TAGS`. */
  readonly tag: number;
}

/** A sentence with its right tags, to learn from or to measure on. */
export interface TaggedSentence {
  readonly tokens: readonly LabelledToken[];
  /** The same for the sentences of one document. */
  readonly document: number;
}
