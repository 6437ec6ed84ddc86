import type { Token } from '../text/tokens';
import { perWord } from '../text/words';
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
  /** What some token holds in any note with a match. It is asked once a spelling, and spares most notes the search. */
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

export const THREE_DIGITS = /\d{3}/;
export const FOUR_DIGITS = /\d{4}/;

/** For `needs`: a word that ends in one of these. */
export const wordEnding = (source: string): RegExp => new RegExp(`(?:${source})(?![a-z])`, 'i');

export function findByPattern(text: string, { type, pattern, accepts, runsOn }: PatternRule): Finding[] {
  const findings: Finding[] = [];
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
  return findings;
}

export function patternFinder(rules: readonly PatternRule[]): (text: string, tokens: readonly Token[]) => Finding[] {
  const needs = [...new Set(rules.flatMap((rule) => rule.needs ?? []))];
  // Shifts wrap at 32, so further needs would share a bit: that costs a search, and loses no match.
  const bits = rules.map((rule) => (rule.needs ? 1 << needs.indexOf(rule.needs) : 0));
  const metBy = perWord(({ text }) => needs.reduce((met, need, i) => (need.test(text) ? met | (1 << i) : met), 0));
  return (text, tokens) => {
    let met = 0;
    for (const { word } of tokens) met |= metBy(word);
    const findings: Finding[] = [];
    rules.forEach((rule, i) => {
      if ((met & bits[i]) === bits[i]) for (const finding of findByPattern(text, rule)) findings.push(finding);
    });
    return findings;
  };
}
