import type { Span } from '../text/span';

export const IDENTIFIER_TYPES = [
  'NAME',
  'DATE',
  'AGE',
  'LOCATION',
  'ORGANIZATION',
  'PHONE',
  'EMAIL',
  'URL',
  'IP',
  'ID',
] as const;
export type IdentifierType = (typeof IDENTIFIER_TYPES)[number];

/** What one rule found. Findings may overlap. */
export interface Finding extends Span {
  readonly type: IdentifierType;
}

/** It never holds the removed text, so it can be written out as it is. */
export interface Identifier extends Finding {
  /** Such as `[NAME-1]`: the same for the same person or value throughout a note. */
  readonly placeholder: string;
}

/** What a reader has decided, against the rules. */
export interface Decisions {
  /** An identifier that lies within one of these stays. */
  readonly kept: readonly Span[];
  /** These go, and so do their repeats. */
  readonly removed: readonly Finding[];
}
