import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import type { SiteIdentifiers } from '../../../server/src/core/dictionary';
import { cleanLabel } from '../../../server/src/core/privacy/labels';
import { identifiersOf, optionsWith } from './check';

const clean = (label: string, text = '', site?: SiteIdentifiers) =>
  cleanLabel(label, text, text ? identifiersOf(text, site) : [], optionsWith(site));

it.each([
  ['notes/Maria_Gonzalez_1954-03-02.txt', 'notes/[NAME-1]_[DATE-1].txt'],
  ['SMITH,JOHN.txt', '[NAME-1].txt'],
  ['JohnSmith.txt', '[NAME-1].txt'],
  ['johnsmith.txt', '[NAME-1].txt'],
  ['jsmith.txt', '[NAME-1].txt'],
  ['Brown.txt', '[NAME-1].txt'],
  ["O'Brien_P_v2.txt", '[NAME-1]_v2.txt'],
  ['José_Muñoz.jsonl:3', '[NAME-1].jsonl:3'],
  ['张伟.txt', '[NAME-1].txt'],
  ['mr_pond', 'mr_[NAME-1]'],
  ['mary_brown_progress_note_2', '[NAME-1]_progress_note_2'],
  ['1048576\\Nguyen_Thi_4471902.txt', '1048576\\[NAME-1]_[ID-1].txt'],
  ['mrn4471902.txt', 'mrn[ID-1].txt'],
  ['MRN-4471902-2021-03-04', 'MRN-[ID-1]-[DATE-1]'],
  ['nhs_943-476-5919', 'nhs_[ID-1]'],
  ['note_20210304.txt', 'note_[DATE-1].txt'],
  ['dob19540302', 'dob[DATE-1]'],
  ['03DEC1954', '[DATE-1]'],
  ['visit_03-02-54', 'visit_[DATE-1]'],
  ['inbox/jo.b@example.org.txt', 'inbox/[EMAIL-1].txt'],
  ['531-44-0982', '[ID-1]'],
  ['(617) 555-0142', '[PHONE-1]'],
])('cleans %s', (label, expected) => expect(clean(label)).toBe(expected));

it.each(
  `n1 17 1048576 20010312 note-0042 vaers-25001 phi-notes-12 2019-104417 patient_12345 discharge_summary_3.txt
  ward/cardiology/a.txt Sample.txt pt_short mr_brain_1 max_dose june/a.txt wilson_disease.txt 1.2.840.10008.5.1.4
  123e4567-e89b-12d3-a456-426614174000 V1StGXR8Z5jdAnna6B`.split(/\s+/),
)('keeps %s', (label) => expect(clean(label)).toBe(label));

it('keeps hashes', () => {
  const hashes = Array.from({ length: 2000 }, (_, i) => createHash('sha256').update(String(i)).digest('hex'));
  expect(hashes.filter((hash) => clean(`${hash}.txt`) !== `${hash}.txt`)).toEqual([]);
});

it("shares the note's placeholder for the same person, and for nobody else", () => {
  const text = 'Dr. Okonjo saw Ms. Gonzalez.';
  expect(clean('Maria_Gonzalez.txt', text)).toBe('[NAME-2].txt');
  expect(clean('JohnSmith.txt', text)).toBe('[NAME-3].txt');
});

it("follows a site's lists", () => {
  const site = { names: ['Summer Back'], patterns: ['RX-###'], keep: ['Johnson'] };
  expect(clean('johnson/back_summer_RX-123.txt', '', site)).toBe('johnson/[NAME-1]_[ID-1].txt');
});

it.each(['John_', 'a', '1-', 'a.', 'mrn', 'Smith/123456/'])('is quick on a long run of %s', (piece) => {
  const started = performance.now();
  clean(piece.repeat(100_000 / piece.length));
  expect(performance.now() - started).toBeLessThan(3000);
});
