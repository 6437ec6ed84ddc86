import { expect } from 'vitest';
import { analyze } from '../../../server/src/core/analyze';
import { EMPTY_DICTIONARY, type SiteIdentifiers } from '../../../server/src/core/dictionary';
import { findIdentifiers, redactions } from '../../../server/src/core/privacy/find';
import { applyEdits } from '../../../server/src/core/text/edits';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel('server/model');

export const optionsWith = (deidentify?: SiteIdentifiers) => ({
  model,
  dictionary: { ...EMPTY_DICTIONARY, deidentify },
});

export const identifiersOf = (text: string, site?: SiteIdentifiers) =>
  findIdentifiers(analyze(text, optionsWith(site)));

export const cleaned = (text: string) => applyEdits(text, redactions(identifiersOf(text)));

/** Exactly the text in braces is removed. */
export function check(marked: string, site?: SiteIdentifiers) {
  const text = marked.replace(/[{}]/g, '');
  const edits = identifiersOf(text, site).map((span) => ({
    ...span,
    newText: `{${text.slice(span.start, span.end)}}`,
  }));
  expect(applyEdits(text, edits)).toBe(marked);
}
