import { describe, expect, it } from 'vitest';
import { findHeadings } from '../../../server/src/core/text/sections';
import { segment } from '../../../server/src/core/text/segment';

/** `|` marks where a new sentence starts. */
function check(marked) {
  const text = marked.replaceAll('|', '');
  const sentences = segment(text).sentences.map(({ start, end }) => text.slice(start, end));
  expect(sentences).toEqual(marked.split('|').map((sentence) => sentence.trim()));
}

describe('sentences', () => {
  it.each([
    'Take b.i.d. with food.',
    'Take b.i.d. |Recheck soon.',
    'Given p.o. Lasix by Dr. Ng vs. nothing.',
    '-rest\n|-fluids',
    'No rash\n \n|Eating well',
    'No rash\r\n|Eating well\r|Sleeping',
    'Seen [DATE]. |Labs normal.',
    'pt. seen at inj. site. |no rash',
    'Grew E. coli. |Has hepatitis B. |The rest is normal.',
    'Plan:\n|1. Rest.\n|2. Fluids',
    'CHIEF COMPLAINT: |Cough.',
    'She said "it hurts." |Then slept!',
    'Afebrile.|Eating well',
    'The patient was admitted overnight with worsening breathlessness due to\nCHF and was started on a furosemide infusion together with low-dose oral\nLisinopril in the morning.',
  ])('splits %j', (marked) => check(marked));

  it('finds headings, but no clause that ends in a colon', () => {
    const headings = findHeadings(segment('HISTORY\nCough.\nPast history: none\nHer drugs are: none'));
    expect(headings.map(({ title }) => title)).toEqual(['HISTORY', 'Past history']);
  });
});
