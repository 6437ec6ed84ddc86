import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { prepare } from '../../../server/src/core/prepare/prepare';
import { openModel } from '../../../server/src/host/model-folder';

const options = { model: openModel() };

/** Each token, with `<` and its input if that differs. */
function check(input: string, expected: string) {
  const traced = prepare(input, options).tokens.map(({ start, end, text }) =>
    text === input.slice(start, end) ? text : `${text}<${input.slice(start, end)}`,
  );
  expect(traced.join(' ')).toBe(expected);
}

describe('offsets into the input', () => {
  it('leads from a placeholder to its value, and from an expansion to its abbreviation', () => {
    check('🙂 Mr Smith: no SOB.\r\nFine.', '🙂 Mr [NAME-1]<Smith : no shortness<SOB of<SOB breath<SOB . Fine .');
  });

  it('gives a mended article its own place', () => check('Had an MI.', 'Had a<an myocardial<MI infarction<MI .'));

  it('holds for any note and any steps', () => {
    const pieces = [
      'an MI',
      'b.i.d.',
      'Mr Smith',
      '3/4/21',
      'w/food',
      '↑WBC',
      'otitis media',
      "pt's",
      '🙂',
      '.',
      'A fib',
    ];
    const notes = fc.array(fc.constantFrom(...pieces, ' ', ' ', ' ', '\r\n', ' fine '.repeat(700)), { maxLength: 16 });
    const flag = fc.boolean();
    const steps = fc.record({ sentences: flag, deidentify: flag, expand: flag, terms: flag, tags: flag });
    fc.assert(
      fc.property(notes, steps, (parts, chosen) => {
        const input = parts.join('');
        const { text, tokens, sentences, identifiers } = prepare(input, options, chosen);
        const spaced = tokens.map((token) => token.text + (token.spaceAfter ? ' ' : '')).join('');
        expect(spaced.trim()).toBe(text.replace(/\s+/g, ' ').trim());
        expect(sentences.reduce((next, { first, last }) => (first === next ? last + 1 : NaN), 0)).toBe(tokens.length);
        const misplaced = tokens.filter(({ start, end, text: form, shortForm }, at) => {
          const isRewritten =
            shortForm || /^an?$/i.test(form) || identifiers.some((id) => id.start < end && start < id.end);
          const isInOrder = start >= (tokens[at - 1]?.start ?? 0) && start < end && end <= input.length;
          return !isInOrder || (!isRewritten && input.slice(start, end) !== form);
        });
        expect(misplaced).toEqual([]);
      }),
    );
  });
});
