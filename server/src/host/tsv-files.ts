import { readLines } from './text-files';

/** A TSV file's rows, by the lower-case names in its header. Empty lines, and `#` comments above the header, are skipped. */
export async function readTsvRows(path: string, encoding?: string): Promise<Record<string, string>[]> {
  const rows: Record<string, string>[] = [];
  let header: string[] | undefined;
  for await (const { text } of readLines(path, encoding)) {
    if (text.trim() === '' || (!header && text.startsWith('#'))) continue;
    const cells = text.split('\t').map((cell) => cell.trim());
    if (header) rows.push(Object.fromEntries(header.map((name, column) => [name, cells[column] ?? ''])));
    else header = cells.map((name) => name.toLowerCase());
  }
  return rows;
}
