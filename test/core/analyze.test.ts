import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../server/src/core/analyze';
import { abbreviationsIn, model } from './abbreviations/check';
import { messyNote } from './arbitrary-notes';

const resultsOf = (analysis) =>
  JSON.stringify([
    analysis.sentences(),
    analysis.sections(),
    analysis.abbreviations(),
    analysis.terms(),
    analysis.tokens(),
  ]);
const sensesIn = (text) => abbreviationsIn(text).map(({ expansions }) => expansions);

const PARAGRAPH =
  'Pt with CHF and RA on MTX was seen in the ED for SOB, and sats were 94% on RA after the "usual" nebs and the pt\'s Lasix.';

describe('an analysis', () => {
  it('counts offsets in UTF-16 code units', () => {
    expect(abbreviationsIn('🙂 hx of CHF').at(-1)).toMatchObject({ start: 9, end: 12, text: 'CHF' });
  });

  it('is the same for a hard-wrapped sentence', () => {
    const wrapped = PARAGRAPH.replace(/(.{1,72}) (?=.{40})/, '$1\n');
    expect(wrapped).toContain('\n');
    expect(analyze(wrapped, { model }).sentences()).toHaveLength(1);
    expect(sensesIn(wrapped)).toEqual(sensesIn(PARAGRAPH));
  });

  it('is the same with curly quotes, no-break spaces, tabs and a byte-order mark', () => {
    const typeset = `\ufeff${PARAGRAPH.replace('"usual"', '“usual”').replace("'", '’').replaceAll(' on ', '\u00a0on\t')}`;
    expect(sensesIn(typeset)).toEqual(sensesIn(PARAGRAPH));
  });

  it('gives spans that are ordered, in bounds and whole characters', () => {
    fc.assert(
      fc.property(messyNote, (text) => {
        const analysis = analyze(text, { model });
        for (const spans of [analysis.sentences(), analysis.abbreviations()]) {
          spans.forEach(({ start, end }, i) => {
            expect(start >= (spans[i - 1]?.end ?? 0) && start < end && end <= text.length).toBe(true);
            expect(text.slice(start, end).isWellFormed()).toBe(true);
          });
        }
        for (const abbreviation of analysis.abbreviations()) {
          expect(abbreviation.expansions.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThanOrEqual(
            1 + 1e-6,
          );
          for (const word of abbreviation.decidingWords()) expect(text).toContain(word);
        }
      }),
    );
  });

  it('equals a fresh one after any edits', () => {
    const edit = fc.record({ at: fc.nat(25_000), removed: fc.oneof(fc.nat(20), fc.nat(7000)), inserted: messyNote });
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        let analysis = analyze(`${PARAGRAPH} The MM fits.\n\n`.repeat(190), { model });
        for (const { at, removed, inserted } of edits) {
          resultsOf(analysis);
          analysis = analyze(
            analysis.text.slice(0, at) + inserted + analysis.text.slice(at + removed),
            { model },
            analysis,
          );
        }
        expect(resultsOf(analysis)).toBe(resultsOf(analyze(analysis.text, { model })));
      }),
      { numRuns: 12 },
    );
  });

  it('analyses only the edited passage again', () => {
    const before = analyze(`${PARAGRAPH}\n\n`.repeat(400), { model });
    const after = analyze(`${before.text.slice(0, 20_000)}x${before.text.slice(20_000)}`, { model }, before);
    const earlier = before.passages.map((passage) => passage.analysis);
    expect(after.passages.filter((passage) => !earlier.includes(passage.analysis))).toHaveLength(1);
  });

  function checkSurvives(piece, length) {
    const text = piece.repeat(Math.ceil(length / piece.length));
    const analysis = analyze(text, { model });
    expect(analysis.abbreviations().every(({ end }) => end <= text.length)).toBe(true);
    expect(analysis.tokens().at(-1)?.end ?? 0).toBe(text.trimEnd().length);
  }

  it.each(['a/', '.', '1', '(', 'a', '1/', '[', '\n', 'é', '\u0301'])('gets through a megabyte of %j', (piece) =>
    checkSurvives(piece, 1e6),
  );

  it.each(['A ', 'a.', 'a-', 'a@', '"', 'a b (AB) ', 'RA, ', 'x1'])('gets through many passages of %j', (piece) =>
    checkSurvives(piece, 40_000),
  );
});
