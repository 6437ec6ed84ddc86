import { InlayHintKind, type InlayHint } from 'vscode-languageserver';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { isUnit } from '../core/abbreviations/expand';
import { shortFormKey } from '../core/model/senses';
import type { Span } from '../core/text/span';
import { percent } from './certainty';
import type { Server } from './context';
import { oneLine } from './markdown';
import type { Note } from './notes';
import { spanOf } from './positions';
import { byPassage } from './steps';
import { tagHints } from './tags';

/** Short forms of everyday English, which need no explaining where they surely have their everyday sense. */
const EVERYDAY = new Set('eg ie etc vs ok approx min mins hr hrs'.split(' '));
const EVERYDAY_SYMBOLS = /^[&%+=<>≤≥~°]$/;

function isObvious(use: Abbreviation): boolean {
  const isEveryday = use.confident && /\p{Ll}/u.test(use.text) && EVERYDAY.has(shortFormKey(use.text));
  return isUnit(use) || isEveryday || EVERYDAY_SYMBOLS.test(use.text);
}

function expansionHints({ document, analysis, settings }: Note, span: Span): InlayHint[] {
  return analysis
    .abbreviations(span)
    .filter((use) => use.expansions.length > 0 && !use.defining)
    .filter((use) => settings['inlineExpansions.obvious'] || !isObvious(use))
    .map(({ end, confident, expansions: [{ text, probability }] }) => ({
      position: document.positionAt(end),
      // Brackets keep it from passing for the note's own words. Angled ones would read as "less than".
      label: oneLine(confident ? `[${text}]` : `[${text}? ${percent(probability)}]`),
      // Themes can colour the two kinds apart.
      kind: confident ? InlayHintKind.Type : InlayHintKind.Parameter,
      paddingLeft: true,
    }));
}

export function registerInlayHints({ connection, notes, capabilities, editor }: Server): void {
  capabilities.inlayHintProvider = true;
  connection.languages.inlayHint.on(async ({ textDocument: { uri }, range }, token) => {
    const { ownClient } = await editor;
    const note = await notes.get(uri);
    if (!note) return [];
    const byDefault = note.clinical && !note.copy && (note.settings['inlineExpansions.enabled'] ?? !ownClient);
    const sources = [
      ...(note.shown.tags && !ownClient ? [tagHints] : []),
      ...((note.shown.inlineExpansions ?? byDefault) ? [expansionHints] : []),
    ];
    if (sources.length === 0) return [];
    const hintsIn = (span: Span): InlayHint[] => sources.flatMap((source) => source(note, span));
    return byPassage(note, hintsIn, token, spanOf(note.document, range));
  });

  notes.onDidChange(async (_uri, change) => {
    const { workspace } = (await editor).capabilities;
    if (change === 'refresh' && workspace?.inlayHint?.refreshSupport) await connection.languages.inlayHint.refresh();
  });
}
