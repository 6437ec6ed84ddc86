import { expect } from 'vitest';
import { expansionEdit } from '../../../server/src/core/abbreviations/english';
import { analyze } from '../../../server/src/core/analyze';
import { applyEdits } from '../../../server/src/core/text/edits';
import { openModel } from '../../../server/src/host/model-folder';

export const model = openModel();

export const abbreviationsIn = (text, options = {}) => analyze(text, { model, ...options }).abbreviations();

/** Every abbreviation's best expansion, in order; `?` for an unknown one. */
export function checkSenses(text, senses, options = {}) {
  expect(abbreviationsIn(text, options).map(({ expansions }) => expansions[0]?.text ?? '?')).toEqual(senses);
}

/** `$0` marks the cursor. */
export function checkQuickFix(marked, expected, wording = {}) {
  const start = marked.indexOf('$0');
  const analysis = analyze(marked.replace('$0', ''), { model });
  const [abbreviation] = analysis.abbreviations({ start, end: start });
  const edit = expansionEdit(analysis, abbreviation, abbreviation.expansions[0].text, wording);
  expect(applyEdits(analysis.text, [edit])).toBe(expected);
}
