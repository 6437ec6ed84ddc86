import type { SenseKind } from '../model/senses';
import type { Span } from '../text/span';

/** Where a sense comes from: a card, the corpus's definitions, a rule, the note itself, or the user's dictionary. */
export type SenseSource = 'card' | 'mined' | 'pattern' | 'note' | 'dictionary';

export interface Expansion {
  /** Inflected as the short form is: `PVCs` gives a plural. */
  readonly text: string;
  /** The sense in its base form, as a dictionary would hold it. */
  readonly sense: string;
  /** What is missing from a sum of 1 is the chance that none of the expansions is meant. */
  readonly probability: number;
  readonly kind: SenseKind;
  readonly source: SenseSource;
}

export interface Abbreviation extends Span {
  readonly text: string;
  /** Without a plural or verb ending, as a dictionary would hold it. */
  readonly shortForm: string;
  /** Best first. Empty if the abbreviation is unknown. */
  readonly expansions: readonly Expansion[];
  /** Whether the best expansion is safe to apply unasked. */
  readonly confident: boolean;
  /** Whether the note spells it out right here, as in `room air (RA)`. Such a use is never `confident`. */
  readonly defining: boolean;
  /** The nearby words that did most to put the best expansion ahead of the next. */
  decidingWords(): string[];
}
