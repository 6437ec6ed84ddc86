import { Gap } from '../text/tokens';
import { follows, gapBefore, type Note } from './note';
import { WORD_CLASSES, type WordTest } from './word-classes';

/** Whether the tokens from `first` to `last`, and those around them, fit a rule. */
export type ContextTest = (note: Note, first: number, last?: number) => boolean;

interface Step {
  readonly test: WordTest;
  readonly isOptional: boolean;
}

/** Stands for every token beyond the phrase. It is in no class of words. */
const NOWHERE = -9;

function atom(source: string): WordTest {
  if (source.startsWith('!')) {
    const test = atom(source.slice(1));
    return (note, index) => !test(note, index);
  }
  if (!/^[A-Z]/.test(source)) return (note, index) => note.lower(index) === source;
  if (!(source in WORD_CLASSES)) throw new Error(`no word class ${source}`);
  return WORD_CLASSES[source];
}

/** One token's test: words and classes, with `|` for "or", `+` for "and" and `!` for "not". */
export function wordTest(source: string): WordTest {
  const either =
    (a: WordTest, b: WordTest): WordTest =>
    (note, index) =>
      a(note, index) || b(note, index);
  const both =
    (a: WordTest, b: WordTest): WordTest =>
    (note, index) =>
      a(note, index) && b(note, index);
  return source
    .split('|')
    .map((alternative) => alternative.split('+').map(atom).reduce(both))
    .reduce(either);
}

function stepsOf(source: string): Step[] {
  return (source.match(/\S+/g) ?? []).map((step) => ({
    test: wordTest(step.replace(/\?$/, '')),
    isOptional: step.endsWith('?'),
  }));
}

type Move = (note: Note, index: number) => number;
const forward: Move = (note, index) => (follows(note, index + 1) ? index + 1 : NOWHERE);
const backward: Move = (note, index) => (gapBefore(note, index) < Gap.Paragraph ? index - 1 : NOWHERE);

function walk(note: Note, from: number, move: Move, steps: readonly Step[], done = 0): boolean {
  if (done === steps.length) return true;
  const { test, isOptional } = steps[done];
  const index = move(note, from);
  return (
    (test(note, index) && walk(note, index, move, steps, done + 1)) ||
    (isOptional && walk(note, from, move, steps, done + 1))
  );
}

function compile(rule: string): ContextTest {
  const [before, inside, after] = rule.split(/[[\]]/);
  const [opens, closes] = inside.split(' ... ').map(wordTest) as [WordTest, WordTest?];
  const [leading, trailing] = [stepsOf(before).reverse(), stepsOf(after)];
  return (note, first, last = first) =>
    opens(note, first) &&
    (!closes || (last > first && closes(note, last))) &&
    walk(note, last, forward, trailing) &&
    walk(note, first, backward, leading);
}

/**
 * Tests whether any rule fits. A rule is a row of `wordTest`s, each optional if it ends in `?`, around the words in
 * question. `Relation ,? [Likely]` tests the first of those words; `[Given ... Surname] 's` tests the first and the
 * last of two or more.
 */
export function anyContext(...rules: readonly string[]): ContextTest {
  const tests = rules.map(compile);
  return (note, first, last) => {
    for (const test of tests) if (test(note, first, last)) return true;
    return false;
  };
}
