import { MarkupKind } from 'vscode-languageserver';
import { describeAbbreviation } from './abbreviation-hover';
import { abbreviationAt } from './certainty';
import type { Server } from './context';
import { escapeMarkdown } from './markdown';
import { rangeOf } from './positions';

export function registerHover({ connection, notes, capabilities, editor }: Server): void {
  capabilities.hoverProvider = true;
  connection.onHover(async ({ textDocument: { uri }, position }) => {
    const { ownClient } = await editor;
    const note = await notes.get(uri);
    if (!note) {
      const refusal = await notes.refusal(uri);
      if (!refusal?.clinical) return null;
      return { contents: { kind: MarkupKind.Markdown, value: escapeMarkdown(refusal.message) } };
    }
    const abbreviation = abbreviationAt(note.analysis, note.document.offsetAt(position));
    if (!abbreviation) return null;
    const value = describeAbbreviation(note, abbreviation, ownClient && !note.copy).join('\n\n');
    return { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(note.document, abbreviation) };
  });
}
