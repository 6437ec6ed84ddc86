import { InputError } from '../errors';
import { isDoubtfulHeader, isUnmistakableHeading, layoutOf, type Layout } from './headings';

/** A spreadsheet's row that is not empty, with its cells trimmed. A line break inside a cell is one `\n`. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

/** Which columns of a list to read, and the row that says so. */
export interface Columns extends Layout {
  readonly header?: Row;
}

const HEADER_SEARCH_ROWS = 30;

export const filledColumns = ({ cells }: Row): number[] => cells.flatMap((cell, column) => (cell ? [column] : []));

/** What a row has where the first table has its abbreviation and its meaning. */
export function mainCells({ cells }: Row, { tables: [{ shortForms, expansions }] }: Layout): [string, string] {
  return [cells[shortForms[0]] ?? '', cells[expansions[0]] ?? ''];
}

/** Unlike a title's `Owner,Pharmacy`. */
function looksLikeEntry(row: Row, layout: Layout): boolean {
  const [short, long] = mainCells(row, layout);
  return short !== '' && long !== '' && !/^\p{Lu}\p{Ll}{3}/u.test(short);
}

function headedBy(header: Row): Columns | undefined {
  const layout = layoutOf(header.cells);
  return layout && { ...layout, header };
}

export function findHeader(rows: readonly Row[]): Columns | undefined {
  for (const [index, row] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const columns = headedBy(row);
    if (!columns) continue;
    const followsEntries = rows.slice(0, index).some((above) => looksLikeEntry(above, columns));
    if (!followsEntries || mainCells(row, columns).some(isUnmistakableHeading)) return columns;
  }
  return undefined;
}

/** The columns from this row on, if it heads a further table below the one being read. */
export function nextHeader(row: Row, current: Columns): Columns | undefined {
  if (row.cells.join() === current.header?.cells.join()) return current;
  const cells = mainCells(row, current);
  return cells.some(isUnmistakableHeading) && layoutOf(cells) ? headedBy(row) : undefined;
}

/** Without a header, only a list of two columns is beyond doubt. The shorter one holds the abbreviations. */
export function unnamedColumns(rows: readonly Row[], file: string): Columns {
  const pairs = rows.filter((row) => filledColumns(row).length === 2);
  if (pairs.length === 0 || pairs.length < rows.filter((row) => filledColumns(row).length > 2).length) {
    throw new InputError(
      `${file}: cannot tell which columns to read; add a header row that names "abbreviation" and "expansion"`,
    );
  }
  const [left, right] = filledColumns(pairs[pairs.length >> 1]);
  const length = (column: number): number => pairs.reduce((sum, row) => sum + (row.cells[column]?.length ?? 0), 0);
  const [shortForm, expansion] = length(left) <= length(right) ? [left, right] : [right, left];
  const table = { shortForms: [shortForm], expansions: [expansion], cues: -1, always: -1 };
  const columns: Columns = { tables: [table], gaps: [], width: right + 1, unread: [] };
  for (const row of rows.slice(0, HEADER_SEARCH_ROWS)) {
    const cells = mainCells(row, columns);
    if (cells.every(Boolean) && isDoubtfulHeader(...cells)) {
      throw new InputError(
        `${file}:${row.line}: the header does not name both abbreviations and meanings; if the columns hold them, head them "abbreviation" and "expansion"`,
      );
    }
    if (looksLikeEntry(row, columns)) break;
  }
  return columns;
}
