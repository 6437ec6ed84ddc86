import { CsvError, parse } from 'csv-parse/sync';
import { InputError } from '../core/errors';
import { filledColumns, findHeader, type Row } from '../core/site/columns';
import type { AbbreviationList } from '../core/site/import';
import { readList } from '../core/site/list';
import { displayName, readText } from './text-files';

/** In order of preference, since a comma or semicolon often stands inside a cell of a list that uses another. */
const SEPARATORS = ['\t', ';', ',', '|'];
const SAMPLE_ROWS = 200;
/** A table that comes from Word has a vertical tab for a break. */
const LINE_BREAK = /[\n\v\f\u2028\u2029]/;

interface Table {
  readonly rows: readonly Row[];
  /** The line of a row whose quotation mark is never closed. */
  readonly openQuote?: number;
}

function readTable(text: string, delimiter: string, rowLimit?: number): Table {
  const rows: Row[] = [];
  let line = 1;
  const keep = (record: string[], { lines }: { lines: number }): null => {
    const cells = record.map((cell) =>
      cell
        .normalize()
        .replace(/\p{Cf}/gu, '')
        .replace(/\s+/g, (gap) => (LINE_BREAK.test(gap) ? '\n' : ' '))
        .trim(),
    );
    if (cells.some(Boolean)) rows.push({ cells, line });
    line = lines + 1;
    return null;
  };
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      to_line: rowLimit,
      on_record: keep,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, openQuote: line };
  }
}

/** The separator that gives a header, or else the most rows of several cells. */
function separatorOf(text: string): string {
  const fits = SEPARATORS.map((separator) => {
    const { rows } = readTable(text, separator, SAMPLE_ROWS);
    return findHeader(rows) ? Infinity : rows.filter((row) => filledColumns(row).length > 1).length;
  });
  return SEPARATORS[fits.indexOf(Math.max(...fits))];
}

export function parseAbbreviationList(content: string, file: string): AbbreviationList {
  const text = content.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  const { rows, openQuote } = readTable(text, separatorOf(text));
  if (openQuote) throw new InputError(`${file}:${openQuote}: a double quote opens a cell and is never closed`);
  return readList(rows, file);
}

/** Reads a hospital's list of abbreviations, saved from a spreadsheet as CSV or TSV. */
export async function readAbbreviationList(path: string, encoding?: string): Promise<AbbreviationList> {
  if (/\.(?:xls[xmb]?|ods|numbers)$/i.test(path)) throw new InputError(`${path}: save the sheet as CSV UTF-8 first`);
  return parseAbbreviationList(await readText(path, encoding), displayName(path));
}
