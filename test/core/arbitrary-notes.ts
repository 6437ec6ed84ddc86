import fc from 'fast-check';

const PIECES = [
  ...`Pt pt RA OR or ALL CHF SOB b.i.d. p.o. c/o n/v/f/c f/c/n/v w/ q6h x3 67M 3/7 2/2 mg mg/kg 40mg 0.5 120/80 A fib no
  denies on with the a an sats fever 94% PVCs d/c'd pt's # ~ + - ↑ ( ) (MM) [DATE] Plan: 1. . , ; : / ' " 🙂 👩‍⚕️ é ZQX MM`.split(
    /\s+/,
  ),
  'mouth mask (MM)',
];
const GAPS = [' ', ' ', ' ', ' ', '', '\n', '\r\n', '\n\n', '\t', '\u00a0'];

/** Shorthand thrown together, with some arbitrary characters among it. */
export const messyNote = fc
  .array(
    fc.tuple(
      fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
      fc.constantFrom(...GAPS),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((pieces) => pieces.flat().join(''));
