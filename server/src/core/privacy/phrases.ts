import { nameKey } from '../model/names';
import type { Finding, IdentifierType } from './identifier';

export interface Phrase {
  readonly text: string;
  readonly type: IdentifierType;
}

interface Branch {
  type?: IdentifierType;
  readonly next: Map<string, Branch>;
}

/** Bounds the work at each word, whatever a note holds. */
const MAX_RUNS = 24;
const MAX_GAP = 16;
const RUN = /[\p{L}\p{M}]+|\p{N}+/gu;
/** The same in plain text, and much quicker */
const ASCII_RUN = /[A-Za-z]+|\d+/g;

const keyOf = (run: string): string => (/^\w+$/.test(run) ? run.toLowerCase() : nameKey(run));

/** Finds phrases by their runs of letters and of digits, whatever their case, accents, punctuation or wrapping. */
export function phraseFinder(phrases: readonly Phrase[]): (text: string) => Finding[] {
  const root: Branch = { next: new Map() };
  for (const { text, type } of phrases) {
    const runs = text.match(RUN) ?? [];
    if (runs.length === 0 || runs.length > MAX_RUNS) continue;
    let branch = root;
    for (const key of runs.map(keyOf)) {
      const child = branch.next.get(key) ?? { next: new Map() };
      branch.next.set(key, child);
      branch = child;
    }
    branch.type ??= type;
  }

  if (root.next.size === 0) return () => [];

  return (text) => {
    const findings: Finding[] = [];
    let open: { start: number; branch: Branch }[] = [];
    let end = 0;
    const isAscii = !/[^\0-\x7f]/.test(text);
    const runs = isAscii ? ASCII_RUN : RUN;
    runs.lastIndex = 0;
    for (let match = runs.exec(text); match; match = runs.exec(text)) {
      const run = match[0];
      const key = isAscii ? run.toLowerCase() : keyOf(run);
      const { index } = match;
      if (open.length === 0 && !root.next.has(key)) continue;
      const candidates = [...(index - end <= MAX_GAP ? open : []), { start: index, branch: root }];
      end = index + run.length;
      open = [];
      for (const { start, branch: parent } of candidates) {
        const branch = parent.next.get(key);
        if (branch) open.push({ start, branch });
        if (branch?.type) findings.push({ start, end, type: branch.type });
      }
    }
    return findings;
  };
}
