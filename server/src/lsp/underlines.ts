import { isUnit } from '../core/abbreviations/expand';
import { UnderlinesRequest } from '../protocol';
import { certaintyOf } from './certainty';
import type { Server } from './context';
import { rangeOf, spanOf } from './positions';
import { byPassage } from './steps';

/** Underlines are no diagnostics, so that the Problems panel stays quiet. */
export function registerUnderlines({ connection, notes }: Server): void {
  connection.onRequest(UnderlinesRequest, async ({ uri, range }, token) => {
    const note = await notes.get(uri);
    if (!note?.clinical || note.copy) return [];
    const { document, analysis } = note;
    return (await byPassage(note, (span) => analysis.abbreviations(span), token, range && spanOf(document, range)))
      .filter((use) => !(use.confident && isUnit(use)))
      .map((use) => ({ range: rangeOf(document, use), certainty: certaintyOf(use) }));
  });
}
