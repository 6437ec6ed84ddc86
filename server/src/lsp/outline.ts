import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver';
import { gather } from '../core/analyze';
import type { Server } from './context';
import { oneLine } from './markdown';
import { rangeOf } from './positions';
import { byPassage } from './steps';

export function registerOutline({ connection, notes, capabilities }: Server): void {
  capabilities.documentSymbolProvider = { label: 'Longhand' };
  connection.onDocumentSymbol(async ({ textDocument }, token) => {
    const note = await notes.get(textDocument.uri);
    // Editors ask for the outline of every open file, to draw breadcrumbs, so it counts as unasked.
    if (!note?.clinical) return [];
    const { document, analysis } = note;
    await byPassage(note, (span) => gather(analysis.passages, (passage) => passage.headings(), span), token);
    return analysis.sections().map((section): DocumentSymbol => ({
      name: oneLine(section.heading.title),
      kind: SymbolKind.String,
      range: rangeOf(document, section),
      selectionRange: rangeOf(document, section.heading),
    }));
  });
}
