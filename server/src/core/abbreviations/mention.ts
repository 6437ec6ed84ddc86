import type { SenseKind } from '../model/senses';
import type { Sentence } from '../text/sentences';
import type { Span } from '../text/span';
import type { Token } from '../text/tokens';
import type { Inflection } from './inflection';
import type { Form, Inventory } from './inventory';
import type { CaseMode } from './letter-case';

/** A reading that a rule gives, with the rule's own estimate of how often it is right. */
export interface RuleReading {
  readonly text: string;
  readonly kind: SenseKind;
  readonly probability: number;
}

/** Tokens `first` to `last` that may be an abbreviation. With neither a form nor readings, it is an unknown one. */
export interface Mention extends Span {
  readonly first: number;
  readonly last: number;
  readonly shortForm: string;
  readonly inflection: Inflection;
  readonly mode: CaseMode;
  readonly form: Form | undefined;
  readonly readings: readonly RuleReading[] | undefined;
  /** The tokens at which its context ends, where the words beyond belong to another use of the short form. */
  fenceBefore: number | undefined;
  fenceAfter: number | undefined;
}

/** The token that a rule is asked about. */
export interface Cursor {
  readonly tokens: readonly Token[];
  readonly at: number;
  readonly sentence: Sentence;
  readonly inventory: Inventory;
}

/** What a rule finds at a cursor: readings, best first, of the tokens up to `last`. */
export interface RuleMatch {
  readonly last: number;
  readonly readings: readonly RuleReading[];
}

export type Rule = (cursor: Cursor) => RuleMatch | undefined;
