import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expandAll } from '../../../server/src/core/abbreviations/expand';
import { analyze } from '../../../server/src/core/analyze';
import { applyEdits } from '../../../server/src/core/text/edits';
import { messyNote } from '../arbitrary-notes';
import { model } from './check';

const expanded = (text, options = {}) => applyEdits(text, expandAll(analyze(text, { model }), options).edits);

function check(text, expected, options = {}) {
  expect(expanded(text, options)).toBe(expected);
  expect(expanded(expected, options)).toBe(expected);
}

describe('expanding all', () => {
  it('leaves units, unknown and unsure abbreviations, and says why', () => {
    const text = 'Has CHF, MS and ZQX, on 40 mg.';
    check(text, 'Has congestive heart failure, MS and ZQX, on 40 mg.');
    expect(expandAll(analyze(text, { model })).left.map(({ reason }) => reason)).toEqual(['unsure', 'unknown', 'unit']);
  });

  it.each([
    ['No SOB.', 'No shortness of breath.'],
    ['Pt has HTN.', 'Patient has hypertension.'],
    ['Had an MI.', 'Had a myocardial infarction.'],
    ['No n/v/d.', 'No nausea/vomiting/diarrhea.'],
  ])('is sure of the plain shorthand in %j', (text, expected) => check(text, expected));

  it.each([
    'Timolol 1 drop OD',
    'Give MS 2 g now',
    'Fusion of L4-L5',
    'Fusion of L5/S1',
    'Has a left C6 radiculopathy',
    'An ER-/PR- tumor',
    'Takes Tylenol PM at night',
    'Closed with an Angio-Seal',
    'The list was re-ranked',
    'Fever of 101.7R',
    'Encephalitis r/o; well today',
    'Plan: ↑ metoprolol to 50 mg',
    'Has ↑↑ pain',
    'Signed: JVD',
    'A stat was attached',
    'Pupils 2/2 and brisk',
    'Sizes 16, 20F and 21',
    'Reflexes are 2/3 in the arms; 2/2 legs',
    'ASSESSMENT: A 2-1/2-year-old boy',
    'Lot 641532/1353L',
    'Serology: RF-, CCP-, ANCA-',
    'Plantars ↑',
    'Plan: inc Lasix',
    'Embolism r/o by angiogram',
    'Sensory loss in the L5 area',
    'A 3.2x4.5x4.0 cm mass',
    'Seen at 6 pm in the evening',
    'Closed with a UR-5 needle',
  ])('leaves %j to a person', (text) => check(text, text));

  it.each([
    ['Heparin q8h. ASA 81 mg daily.', 'Heparin every 8 hours. Aspirin 81 mg daily.'],
    ['Lasix 20 mg b.i.d. KCl 20 mEq daily.', 'Lasix 20 mg twice a day. Potassium chloride 20 mEq daily.'],
    ['1. Lasix b.i.d. 2. aspirin', '1. Lasix twice a day. 2. aspirin'],
    ['Takes no meds. 21 days ago he fell.', 'Takes no medications. 21 days ago he fell.'],
    ['Lasix b.i.d. PRN edema', 'Lasix twice a day as needed edema'],
    ['Cont. Lasix.', 'Continue Lasix.'],
    ['has hx. of asthma', 'has history of asthma'],
    ['urine culture neg. blood culture pos.', 'urine culture negative. blood culture positive.'],
    ['NO HX. SEIZURE TODAY.', 'NO HISTORY. SEIZURE TODAY.'],
    ['Ativan 1 mg p.r.n. KCl 20 mEq daily', 'Ativan 1 mg as needed. Potassium chloride 20 mEq daily'],
    ['Began p.o. Lasix 40 mg', 'Began by mouth Lasix 40 mg'],
    ['No significant MR. Mitral inflow is normal.', 'No significant mitral regurgitation. Mitral inflow is normal.'],
  ])('neither joins nor parts the orders in %j', (text, expected) => check(text, expected));

  it.each([
    ['She is HIV+ today', 'She is human immunodeficiency virus positive today'],
    ['Her CXR-ve', 'Her chest x-ray negative'],
    ['Takes Vit B12', 'Takes vitamin B12'],
    ['Seen this AM, and at 930PM', 'Seen this morning, and at 930 in the evening'],
    ['MI was r/o.', 'Myocardial infarction was ruled out.'],
    ['Will tx with abx.', 'Will treat with antibiotics.'],
    ['No c/o pain.', 'No complaints of pain.'],
    ['Has acute on chronic CKD', 'Has acute on chronic chronic kidney disease'],
    ['Labs show K+: 4.6', 'Laboratory tests show potassium: 4.6'],
    ['Head: NC/AT.', 'Head: Normocephalic/atraumatic.'],
    ['Due in 5 days (+/-) 1 week', 'Due in 5 days (plus or minus) 1 week'],
    ['5yo boy', '5-year-old boy'],
    ['She is G2 P1 A0 L1', 'She is gravida 2 para 1 abortus 0 living 1'],
    ['No f/c/n/v/d.', 'No fever/chills/nausea/vomiting/diarrhea.'],
  ])('fits the words of %j together', (text, expected) => check(text, expected));

  it('states no high probability for what it finds too risky', () => {
    const [pm] = analyze('Takes Tylenol PM at night', { model }).abbreviations();
    expect([pm.text, pm.confident, pm.expansions[0].probability < 0.95]).toEqual(['PM', false, true]);
  });

  it.each([
    ['CMV D+/R+', 'negative'],
    ['P2 loud, A2 soft', 'abortus'],
    ['G2P1, GDM A2 on insulin', 'abortus'],
    ['G2P1 with L5 radiculopathy', 'living'],
    ['G3P2 L4-5 epidural', 'living'],
    ['Tanner G1 P1', 'gravida'],
    ['Seroquel 100 am 200 pm', 'afternoon'],
    ['Plan: ↑ PEEP, ↓ FiO2', 'creased'],
    ['Echo: tr MR', 'tricuspid'],
    ['2 w/o male infant', 'without'],
  ])('does not read %j as %j', (text, misreading) => expect(expanded(text)).not.toContain(misreading));

  it("keeps a site's entry with a minus from the same letters without one", () => {
    const dictionary = {
      abbreviations: { 'ZQ-': [{ expansion: 'zeta negative' }], 'ZX/ZY': [{ expansion: 'both markers' }] },
      ignore: [],
    };
    const text = 'Mother ZQ-, father ZQ+, baby ZQ unknown, ZX-/ZY+';
    expect(applyEdits(text, expandAll(analyze(text, { model, dictionary })).edits)).toBe(
      'Mother zeta negative, father ZQ+, baby ZQ unknown, ZX-/ZY+',
    );
  });

  it('never lets two edits run into one word', () => {
    fc.assert(
      fc.property(messyNote, (text) => {
        const { edits } = expandAll(analyze(text, { model }), { units: true });
        for (const [i, { start, newText }] of edits.entries()) {
          if (edits[i - 1]?.end === start) expect(edits[i - 1].newText.slice(-1) + newText[0]).toMatch(/[ -]/);
        }
      }),
    );
  });

  it('expands units when asked', () => check('Give 40mg.', 'Give 40 milligrams.', { units: true }));

  it('introduces a short form once', () => {
    check('Has COPD. Her COPD is mild.', 'Has chronic obstructive pulmonary disease (COPD). Her COPD is mild.', {
      style: 'first',
    });
  });

  it('introduces a short form every time', () => {
    check('Has HTN. Her HTN is mild.', 'Has hypertension (HTN). Her hypertension (HTN) is mild.', { style: 'every' });
  });

  it('leaves a defining use alone', () =>
    check('Wore a mouth mask (MM). The MM fits.', 'Wore a mouth mask (MM). The mouth mask fits.'));

  it('does not take a heading for a short form that the note defines', () => {
    const text = 'Gave the Behavior Rating Inventory of Executive Function (BRIEF).\n\nBRIEF SUMMARY FOLLOWS';
    check(text, text);
  });

  it('introduces a short form whose letters do not fit its sense', () => {
    check('Take it BID.', 'Take it twice a day (BID).', { style: 'every' });
  });

  it('repeats no word that the note already has', () =>
    check('Her hemoglobin A1c is high.', 'Her hemoglobin A1c is high.'));

  it('spells out shorthand inside an expansion', () => {
    check(
      'A CTA of the head and neck showed no stenosis.',
      'A computed tomography angiography of the head and neck showed no stenosis.',
    );
  });

  it('keeps within a range', () =>
    expect(expanded('No CHF or HTN', { ranges: [{ start: 7, end: 13 }] })).toBe('No CHF or hypertension'));

  it('edits only confident abbreviations and their article, hyphen or dot, in order', () => {
    fc.assert(
      fc.property(messyNote, fc.constantFrom('replace', 'first', 'every'), (text, style) => {
        const analysis = analyze(text, { model });
        const { edits } = expandAll(analysis, { style, units: true });
        edits.forEach((edit, i) => {
          expect(edit.start).toBeGreaterThanOrEqual(edits[i - 1]?.end ?? 0);
          const [abbreviation] = analysis.abbreviations(edit).filter(({ confident }) => confident);
          expect(text.slice(edit.start, abbreviation.start)).toMatch(/^(an?\s+| )?$/i);
          expect(text.slice(abbreviation.end, edit.end)).toMatch(/^(\.|['’]s)?$/i);
        });
      }),
    );
  });

  it('keeps every dose and negation', () => {
    const dose = fc.tuple(
      fc.integer({ min: 1, max: 2000 }),
      fc.constantFrom('', '.5', '.25'),
      fc.constantFrom('mg', ' mg', ' mcg/kg', ' U', 'mL'),
    );
    fc.assert(
      fc.property(
        dose,
        fc.constantFrom('No', 'Denies', 'not'),
        fc.constantFrom('PO BID', 'IV q6h', 'p.r.n.'),
        ([whole, part, unit], negation, route) => {
          const result = expanded(`${negation} hx of sepsis on ${whole}${part}${unit} ${route}`, { units: true });
          expect(result.startsWith(`${negation} history of sepsis on ${whole}${part}`)).toBe(true);
          expect(result.match(/\d+(\.\d+)?/g)).toEqual([`${whole}${part}`, ...(route.match(/\d/) ?? [])]);
        },
      ),
    );
  });
});
