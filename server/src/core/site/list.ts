import { InputError } from '../errors';
import { findHeader, mainCells, nextHeader, unnamedColumns, type Columns, type Row } from './columns';
import { mayAbbreviate, startsWithWord, type Table } from './headings';
import type { AbbreviationList, Remark } from './import';
import { cueSchema, expansionSchema, shortFormSchema } from './schema';

/** Entries, or the reason to skip them. */
type Reading = AbbreviationList['entries'] | string;

/** What a spreadsheet leaves of `+ve` and `3/7` once it has taken them for a formula and a date. */
const MANGLED =
  /^(?:#(?:NAME\?|N\/A|[A-Z/0]+!)|Err:\d+|\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d+([-/.])\d+\1\d\d+)$/;
const YES = /^(?:true|yes|y|x|1|always)$/i;
const NO = /^(?:false|no|n|0|-|)$/i;

const parts = (cell: string, separator: RegExp): string[] => cell.split(separator).flatMap((part) => part.trim() || []);

/** What a row holds in one table. */
function readEntries({ cells, line }: Row, table: Table): Reading {
  // An apostrophe is how a cell is kept from being a formula.
  const cellAt = (column: number): string => (cells[column] ?? '').replace(/^'(?=[-+=@])/, '');
  const [short, long] = [table.shortForms.map(cellAt), table.expansions.map(cellAt)];
  const shortForms = short.flatMap((cell) => parts(cell, /[,;]\s/));
  const expansions = long.flatMap((cell) => parts(cell, /(?<!&#?\w{2,6});/));
  const cues = parts(cellAt(table.cues), /[,;|]/);
  const alwaysCell = cellAt(table.always);
  const always = YES.test(alwaysCell);
  if (shortForms.length === 0) return 'no abbreviation';
  if (expansions.length === 0) return 'no expansion';
  const broken = Object.entries({ abbreviations: shortForms, meanings: expansions, cues }).find(([, texts]) =>
    texts.some((text) => text.includes('\n')),
  );
  if (broken) return `a line break in a cell may part two ${broken[0]} or only wrap one; put "; " or a space there`;
  if ([...short, ...long].some((cell) => MANGLED.test(cell)))
    return 'the spreadsheet has turned a cell into a date or an error';
  if (!always && !NO.test(alwaysCell)) return '"always" must be yes or no';
  if (always && expansions.length > 1) return 'only one sense can be "always"';
  const fault = [
    ...shortForms.map((shortForm) => shortFormSchema.safeParse(shortForm)),
    ...expansions.map((expansion) => expansionSchema.safeParse(expansion)),
    ...cues.map((cue) => cueSchema.safeParse(cue)),
  ].find(({ error }) => error)?.error;
  if (fault) return fault.issues[0].message;
  return shortForms.flatMap((shortForm) =>
    expansions.map((expansion) => ({ line, shortForm, expansion, cues, always })),
  );
}

function readRow(row: Row, { tables, gaps, width }: Columns): Reading[] {
  const { cells } = row;
  if (cells.slice(width).some(Boolean) || gaps.some((column) => cells[column])) {
    return ['more cells than columns; put text with a separator in quotes'];
  }
  if (tables.length === 1) return [readEntries(row, tables[0])];
  const readings = tables.flatMap((table, index): Reading[] => {
    // Tables that stand side by side seldom end on the same row.
    if (![...table.shortForms, ...table.expansions].some((column) => cells[column])) return [];
    const reading = readEntries(row, table);
    return [typeof reading === 'string' ? `in table ${index + 1} from the left, ${reading}` : reading];
  });
  return readings.length > 0 ? readings : ['no abbreviation'];
}

/** What the user may have meant to be read in a header's own row. */
function passedOver(header: Row, columns: Columns): string[] {
  return [
    ...(mayAbbreviate(...mainCells(header, columns)) ? ['taken for the header'] : []),
    ...columns.unread.map(
      (column) => `column ${column + 1} is not read; to read it too, give it the heading of the one that it adds to`,
    ),
  ];
}

/** The entries in a hospital's list. Any row that is left out is named, but for a header and a plain title above it. */
export function readList(rows: readonly Row[], file: string): AbbreviationList {
  let columns = findHeader(rows) ?? unnamedColumns(rows, file);
  const headerLine = columns.header?.line ?? 0;
  const entries: AbbreviationList['entries'][number][] = [];
  const remarks: Remark[] = [];

  function read(row: Row): Reading[] {
    if (row.line < headerLine) {
      const holdsEntry = columns.tables.some((table) => mainCells(row, { ...columns, tables: [table] }).every(Boolean));
      return holdsEntry ? [`above the header on line ${headerLine}, so taken for a title`] : [];
    }
    if (row === columns.header) return passedOver(row, columns);
    const next = nextHeader(row, columns);
    if (next === columns) return [];
    if (next) return passedOver(row, (columns = next));
    const mayBeHeader = !columns.header && entries.length === 0 && startsWithWord(mainCells(row, columns)[0]);
    return mayBeHeader ? ['taken for a title or a header'] : readRow(row, columns);
  }

  for (const row of rows) {
    for (const reading of read(row)) {
      if (typeof reading === 'string') remarks.push({ line: row.line, kind: 'skipped', message: reading });
      else reading.forEach((entry) => entries.push(entry));
    }
  }
  if (entries.length > 0) return { entries, remarks };
  const cause = remarks.map(({ line, message }) => ` (line ${line}: ${message})`).at(-1) ?? '';
  throw new InputError(`${file}: no row has both an abbreviation and its expansion${cause}`);
}
