import { MarkupKind, type MarkupContent } from 'vscode-languageserver';
import { describeAbbreviation } from './abbreviation-hover';
import type { Editor, Server } from './context';
import { abbreviationAt } from './cursor';
import { asPlainText, escapeMarkdown } from './markdown';
import { rangeOf } from './positions';
import { describeWord } from './word-hover';

function contentsFor({ capabilities }: Editor, markdown: string): MarkupContent {
  return capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown)
    ? { kind: MarkupKind.Markdown, value: markdown }
    : { kind: MarkupKind.PlainText, value: asPlainText(markdown) };
}

export function registerHover({ connection, notes, capabilities, editor }: Server): void {
  capabilities.hoverProvider = true;
  connection.onHover(async ({ textDocument: { uri }, position }) => {
    const client = await editor;
    const note = await notes.get(uri);
    if (!note) {
      const refusal = await notes.refusal(uri);
      if (!refusal?.clinical) return null;
      return { contents: contentsFor(client, escapeMarkdown(refusal.message)) };
    }
    const offset = note.document.offsetAt(position);
    const abbreviation = abbreviationAt(note.analysis, offset);
    const word = abbreviation && !note.shown.tags ? undefined : describeWord(note, offset);
    const span = abbreviation ?? word?.span;
    if (!span) return null;
    const sections = [
      abbreviation && describeAbbreviation(note, abbreviation, client.ownClient && !note.copy),
      word?.paragraphs,
    ];
    const value = sections.flatMap((paragraphs) => paragraphs?.join('\n\n') ?? []).join('\n\n---\n\n');
    return { contents: contentsFor(client, value), range: rangeOf(note.document, span) };
  });
}
