import { nameKey } from '../model/names';
import { PLACEHOLDER } from '../text/words';
import type { Finding, Identifier } from './identifier';

const PLACEHOLDERS = new RegExp(PLACEHOLDER.source, 'g');

/** How many people who share a word are compared, which keeps a roster of Smiths from taking quadratic time. */
const MAX_NAMESAKES = 20;

const wordsOf = (name: string): string[] => nameKey(name.replaceAll('.', ' ')).match(/[\p{L}\p{N}]+/gu) ?? [];

/** `Ana`, `A. Lind` and `LIND, ANA B` could all be `Ana Lind`; `Raj Lind` could not. */
function couldBe(words: readonly string[], person: readonly string[]): boolean {
  const others = person.filter((word) => !words.includes(word));
  return words.every(
    (word) =>
      person.includes(word) ||
      (word.length === 1 && (others.length === 0 || others.some((other) => other.startsWith(word)))),
  );
}

/** For each way that a name is written, the fullest name of the one person who fits it. */
function fullestNames(names: ReadonlySet<string>): Map<string, string> {
  const size = (words: readonly string[]): number => words.reduce((sum, word) => sum + (word.length > 1 ? 10 : 1), 0);
  const namesakes = new Map<string, string[][]>();
  const fullest = new Map<string, string>();
  const written = [...names].map((name) => ({ name, words: wordsOf(name).slice(0, 12) }));
  for (const { name, words } of written.sort((a, b) => size(b.words) - size(a.words))) {
    const longWords = words.filter((word) => word.length > 1);
    const fitting = (namesakes.get(longWords[0]) ?? []).filter((person) => couldBe(words, person));
    // A surname that two people share gets a number of its own, since a wrong merger would change the story.
    const person = fitting.length === 1 ? fitting[0] : words;
    fullest.set(name, [...person].sort().join(' '));
    for (const word of fitting.length === 0 ? longWords : []) {
      namesakes.set(word, [...(namesakes.get(word) ?? []).slice(-MAX_NAMESAKES), words]);
    }
  }
  return fullest;
}

/** Numbers each type's values in the order of their first use. The findings are ordered and do not overlap. */
export function withPlaceholders(text: string, findings: readonly Finding[]): Identifier[] {
  if (findings.length === 0) return [];
  const valueOf = ({ start, end }: Finding): string => text.slice(start, end);
  const people = fullestNames(new Set(findings.filter(({ type }) => type === 'NAME').map(valueOf)));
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

  return findings.map((finding) => {
    const { start, end, type } = finding;
    const value = valueOf(finding);
    const key = `${type} ${type === 'NAME' ? people.get(value) : wordsOf(value).join(type === 'DATE' ? ' ' : '')}`;
    const placeholder = given.get(key) ?? next(type);
    given.set(key, placeholder);
    return { start, end, type, placeholder };
  });
}
