import { InputError } from '../errors';
import type { AbbreviationList, Remark } from './import';
import { cueSchema, expansionSchema, shortFormSchema } from './schema';

/** A spreadsheet's row that is not empty, with its cells trimmed. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

const HEADINGS = {
  shortForm:
    /^(?:approved|medical|local|site|hospital)?(?:abbr[a-z]{0,9}|acronyms?|short(?:form|hand|name)?s?|sf)(?:(?:or|and)?(?:acronym|symbol|abbreviation)s?)?$/,
  expansion:
    /^(?:intended|approved|full)?(?:expan(?:sions?|ded(?:form)?)|meanings?|definitions?|senses?|long(?:form|hand|name)?|lf|full(?:form|name|term|text)?|standsfor)$/,
  cues: /^(?:cues?|cuewords|keywords?)$/,
  always: /^always$/,
};
/** "Term" heads the abbreviations beside "Meaning", and the meanings beside "Abbreviation". */
const VAGUE_HEADINGS = [/^terms?$/, /^(?:code|symbol)s?$/, /^(?:description|explanation|name|phrase|word)s?$/];
const HEADER_SEARCH_ROWS = 30;

/** Each field's column, or -1. */
interface Columns extends Record<keyof typeof HEADINGS, number> {
  readonly header?: Row;
  readonly width: number;
}

const headingOf = (cell: string): string => cell.toLowerCase().replace(/\([^()]*\)|[^a-z]/g, '');

function namedColumns(header: Row): Columns | undefined {
  const names = header.cells.map(headingOf);
  const find = (heading: RegExp): number => names.findIndex((name) => heading.test(name));
  const vague = VAGUE_HEADINGS.map(find).filter((column) => column >= 0);
  const [shortForm, expansion] = [HEADINGS.shortForm, HEADINGS.expansion].map((heading) =>
    find(heading) >= 0 ? find(heading) : vague.shift(),
  );
  if (shortForm === undefined || expansion === undefined) return undefined;
  return {
    header,
    shortForm,
    expansion,
    cues: find(HEADINGS.cues),
    always: find(HEADINGS.always),
    width: names.length,
  };
}

export function findHeader(rows: readonly Row[]): Columns | undefined {
  return rows.slice(0, HEADER_SEARCH_ROWS).map(namedColumns).find(Boolean);
}

export const filledColumns = ({ cells }: Row): number[] => cells.flatMap((cell, column) => (cell ? [column] : []));

/** Without a header, only a list of two columns is beyond doubt. The shorter one holds the abbreviations. */
function unnamedColumns(rows: readonly Row[], file: string): Columns {
  const pairs = rows.filter((row) => filledColumns(row).length === 2);
  if (pairs.length === 0 || pairs.length < rows.filter((row) => filledColumns(row).length > 2).length) {
    throw new InputError(
      `${file}: cannot tell which columns to read; add a header row that names "abbreviation" and "expansion"`,
    );
  }
  const [left, right] = filledColumns(pairs[pairs.length >> 1]);
  const length = (column: number): number => pairs.reduce((sum, row) => sum + (row.cells[column]?.length ?? 0), 0);
  const [shortForm, expansion] = length(left) <= length(right) ? [left, right] : [right, left];
  return { shortForm, expansion, cues: -1, always: -1, width: right + 1 };
}

/** What a spreadsheet leaves of `+ve` and `3/7` once it has taken them for a formula and a date. */
const MANGLED =
  /^(?:#(?:NAME\?|N\/A|[A-Z/0]+!)|Err:\d+|\d{1,2}-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d+([-/.])\d+\1\d\d+)$/;
const YES = /^(?:true|yes|y|x|1|always)$/i;
const NO = /^(?:false|no|n|0|-|)$/i;

const parts = (cell: string, separator: RegExp): string[] => cell.split(separator).flatMap((part) => part.trim() || []);

/** A row's entries, or the reason to skip it. */
function readRow({ cells, line }: Row, columns: Columns): AbbreviationList['entries'] | string {
  const [short, long, cueCell, alwaysCell] = [columns.shortForm, columns.expansion, columns.cues, columns.always].map(
    // An apostrophe is how a cell is kept from being a formula.
    (column) => (cells[column] ?? '').replace(/^'(?=[-+=@])/, ''),
  );
  const shortForms = parts(short, /[,;] /);
  const expansions = parts(long, /(?<!&#?\w{2,6});/);
  const cues = parts(cueCell, /[,;|]/);
  const always = YES.test(alwaysCell);
  if (shortForms.length === 0) return 'no abbreviation';
  if (expansions.length === 0) return 'no expansion';
  if (cells.slice(columns.width).some(Boolean)) return 'more cells than columns; put text with a separator in quotes';
  if (MANGLED.test(short) || MANGLED.test(long)) return 'the spreadsheet has turned a cell into a date or an error';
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

/** The entries in a hospital's list. Rows above the header are its title; any other row that is left out is named. */
export function readList(rows: readonly Row[], file: string): AbbreviationList {
  const columns = findHeader(rows) ?? unnamedColumns(rows, file);
  const { header } = columns;
  const entries: AbbreviationList['entries'][number][] = [];
  const remarks: Remark[] = [];
  for (const row of header ? rows.slice(rows.indexOf(header) + 1) : rows) {
    if (row.cells.join() === header?.cells.join()) continue;
    const mayBeHeader = !header && entries.length === 0 && /^\p{L}\p{Ll}{5}/u.test(row.cells[columns.shortForm] ?? '');
    const read = mayBeHeader ? 'taken for a title or a header' : readRow(row, columns);
    if (typeof read === 'string') remarks.push({ line: row.line, kind: 'skipped', message: read });
    else read.forEach((entry) => entries.push(entry));
  }
  if (entries.length === 0) throw new InputError(`${file}: no row has both an abbreviation and its expansion`);
  return { entries, remarks };
}
