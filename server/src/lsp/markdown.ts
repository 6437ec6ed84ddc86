export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** Keeps a note's or a dictionary's words as text: never markup, a link or a command. */
export function escapeMarkdown(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\`*_[\]<>|~&$#!]/g, '\\$&')
      // Markdown also makes links of bare addresses.
      .replace(/:(?=\/\/)|(?<=www)\.|@/gi, '\\$&')
  );
}

/** Our own Markdown without its emphasis and escapes, for an editor that would show them. */
export const asPlainText = (markdown: string): string => markdown.replace(/\\(.)|[*_]/g, '$1');

/** A link that runs a command in VS Code. The label is Markdown; the client must list the command as trusted. */
export function commandLink(label: string, command: string, argument: unknown, tooltip: string): string {
  // VS Code decodes a link's query twice, and a bracket would end the link.
  const json = JSON.stringify([argument]).replaceAll('%', '\\u0025');
  const query = encodeURIComponent(json).replaceAll('(', '%28').replaceAll(')', '%29');
  return `[${label}](command:${command}?${query} "${tooltip}")`;
}
