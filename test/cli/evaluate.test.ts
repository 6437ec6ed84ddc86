import { describe, expect, it } from 'vitest';
import { jsonLines, scratchFolder } from '../scratch';
import { longhand, rowsOf } from './longhand';

function labelled(text, senses, more = {}) {
  const abbreviations = Object.entries(senses).map(([form, sense]) => ({
    start: text.indexOf(form),
    end: text.indexOf(form) + form.length,
    accept: [sense],
  }));
  return { text, abbreviations, ...more };
}

const evaluate = (rows, flags = '--format jsonl', files = {}) =>
  longhand(scratchFolder({ 'gold.jsonl': jsonLines(...rows), ...files }), `evaluate gold.jsonl ${flags}`.trim());

describe('longhand evaluate', () => {
  it('splits the errors three ways', () => {
    const { stdout } = evaluate([
      labelled('Has HTN', { HTN: 'Hypertension' }),
      labelled('Has COPD', { COPD: 'cold old paint drum' }),
      labelled('Oxygen saturation 94% on RA', { RA: 'rheumatoid arthritis' }),
      labelled('Has a cough', { cough: 'coughing fit' }),
    ]);
    expect(rowsOf(stdout).at(-1)).toMatchObject({
      ranker: 'context',
      labels: 4,
      accuracy: 25,
      senseMissing: 25,
      rankedWrong: 25,
      notRecognised: 25,
    });
  });

  it('shows that only the context ranker can give one short form two senses', () => {
    const { stdout } = evaluate([
      labelled('Oxygen saturation 94% on RA', { RA: 'room air' }),
      labelled('Seropositive RA on methotrexate', { RA: 'rheumatoid arthritis' }),
    ]);
    const [rating, formula, context] = rowsOf(stdout).map(({ accuracy }) => accuracy);
    expect([rating, formula <= 50, context]).toEqual([50, true, 100]);
  });

  it('counts an unlabelled find against precision, unless the row is partial', () => {
    const precisionWith = (more) =>
      rowsOf(evaluate([labelled('HTN and COPD', { HTN: 'hypertension' }, more)]).stdout)[0].precision;
    expect([precisionWith({}), precisionWith({ partial: true })]).toEqual([50, null]);
  });

  it('ignores a dictionary that merely lies nearby', () => {
    const files = { 'longhand.json': '{ "version": 1, "ignore": ["HTN"] }' };
    expect(evaluate([labelled('Has HTN', { HTN: 'hypertension' })], '', files).stdout).toMatch(
      /accuracy +100.0 +100.0 +100.0/,
    );
  });

  it('names the line of a bad label', () => {
    const { status, stderr } = evaluate([{ text: 'HTN', abbreviations: [{ start: 0, end: 9, accept: ['x'] }] }]);
    expect([status, stderr]).toEqual([
      1,
      'longhand: gold.jsonl:1: "abbreviations.0" is empty or lies outside the text\n',
    ]);
  });
});
