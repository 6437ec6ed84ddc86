import { describe, expect, it } from 'vitest';
import { abbreviationsIn, checkSenses } from './check';

describe('ranking in context', () => {
  it.each([
    ['RA on MTX, sats 94% on RA', ['rheumatoid arthritis', 'methotrexate', 'saturations', 'room air']],
    [
      'STAT TTE c/w RVS. AKI - no CTA.',
      [
        'immediately',
        'transthoracic echocardiogram',
        'consistent with',
        'right ventricular strain',
        'acute kidney injury',
        'CT angiography',
      ],
    ],
    ['Found down after intentional OD', ['overdose']],
    ['1 drop OD', ['right eye']],
    ['ABG with BE -6', ['arterial blood gas', 'base excess']],
    ['BE showed a stricture', ['barium enema']],
    ['L hip sore, 2 L NC', ['left', 'liters', 'nasal cannula']],
  ])('reads %s', (text, senses) => checkSenses(text, senses));

  it('names the words that decided', () => {
    expect(abbreviationsIn('Seropositive RA with a joint flare')[0].decidingWords()).toContain('Seropositive');
  });

  it('is unsure without context, and leaves room for none of these', () => {
    const [{ confident, expansions }] = abbreviationsIn('MS');
    expect(confident).toBe(false);
    expect(expansions.reduce((sum, { probability }) => sum + probability, 0)).toBeLessThan(1);
  });
});

describe('telling abbreviations from words', () => {
  it('takes only the first OR for the operating room', () => {
    expect(
      abbreviationsIn('TO OR TODAY OR TOMORROW').map(({ start, expansions }) => [start, expansions[0].text]),
    ).toEqual([[3, 'operating room']]);
  });

  it.each([
    'WILL BE SEEN',
    'ALL WOUNDS ARE DRY',
    'It is as if all of us were in bed.',
    'Takes vitamin D.',
    'I placed a stitch.',
    'A small cut was made by Dr. X.',
    "She can't walk.",
    'CHILD WAS COLD AND HAD EAR PAIN',
    'Pulse in the 140s.',
    'Seen [DATE].',
    'he was seen at home',
  ])('finds nothing in %s', (text) => checkSenses(text, []));

  it.each([
    ['B-cell ALL', ['acute lymphoblastic leukemia']],
    ['pt denies sob', ['patient', 'shortness of breath']],
    ['ZQX noted', ['?']],
    ['Known A fib', ['atrial fibrillation']],
    ['A 62 y/o man', ['year-old']],
    ['Review in 3d', ['days']],
  ])('reads %s', (text, senses) => checkSenses(text, senses));
});

describe('patterns', () => {
  it.each([
    ['No n/v/f/c.', ['nausea/vomiting/fever/chills']],
    ['No f/c/n/v/d.', ['fever/chills/nausea/vomiting/diarrhea']],
    ['No d/v/n.', ['diarrhea/vomiting/nausea']],
    ['No z/q/j.', ['?']],
    ['Give q6h x3 days, vomited x2', ['every 6 hours', 'for 3', 'times 2']],
    ['Born at 26w5d', ['26 weeks 5 days']],
    ['T2 hyperintensity in the white matter', ['T2-weighted']],
    ['Thyroid tests: T4 1.2', ['thyroxine']],
    ['Lupus flare with low C3', ['complement component 3']],
    ['67M seen', ['67-year-old male']],
    ['G2P1, POD4', ['gravida 2 para 1', 'postoperative day 4']],
    ['Pain 2/2 fall', ['secondary to']],
    ['cough 3/7', ['3 days']],
    ['Review in 2/52', ['2 weeks']],
    ['3/6 murmur', []],
    ['pain 7/10', []],
    ['seen on 3/7', []],
    ['pulses 2/2 throughout', []],
    ['BP 120/80', ['blood pressure']],
    ['at 5 mcg/kg/min', ['micrograms per kilogram per minute']],
    ['# L wrist', ['fracture', 'left']],
    ['#3 blade', ['number']],
    ['# Hip pain', []],
    ['~5 cm', ['approximately', 'centimeters']],
    [`5'10"`, ['5 feet 10 inches']],
    ['↑ WBC', ['increased', 'white blood cell count']],
    ['Swab +ve, +/- fever', ['positive', 'with or without']],
  ])('reads %s', (text, senses) => checkSenses(text, senses));

  it('never takes a temperature or a catheter for a woman', () => {
    for (const text of ['Fever to 101F', 'Placed a 16F Foley']) {
      expect(
        abbreviationsIn(text)
          .map(({ expansions }) => expansions[0].text)
          .join(),
      ).not.toContain('year-old');
    }
  });
});

describe("the note's own definitions", () => {
  it.each(['Wore a mouth mask (MM). Later the MM was removed.', 'Wore an MM (mouth mask). Later the MM was removed.'])(
    'win in %s',
    (text) => {
      checkSenses(text, ['mouth mask', 'mouth mask']);
      expect(abbreviationsIn(text).map(({ defining, confident }) => [defining, confident])).toEqual([
        [true, false],
        [false, true],
      ]);
    },
  );

  it.each(['knee pain (left)', 'metoprolol (PO)', 'Seen by the team (ED)'])('are not made by %s', (text) => {
    expect(abbreviationsIn(text).filter(({ defining }) => defining)).toEqual([]);
  });

  it('do not make a plainly different use confident', () => {
    const last = abbreviationsIn('Has rheumatoid arthritis (RA).\n\nVitals: pulse 80, oxygen saturation 98% on RA.').at(
      -1,
    )!;
    expect(last.confident && last.expansions[0].text === 'rheumatoid arthritis').toBe(false);
  });
});

describe("the reader's choices", () => {
  it('raise that sense elsewhere in the note', () => {
    const chance = (options) =>
      abbreviationsIn('Known MS.', options)[0].expansions.find(({ text }) => text === 'mitral stenosis')!.probability;
    expect(chance({ choices: new Map([['MS', 'mitral stenosis']]) })).toBeGreaterThan(2 * chance({}));
  });
});
