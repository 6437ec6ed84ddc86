import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../../server/src/core/analyze';
import { EMPTY_DICTIONARY } from '../../../server/src/core/dictionary';
import { applyEdits } from '../../../server/src/core/text/edits';
import { findWarnings } from '../../../server/src/core/warnings/find';
import type { WarningList } from '../../../server/src/core/warnings/rule';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel();
const BOTH: WarningList[] = ['jointCommission', 'ismp'];
const warn = (text: string, lists = BOTH, dictionary = EMPTY_DICTIONARY) =>
  findWarnings(analyze(text, { model, dictionary }), lists);

/** The text has one warning, whose fixes leave these texts; or none, if none is given. */
function check(list: WarningList, text: string, ...fixed: string[]) {
  const results = warn(text, [list]).map(({ fixes }) => fixes.map(({ edit }) => applyEdits(text, [edit])));
  expect(results).toEqual(fixed.length > 0 ? [fixed] : []);
}

describe("the Joint Commission's list", () => {
  it.each([
    ['Insulin 10U at night.', 'Insulin 10 units at night.'],
    ['🙂 gave 1 u PRBC\r\nthen', '🙂 gave 1 unit PRBC\r\nthen'],
    ['needs 4 U of insulin', 'needs 4 units of insulin'],
    ['heparin 18 U/kg/hr', 'heparin 18 units/kg/hr'],
    ['Glucose 310, gave 6 U. Recheck.', 'Glucose 310, gave 6 units. Recheck.'],
    ['Lantus 20 U 2 hours ago', 'Lantus 20 units 2 hours ago'],
    ['vitamin D 1,000 IU daily', 'vitamin D 1,000 international units daily'],
    ['aspirin 81 mg QD', 'aspirin 81 mg daily'],
    ['Take one q.d. Recheck soon.', 'Take one daily. Recheck soon.'],
    ['Take one q.o.d. with food', 'Take one every other day with food'],
    ['warfarin 1.0 mg', 'warfarin 1 mg'],
    ['lisinopril 10.0mg', 'lisinopril 10mg'],
    ['Ativan 0.50-1 mg', 'Ativan 0.5-1 mg'],
    ['potassium 20.0 mEq PO daily', 'potassium 20 mEq PO daily'],
    ['ceftriaxone 1.0 g IV', 'ceftriaxone 1 g IV'],
    ['Ativan .5 mg', 'Ativan 0.5 mg'],
    ['norepi at .05 mcg/kg/min', 'norepi at 0.05 mcg/kg/min'],
    ['MSO4 2 mg IV', 'morphine sulfate 2 mg IV'],
    ['gave MgSO4 2 g', 'gave magnesium sulfate 2 g'],
    ['gave MS 2 mg IV', 'gave morphine sulfate 2 mg IV', 'gave magnesium sulfate 2 mg IV'],
    ['heparin 5.000 units', 'heparin 5 units', 'heparin 5,000 units'],
  ])('mends %j', (text, ...fixed) => check('jointCommission', text, ...fixed));

  it.each([
    'ALT 45 U/L, RF 20 IU/mL, lipase 300 U',
    'Had 2 U/S and 1 U/A; day 2 U&E fine; lead V2 U waves',
    'Na 140 K 4.1 U 5.6 Cr 80',
    'Moved to the U.S. in 2019 U.S. Army',
    'insulin U-100, f/u in 2 weeks, can u call',
    'paracetamol 1 g q.d.s. or QDS',
    'see https://example.org/qd/10U',
    'Creatinine 1.0 mg/dL, K 4.0 mEq/L, bili .8 mg/dL',
    'On lisinopril, creatinine was 1.0 mg',
    'Ca 9.0 Mg 2.0 Phos 3.0',
    'A 2.0 x 1.0 cm mass weighing 12.0 g. Temp 37.0, INR 2.0.',
    'digoxin 0.125 mg, Ativan 1.05 mg, aspirin 100 mg',
    'Stop digoxin.5 mg of warfarin continues.',
    'Relapsing MS, on interferon injections weekly.',
    'Takes Copaxone for MS 20 mg daily.',
    'Severe MS with a valve area of 0.9; QTc 480 ms',
    'Antibody titer less than 10 IU',
    'MS Contin 30 mg BID',
    'heparin 5000 units SQ qhs, 5 cc flush',
  ])('leaves %j', (text) => check('jointCommission', text));

  it.each(['gave MS 2 mg IV', 'MS 2 g IV for torsades'])('leaves it to the writer which drug %j means', (text) => {
    expect(analyze(text, { model }).abbreviations()[0]).toMatchObject({ text: 'MS', confident: false });
  });

  it('says what the notation is misread as', () => {
    expect(warn('warfarin 1.0 mg')[0].message).toBe(
      '"1.0" can be misread as 10 if the decimal point is missed. Write "1" (Joint Commission "Do Not Use" list).',
    );
  });
});

describe("ISMP's list", () => {
  it.each([
    ['fentanyl 50 µg IV', 'fentanyl 50 mcg IV'],
    ['GIVE 10CC OF THE SYRUP', 'GIVE 10mL OF THE SYRUP'],
    ['2 drops AS BID', '2 drops left ear BID'],
    ['timolol 1 drop OU', 'timolol 1 drop each eye'],
    ['ramipril 5 mg od', 'ramipril 5 mg daily', 'ramipril 5 mg right eye'],
    ['take 1 tab at BT', 'take 1 tab at bedtime'],
    ["heparin d/c'd", 'heparin discharged', 'heparin discontinued'],
    ['B12 1 mg IJ', 'B12 1 mg injection'],
    ['naloxone 4 mg IN once', 'naloxone 4 mg intranasal once'],
    ['Ambien 5 mg hs', 'Ambien 5 mg at bedtime', 'Ambien 5 mg half-strength'],
    ['Ambien 5 mg q.h.s. prn', 'Ambien 5 mg nightly at bedtime prn'],
    ['take with OJ', 'take with orange juice'],
    ['5 mg per os', '5 mg by mouth'],
    ['5 mg qn', '5 mg nightly'],
    ['5 mg q1d', '5 mg daily'],
    ['warfarin q6PM', 'warfarin daily at 6 PM'],
    ['heparin 5000 units sub q', 'heparin 5000 units subcut'],
    ['insulin per ss', 'insulin per sliding scale', 'insulin per one-half'],
    ['Epogen TIW', 'Epogen 3 times weekly'],
    ['digoxin 0.125 mg q.o.d. with food', 'digoxin 0.125 mg every other day with food'],
    ['aspirin qd', 'aspirin daily'],
  ])('mends %j', (text, ...fixed) => check('ismp', text, ...fixed));

  it.each([
    'B12 level 300 µg/L',
    'CC: cough. cc: Dr. Rao. Prostate volume 40 cc.',
    'USE 2 DROPS AS NEEDED AND 5 MG IN THE MORNING',
    'Severe AS with a valve area of 0.7, on metoprolol daily',
    'Acuity 20/20 OD and 20/40 OS',
    'Found down after intentional OD, took 30 tablets',
    'Right IJ line placed for the heparin drip',
    'hs-CRP is up on atorvastatin',
    'No vaginal d/c on metronidazole. Had a D&C.',
    'Lidocaine injected into the SQ tissue',
    'Hemoglobin SS disease, takes hydroxyurea',
    'Takes Os-Cal 500 mg daily',
    'The scope was passed per os',
    'Fever within 24 hs of the dose; pushed fluids; IN er by 6',
    'Nil per os. Cervical os closed.',
  ])('leaves %j', (text) => check('ismp', text));
});

describe('any warning', () => {
  it('is given once where both lists have the rule', () => expect(warn('aspirin qd')).toHaveLength(1));

  it('gives way to a meaning that the note or the site prescribes, and to "ignore"', () => {
    const site = { ...EMPTY_DICTIONARY, abbreviations: { QD: [{ expansion: 'Queens Division', always: true }] } };
    expect(warn('Labelled with a quantum dot (QD). The QD glows.')).toEqual([]);
    expect(warn('Sent to QD today', BOTH, site)).toEqual([]);
    expect(warn('Sent to QD today', BOTH, { ...EMPTY_DICTIONARY, ignore: ['QD'] })).toEqual([]);
  });

  it('never overlaps another, and a fix to a number keeps its value', () => {
    const piece = fc.constantFrom(
      'give ',
      '0',
      '1',
      '.',
      '.',
      ' ',
      '\n',
      ' mg ',
      'U',
      'q',
      'd',
      'hs',
      'sub ',
      '-',
      '/',
      '🙂',
    );
    const values = (text: string) => text.match(/\d*\.?\d+/g)?.map(Number);
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 14 }), (text) => {
        warn(text).forEach(({ start, rule, fixes }, i, all) => {
          expect(start).toBeGreaterThanOrEqual(all[i - 1]?.end ?? 0);
          if (rule.endsWith('zero')) expect(values(applyEdits(text, [fixes[0].edit]))).toEqual(values(text));
        });
      }),
      { numRuns: 2000 },
    );
  });

  it.each(['1.0', '.', '0', '1 U ', 'q.'])('is found in time in a long run of %j', (run) => {
    expect(() => warn(run.repeat(100_000 / run.length))).not.toThrow();
  });
});
