import { createHash } from 'node:crypto';
import type { AnalysisOptions } from '../core/analyze';
import { redactions } from '../core/privacy/find';
import type { Identifier } from '../core/privacy/identifier';
import { cleanLabel } from '../core/privacy/labels';
import { applyEdits } from '../core/text/edits';
import type { FilteredDocument } from './render';

/**
 * A file is often named after its patient, and a row's id may be the record number. Such ids would all come out alike,
 * so a checksum tells them apart. It is of the de-identified text, so it gives away nothing that was removed.
 */
export function withCleanId(
  document: FilteredDocument,
  identifiers: readonly Identifier[],
  options: AnalysisOptions,
): FilteredDocument {
  const id = cleanLabel(document.id, document.text, identifiers, options);
  if (id === document.id) return document;
  const cleanText = applyEdits(document.text, redactions(identifiers));
  const checksum = createHash('sha256').update(cleanText).digest('hex').slice(0, 12);
  return { ...document, id: `${id}#${checksum}`, hasNumericId: false };
}
