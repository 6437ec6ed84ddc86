import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tokenize } from '../../../server/src/core/text/tokens';
import { wordOf } from '../../../server/src/core/text/words';
import { messyNote } from '../arbitrary-notes';

const cut = (text) => tokenize(text).map(({ start, end }) => text.slice(start, end));

describe('tokens', () => {
  it.each([
    ['Take b.i.d. or p.o, q.4-6h.', 'Take b.i.d. or p.o , q.4-6h.'],
    ['c/o n/v/f/c w/food, I&D', 'c/o n/v/f/c w/ food , I&D'],
    ['40mg 5mg/kg .5mL 1,000U', '40 mg 5 mg / kg .5 mL 1,000 U'],
    ['BP 120/80 at 10:30, 2x3cm', 'BP 120/80 at 10:30 , 2 x3 cm'],
    ["pt's PVCs d/c'd; doesn't, O'Neil", "pt 's PVCs d/c 'd ; does n't , O'Neil"],
    ['47-year-old, non-productive, post-MI', '47 - year - old , non-productive , post - MI'],
    ['A&Ox3, +ve, +/- HbA1c 1st', 'A&O x3 , +ve , +/- HbA1c 1st'],
    ['Seen [NAME-1] at a@example.org.', 'Seen [NAME-1] at a@example.org .'],
    ['👩‍⚕️🙂café', '👩‍⚕️ 🙂 café'],
  ])('cuts %s', (text, tokens) => expect(cut(text).join(' ')).toBe(tokens));

  it('puts everything but white space in exactly one token, and splits no character', () => {
    fc.assert(
      fc.property(messyNote, (text) => {
        const tokens = cut(text);
        expect(tokens.join('').replace(/\s/g, '')).toBe(text.replace(/[\s\u200b]/g, ''));
        expect(tokens.every((token) => token !== '' && token.isWellFormed())).toBe(true);
      }),
    );
  });
});

describe('words', () => {
  it('keep every spelling apart, also after the table has filled', () => {
    const spellings = Array.from(
      { length: 150_000 },
      (_, i) => (i * 7919).toString(36).repeat(1 + (i % 2)) + (i % 5 ? '' : 'é'),
    );
    expect(
      spellings.filter((spelling) => wordOf(`(${spelling})`, 1, spelling.length + 1).written !== spelling),
    ).toEqual([]);
  });
});
