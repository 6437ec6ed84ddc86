/** What the cells of a list's header say about its columns. */

const QUALIFIER = /^(?:first|second|third|st|nd|rd|th|primary|secondary|main|other|additional|alt(?:ernat(?:e|ive))?)/;

const SHORT_FORM =
  /^(?:approved|medical|local|site|hospital)?(?:abbr[a-z]{0,9}|acronyms?|short(?:form|hand|name)?s?|sf)(?:(?:or|and)?(?:acronym|symbol|abbreviation)s?)?$/;
const EXPANSION =
  /^(?:intended|approved|full)?(?:expan(?:sions?|ded(?:form)?)|meanings?|definitions?|senses?|long(?:form|hand|name)?|lf|full(?:form|name|term|text|wording)?|(?:whatit)?(?:standsfor|means)|infull|(?:written|spel(?:led|t))out)$/;
const CUES = /^(?:cues?|cuewords|keywords?)$/;
const ALWAYS = /^always$/;

/** "Term" heads the abbreviations beside "Meaning", and the meanings beside "Abbreviation". */
const TERM = /^(?:medical|clinical)?terms?$/;
const CODE = /^(?:code|symbol)s?$/;
const WORDING = /^(?:name|phrase|word)s?$/;
const DESCRIPTION = /^(?:full)?(?:description|explanation|interpretation|translation)s?$/;

const NEITHER =
  /^(?:categor(?:y|ies)|(?:type|group|department|ward|section|note|comment|example|source|count|use|date)s?|class|special(?:i?ty|i?ties)|status|frequency)$/;

/** Words that make a row a header wherever it stands. `Term,full term` has none, and may be an entry. */
const UNMISTAKABLE = /abbrevia|acronym|shortform|meaning|definition|expansion|description|explanation/;

interface Pair {
  readonly shortForm: number;
  readonly expansion: number;
}

/** One table's columns. An optional one that is absent is -1. */
export interface Table {
  readonly shortForms: readonly number[];
  readonly expansions: readonly number[];
  readonly cues: number;
  readonly always: number;
}

export interface Layout {
  /** From left to right. */
  readonly tables: readonly Table[];
  /** The empty columns between tables. */
  readonly gaps: readonly number[];
  readonly width: number;
  /** Columns that are headed as abbreviations or meanings, yet have no sure place in a table. */
  readonly unread: readonly number[];
}

const lettersOf = (cell: string): string => cell.toLowerCase().replace(/\([^()]*\)|[^a-z]/g, '');

/** "Meaning 2" and "Other meanings" are both "meaning". */
function headingOf(cell: string): string {
  const letters = lettersOf(cell);
  const bare = letters.replace(QUALIFIER, '');
  return [SHORT_FORM, EXPANSION, DESCRIPTION].some((heading) => heading.test(bare)) ? bare : letters;
}

const isSameHeading = (a: string, b: string): boolean => a.replace(/s$/, '') === b.replace(/s$/, '');
const isExplicit = (name: string): boolean => SHORT_FORM.test(name) || EXPANSION.test(name);

function pairIn(names: readonly string[]): Pair | undefined {
  const find = (headings: readonly RegExp[], taken?: number): number | undefined =>
    headings
      .map((heading) => names.findIndex((name, column) => column !== taken && heading.test(name)))
      .find((column) => column >= 0);
  const vague = find([EXPANSION]) === undefined ? [CODE, TERM] : [TERM, CODE];
  const shortForm = find([SHORT_FORM, ...vague, WORDING]);
  const expansion = find([EXPANSION, TERM, DESCRIPTION, WORDING], shortForm);
  return shortForm === undefined || expansion === undefined ? undefined : { shortForm, expansion };
}

/** Where a second table starts beside the first, or else the header's end. */
function endOfTable(names: readonly string[]): number {
  for (let end = 2; end < names.length; end++) {
    const rest = names.slice(end);
    const [left, right] = [pairIn(names.slice(0, end)), pairIn(rest)];
    if (!right) break;
    if (!left) continue;
    if (rest[0] === '') return end;
    const lead = left.shortForm < left.expansion ? 'shortForm' : 'expansion';
    if (right[lead] !== 0) continue;
    // "Code" and "Description" after "Abbreviation" and "Meaning" are more about the same entry.
    const areExplicit = names.slice(0, end).some(isExplicit) && rest.some(isExplicit);
    if (areExplicit || isSameHeading(rest[0], names[left[lead]])) return end;
  }
  return names.length;
}

/** The tables that a row heads, if it names both the abbreviations and their meanings. */
export function layoutOf(cells: readonly string[]): Layout | undefined {
  const names = cells.map(headingOf);
  const tables: Table[] = [];
  const gaps: number[] = [];
  for (let start = 0, end: number; start < names.length; start = end) {
    end = start + endOfTable(names.slice(start));
    const own = names.slice(start, end);
    const pair = pairIn(own);
    if (!pair) return undefined;
    const where = (test: (name: string) => boolean): number[] =>
      own.flatMap((name, column) => (test(name) ? [start + column] : []));
    tables.push({
      shortForms: where((name) => isSameHeading(name, own[pair.shortForm])),
      // Beside "Expansion", a "Definition" explains the sense, and is not a second one.
      expansions: where((name) => isSameHeading(name, own[pair.expansion])),
      cues: where((name) => CUES.test(name)).at(0) ?? -1,
      always: where((name) => ALWAYS.test(name)).at(0) ?? -1,
    });
    if (cells[end] === '') gaps.push(end);
  }
  const read = new Set(tables.flatMap(({ shortForms, expansions }) => [...shortForms, ...expansions]));
  const unread = names.flatMap((name, column) => (isExplicit(name) && !read.has(column) ? [column] : []));
  return { tables, gaps, width: names.length, unread };
}

export const isUnmistakableHeading = (cell: string): boolean => UNMISTAKABLE.test(lettersOf(cell));

/** As in `def,definition` and `Term,full term`. */
export const mayAbbreviate = (short: string, long: string): boolean => lettersOf(long).includes(lettersOf(short));

/** A word too long to be an abbreviation, as a title or a heading in another language starts. */
export const startsWithWord = (cell: string): boolean => /^\p{L}\p{Ll}{5}/u.test(cell);

/** Whether two cells that name no table still head one, which then may hold something other than meanings. */
export function isDoubtfulHeader(short: string, long: string): boolean {
  const names = [short, long].map(headingOf);
  if (names[0] !== '' && !startsWithWord(short) && mayAbbreviate(short, long)) return false;
  // "SF" is an abbreviation itself.
  if (names.some((name) => name !== 'sf' && SHORT_FORM.test(name))) return true;
  const has = (...headings: RegExp[]): boolean => names.some((name) => headings.some((one) => one.test(name)));
  return has(NEITHER, CUES, ALWAYS) && (has(EXPANSION, TERM, CODE, WORDING, DESCRIPTION) || startsWithWord(short));
}
