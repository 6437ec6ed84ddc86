import { describe, it } from 'vitest';
import { checkQuickFix } from './check';

describe('an applied expansion', () => {
  it.each([
    ['Take it b.i$0.d. Recheck soon.', 'Take it twice a day. Recheck soon.'],
    ['Take b.i$0.d. with food.', 'Take twice a day with food.'],
    ['The p$0t. was seen.', 'The patient was seen.'],
    ['Had an M$0I.', 'Had a myocardial infarction.'],
    ['Needs a E$0KG.', 'Needs an electrocardiogram.'],
    ['An U$0TI is likely.', 'A urinary tract infection is likely.'],
    ['Check hepatitis A I$0gM.', 'Check hepatitis A immunoglobulin M.'],
    ['P$0t stable.', 'Patient stable.'],
    ['C$0HF is stable.', 'Congestive heart failure is stable.'],
    ['C$0T scan', 'computed tomography scan'],
    ['PATIENT HAS C$0HF TODAY', 'PATIENT HAS CONGESTIVE HEART FAILURE TODAY'],
    ['two P$0VCs', 'two premature ventricular contractions'],
    ["Frequent P$0VC's noted", 'Frequent premature ventricular contractions noted'],
    ["the p$0t's chart", "the patient's chart"],
    ["Heparin was d/$0c'd", 'Heparin was discontinued'],
    ['Take 40m$0g', 'Take 40 milligrams'],
    ['A 71 y/$0o man', 'A 71-year-old man'],
    ['A 71y$0o man', 'A 71-year-old man'],
    ['Ab$0d soft, bowel sounds present', 'Abdomen soft, bowel sounds present'],
    ['Take 1 ta$0b. 2 puffs too', 'Take 1 tablet. 2 puffs too'],
    ['Due at 11 p$0m today', 'Due at 11 in the evening today'],
    ['Take 1 m$0g', 'Take 1 milligram'],
    ['a 5 m$0m lesion', 'a 5 millimeter lesion'],
    ['Take w$0/food', 'Take with food'],
    ['🙂 hx of C$0HF', '🙂 hx of congestive heart failure'],
    ['Stable.\r\nNo S$0OB.\r\n', 'Stable.\r\nNo shortness of breath.\r\n'],
  ])('turns %j into good English', (marked, expected) => checkQuickFix(marked, expected));

  it('can keep the short form', () => {
    checkQuickFix('Sats 94% on R$0A.', 'Sats 94% on room air (RA).', { keepShortForm: true });
  });
});
