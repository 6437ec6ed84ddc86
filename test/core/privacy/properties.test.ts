import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLACEHOLDER } from '../../../server/src/core/text/words';
import { cleaned, identifiersOf } from './check';

const PIECES = [
  ...[
    'Dr.',
    'Ana',
    'LIND',
    'St',
    'Hospital',
    'of',
    'in',
    'at',
    'Our',
    'Lady',
    'York',
    'wife',
    'May',
    'J',
    'van',
    'MRN',
  ],
  ...[
    '12',
    '93',
    '3/4/21',
    'Elm Road',
    'a@b.org',
    '555-0100',
    "'s",
    ',',
    '.',
    ':',
    '-',
    '"',
    '(',
    '🙂',
    'é',
    '[NAME-1]',
  ],
];
const separator = fc.constantFrom(' ', ' ', '', '\n', '\r\n', '\t', '\u00a0');
const piece = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'grapheme' }));
const anyNote = fc.array(fc.tuple(piece, separator), { maxLength: 30, size: 'max' }).map((all) => all.flat().join(''));

it('changes nothing outside its spans, which are ordered and hold whole characters', () => {
  fc.assert(
    fc.property(anyNote, (text) => {
      let rest = cleaned(text);
      let copiedTo = 0;
      for (const { start, end, placeholder } of identifiersOf(text)) {
        expect(copiedTo <= start && start < end && end <= text.length).toBe(true);
        expect(text.slice(start, end)).not.toMatch(/\p{Surrogate}/u);
        expect(placeholder.match(PLACEHOLDER)?.[0]).toBe(placeholder);
        const expected = text.slice(copiedTo, start) + placeholder;
        expect(rest.slice(0, expected.length)).toBe(expected);
        [rest, copiedTo] = [rest.slice(expected.length), end];
      }
      expect(rest).toBe(text.slice(copiedTo));
    }),
    { numRuns: 1000 },
  );
});

const invented = fc.stringMatching(/^[KVZ][aeiou][bgkz]w[aeiou][kmz]u$/);
const digits = fc.stringMatching(/^[1-9]\d{4,7}$/);
const introduced = fc.oneof(
  invented.map((value) => ({ value, first: `Dr. ${value} came.` })),
  invented.map((value) => ({ value, first: `She lives in ${value}.` })),
  digits.map((value) => ({ value, first: `MRN ${value}.` })),
  digits.map((value) => ({ value: `AB-${value}`, first: `Policy AB-${value}.` })),
);
const reuse = fc.constantFrom(
  '_ again.',
  'Takes _ 5 mg.',
  'the _ drain',
  "_'s test",
  '(_)',
  'x/_/y',
  'platelets _',
  '_ 2.',
);
const recase = fc.constantFrom<(text: string) => string>(
  String,
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
);

it('leaves no removed name or number anywhere, in any case or context', () => {
  fc.assert(
    fc.property(introduced, reuse, recase, fc.boolean(), ({ value, first }, context, inCase, isBefore) => {
      const again = context.replace('_', inCase(value));
      const output = cleaned(isBefore ? `${again}\n\n${first}` : `${first}\n\n${again}`);
      expect(output.toLowerCase()).not.toContain(value.toLowerCase());
    }),
    { numRuns: 500 },
  );
});

it.each(['a/', '.', '1', '(', 'Ann ', 'Ann-', '1-', 'a@', 'a.', 'www.', ' ', 'MRN 1 ', 'St ', '12 Elm Road, '])(
  'finishes a long run of "%s"',
  (unit) => {
    expect(identifiersOf(unit.repeat(100_000 / unit.length), { patterns: ['*+*+#+@+-#'] })).toBeInstanceOf(Array);
  },
);
