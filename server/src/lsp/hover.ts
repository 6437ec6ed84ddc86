import { MarkupKind } from 'vscode-languageserver';
import { describeAbbreviation } from './abbreviation-hover';
import { abbreviationAt } from './certainty';
import type { Server } from './context';
import { escapeMarkdown } from './markdown';
import { rangeOf } from './positions';
import { describeWord } from './word-hover';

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
    const offset = note.document.offsetAt(position);
    const abbreviation = abbreviationAt(note.analysis, offset);
    const word = abbreviation && !note.shown.tags ? undefined : describeWord(note, offset);
    const span = abbreviation ?? word?.span;
    if (!span) return null;
    const sections = [
      abbreviation && describeAbbreviation(note, abbreviation, ownClient && !note.copy),
      word?.paragraphs,
    ];
    const value = sections.flatMap((paragraphs) => paragraphs?.join('\n\n') ?? []).join('\n\n---\n\n');
    return { contents: { kind: MarkupKind.Markdown, value }, range: rangeOf(note.document, span) };
  });
}
