import type { Finding, IdentifierType } from './identifier';

/** The text around a match, for a rule that cannot decide on its shape alone. */
export interface Surroundings {
  readonly before: string;
  readonly after: string;
}

export interface PatternRule {
  readonly type: IdentifierType;
  /** Global, with every repeat bounded. If it has a group, that is the identifier and ends the match. */
  readonly pattern: RegExp;
  /** A quick test that any note with a match passes. Most notes fail it, and are spared the search. */
  readonly needs?: RegExp;
  readonly accepts?: (value: string, around: Surroundings) => boolean;
  /** How much of the text after a match belongs to it too. */
  readonly runsOn?: (after: string) => number;
}

const REACH = 48;

/** Between two words of one identifier: spaces, or the end of a wrapped line. */
export const SPACE = String.raw`(?:[^\S\r\n]{1,4}|[^\S\r\n]{0,4}(?:\r\n?|\n)[^\S\r\n]{0,12})`;
export const DASH = '[-‐‑‒–−]';

/** Alternatives, from a list that is separated by white space. A `_` stands for a space within one. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join('|').replaceAll('_', SPACE)})`;
}

export const anyCase = (source: string): RegExp => new RegExp(source, 'gi');
export const exactCase = (source: string): RegExp => new RegExp(source, 'g');

export function findByPatterns(text: string, rules: readonly PatternRule[]): Finding[] {
  const findings: Finding[] = [];
  for (const { type, pattern, needs, accepts, runsOn } of rules) {
    if (needs?.test(text) === false) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match[1] ?? match[0];
      const end = pattern.lastIndex;
      const start = end - value.length;
      const accepted =
        !accepts ||
        accepts(value, { before: text.slice(Math.max(0, start - REACH), start), after: text.slice(end, end + REACH) });
      if (accepted) findings.push({ start, end: end + (runsOn?.(text.slice(end, end + 2 * REACH)) ?? 0), type });
    }
  }
  return findings;
}
