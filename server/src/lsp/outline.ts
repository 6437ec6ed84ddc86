import { SymbolKind, type DocumentSymbol, type SymbolInformation } from 'vscode-languageserver';
import { gather } from '../core/analyze';
import type { Server } from './context';
import { oneLine } from './markdown';
import { rangeOf } from './positions';
import { byPassage } from './steps';

export function registerOutline({ connection, notes, capabilities, editor }: Server): void {
  capabilities.documentSymbolProvider = { label: 'Longhand' };
  connection.onDocumentSymbol(async ({ textDocument }, token) => {
    const support = (await editor).capabilities.textDocument?.documentSymbol;
    const note = await notes.get(textDocument.uri);
    // Editors ask for the outline of every open file, to draw breadcrumbs, so it counts as unasked.
    if (!note?.clinical) return [];
    const { document, analysis } = note;
    await byPassage(note, (span) => gather(analysis.passages, (passage) => passage.headings(), span), token);
    const symbols = analysis.sections().map((section): DocumentSymbol => ({
      name: oneLine(section.heading.title),
      kind: SymbolKind.String,
      range: rangeOf(document, section),
      selectionRange: rangeOf(document, section.heading),
    }));
    if (support?.hierarchicalDocumentSymbolSupport) return symbols;
    return symbols.map(({ name, kind, range }): SymbolInformation => ({
      name,
      kind,
      location: { uri: document.uri, range },
    }));
  });
}
