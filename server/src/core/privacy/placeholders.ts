import { PLACEHOLDER } from '../text/words';
import type { Finding, Identifier } from './identifier';

const PLACEHOLDERS = new RegExp(PLACEHOLDER.source, 'g');

/** Numbers each type's values in the order of their first use. The findings are ordered and do not overlap. */
export function withPlaceholders(text: string, findings: readonly Finding[]): Identifier[] {
  // A note that has been cleaned before keeps its placeholders, so a new person must not take one of them.
  const taken = new Set(text.match(PLACEHOLDERS));
  const counts = new Map<string, number>();
  const given = new Map<string, string>();

  function next(type: string): string {
    let count = counts.get(type) ?? 0;
    while (taken.has(`[${type}-${++count}]`));
    counts.set(type, count);
    return `[${type}-${count}]`;
  }

  return findings.map(({ start, end, type }) => {
    const key = `${type} ${text.slice(start, end).toLowerCase()}`;
    const placeholder = given.get(key) ?? next(type);
    given.set(key, placeholder);
    return { start, end, type, placeholder };
  });
}
