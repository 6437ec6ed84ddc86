import { findIdentifiersInSteps, redactions } from '../core/privacy/find';
import { applyEdits } from '../core/text/edits';
import { DeidentifyRequest } from '../protocol';
import type { Server } from './context';
import { stepByStep } from './steps';

const NOTE_CLOSED = 'The note is closed. Open it again to de-identify it.';
const BROKEN_DICTIONARY =
  'A longhand.json cannot be read, so the names that it lists would stay in the note. Mend it first: see the Problems panel.';

export function registerDeidentify({ connection, notes }: Server): void {
  connection.onRequest(DeidentifyRequest, async ({ uri, kept, removed }, token) => {
    const note = await notes.get(uri);
    if (!note) return { refusal: (await notes.refusal(uri))?.message ?? NOTE_CLOSED };
    const { analysis, document } = note;
    if (analysis.options.dictionary?.isIncomplete) return { refusal: BROKEN_DICTIONARY };
    const { version } = document;
    const identifiers = await stepByStep(findIdentifiersInSteps(analysis, { kept, removed }), token);
    return { version, text: applyEdits(analysis.text, redactions(identifiers)), identifiers };
  });
}
