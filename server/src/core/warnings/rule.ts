export const WARNING_LISTS = ['jointCommission', 'ismp'] as const;
export type WarningList = (typeof WARNING_LISTS)[number];

/** A match of a rule's pattern, in its sentence. */
export interface Place {
  readonly written: string;
  /** The nearest part of the sentence on either side. */
  readonly before: string;
  readonly after: string;
  /** The probability that the analysis gives to the rule's meanings here. */
  likelihood(): number;
}

export interface Meaning {
  /** What to write in its place. */
  readonly write: string;
  /** Recognises this meaning among an abbreviation's senses. */
  readonly sense?: RegExp;
}

export interface WarningRule {
  /** Shown as the warning's code. */
  readonly id: string;
  readonly lists: readonly WarningList[];
  /** Global. Every repetition in it is bounded or anchored, so a search takes linear time. */
  readonly pattern: RegExp;
  /** Completes "… can be misread as". */
  readonly misreadAs: string | ((place: Place) => string);
  /** Where there are several, the writer alone can choose. */
  readonly meanings: readonly Meaning[] | ((place: Place) => readonly Meaning[]);
  /** Whether the replacement is a number or a unit's symbol, which takes no capital, article or space. */
  readonly verbatim?: boolean;
  /** Without it, the rule applies wherever the pattern matches. */
  readonly applies?: (place: Place) => boolean;
}

/** A pattern that matches only whole words. It may follow a number directly, as in `10U`. */
export function spelled(alternatives: string, flags = ''): RegExp {
  return new RegExp(String.raw`(?<![\p{L}_]|\p{L}[&'’])(?:${alternatives})(?![\p{L}\p{N}_&]|\.\p{L}\b)`, `gu${flags}`);
}
