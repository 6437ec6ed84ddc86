import { basename, resolve } from 'node:path';
import pluralize from 'pluralize';

/** Formats that notes come in, and that Longhand cannot read. */
export const DOCUMENT_EXTENSIONS = ['docx', 'docm', 'doc', 'rtf', 'pdf', 'odt'];

const DOCUMENT = new RegExp(`\\.(?:${DOCUMENT_EXTENSIONS.join('|')})(?:\\.gz)?$`, 'i');

export const isDocument = (path: string): boolean => DOCUMENT.test(path);

/** A command may list one folder twice. */
const reported = new Set<string>();

/** Keeps a user from thinking that a whole folder was read. It gives only a count, since a name may be a patient's. */
export function reportSkipped(paths: readonly string[]): void {
  const before = reported.size;
  // Word keeps a lock file beside a document that is open.
  for (const path of paths) if (!basename(path).startsWith('~$')) reported.add(resolve(path));
  if (reported.size === before) return;
  const files = pluralize('file', reported.size - before, true);
  console.error(`longhand: skipped ${files} in Word, RTF, PDF or OpenDocument format; save such notes as plain text`);
}
