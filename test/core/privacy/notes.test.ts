import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { identifiersOf } from './check';

/** Model-written notes with invented identifiers, each marked by braces. */
function readMarkedNotes(batch: string) {
  const notes = readFileSync(`test/core/privacy/notes/${batch}.txt`, 'utf8')
    .trimEnd()
    .split(/\r?\n=====\r?\n/);
  return notes.map((marked) => ({
    text: marked.replace(/[{}]/g, ''),
    identifiers: [...marked.matchAll(/\{(.*?)\}/g)].map(({ index, 1: text }, count) => {
      const start = index - 2 * count;
      return { start, end: start + text.length, text };
    }),
  }));
}

// The snapshot makes a change to the rules or the model visible, as leaks and losses.
// The tenth batch is left out: it measures unseen notes only while nobody studies its leaks.
it.each(['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'])(
  'leaks and takes only what is known in the %s batch',
  (batch) => {
    const leaked: string[] = [];
    const taken: string[] = [];
    for (const { text, identifiers } of readMarkedNotes(batch)) {
      const found = identifiersOf(text);
      for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}]+/gu)) {
        const holds = ({ start, end }: { start: number; end: number }) => start <= index && index < end;
        if (identifiers.some(holds) !== found.some(holds)) (found.some(holds) ? taken : leaked).push(word);
      }
    }
    expect({ leaked: leaked.join(' '), taken: taken.join(' ') }).toMatchSnapshot();
  },
);
