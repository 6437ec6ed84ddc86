import { DAY, DAY_NUMBER, MONTH, YEAR } from './dates';
import type { Finding } from './identifier';
import { anyCase, anyOf, findByPattern, type PatternRule } from './patterns';
import { SCRIPT_RULES } from './scripts';

// A note's rules would not do: they take any long code, and a label joins its words with `_`, or with nothing.
const GAP = '[-_. ]';
const DATE_GAP = '[-_. /]';
const START = String.raw`(?<!\d)`;
const END = String.raw`(?!\d)`;
/** Not within a longer row of numbers, such as a DICOM UID */
const alone = (source: string): string => String.raw`(?<!\d[-.]?)(?:${source})(?![-.]?\d)`;
const MONTH_NUMBER = '(?:1[0-2]|0?[1-9])';
const [MM, DD] = ['(?:1[0-2]|0[1-9])', String.raw`(?:3[01]|[12]\d|0[1-9])`];
const dayAndMonth = (day: string, month: string, gap: string): string =>
  `(?:${day}${gap}${month}|${month}${gap}${day})`;
const PACKED_DATE = `(?:${YEAR}${MM}${DD}|${dayAndMonth(DD, MM, '')}${YEAR})`;
const RECORD = anyOf('mrn medrec urn nhs chi ssn acct account accession medicare medicaid mbi npi');

/** These say what they are, so they count even in a label that looks random. */
const MARKED_RULES: readonly PatternRule[] = [
  { type: 'EMAIL', pattern: /(?<![\p{L}\d'%+._-])[\p{L}\d'%+._-]{1,128}@(?:[\p{L}\d-]{1,63}\.){1,6}\p{L}{2,24}/gu },
  {
    type: 'ID',
    pattern: new RegExp(
      String.raw`(?:(?<![a-z])${RECORD}|(?<=[a-z]{2})mrn)(?:${GAP}?(?:number|num|no))?[-_. #:=]{0,2}([a-z]{0,3}\d{3,20}(?:[- ]\d{2,4}(?![-.]\d\d?[-.]\d\d?(?!\d)|\d)){0,2})`,
      'gi',
    ),
    accepts: (value) => value.length > 3,
  },
  {
    type: 'DATE',
    pattern: anyCase(String.raw`(?<![a-z])(?:dob|born)[-_. :=]{0,2}(\d{8}|\d{6}|${YEAR}(?!${DATE_GAP}\d))${END}`),
  },
];

const BARE_RULES: readonly PatternRule[] = [
  {
    type: 'DATE',
    pattern: anyCase(
      String.raw`${START}${DAY}${GAP}?${MONTH}${GAP}?(?:${YEAR}|\d\d)${END}|(?<![a-z])${MONTH}${GAP}?${DAY},?${GAP}${YEAR}${END}|${START}${YEAR}${GAP}?${MONTH}${GAP}?${DAY}${END}`,
    ),
  },
  {
    type: 'DATE',
    pattern: anyCase(
      `${START}(?:${YEAR}${DATE_GAP}${MONTH_NUMBER}${DATE_GAP}${DAY_NUMBER}|${dayAndMonth(DAY_NUMBER, MONTH_NUMBER, DATE_GAP)}${DATE_GAP}${YEAR})${END}`,
    ),
  },
  { type: 'DATE', pattern: anyCase(alone(String.raw`${dayAndMonth(DD, MM, DATE_GAP)}${DATE_GAP}\d\d`)) },
  { type: 'ID', pattern: anyCase(alone(String.raw`\d{3}${GAP}\d\d${GAP}\d{4}`)) },
  {
    type: 'PHONE',
    pattern: anyCase(
      alone(
        String.raw`(?:\+?1${GAP})?(?:\(\d{3}\)${GAP}?|[2-9]\d\d${GAP})\d{3}${GAP}\d{4}|\+\d(?:${GAP}?\d){9,13}|0[1-7]\d{3} \d{3} ?\d{3}|(?<=(?:tel|phone|fax|mobile)${GAP}?)\d{7,13}`,
      ),
    ),
  },
  ...SCRIPT_RULES,
];

const PACKED_DATE_RULE: PatternRule = { type: 'DATE', pattern: anyCase(`${START}${PACKED_DATE}(?:\\d{6})?${END}`) };
const LONG_NUMBER_RULE: PatternRule = { type: 'ID', pattern: /\d{6,}/g };

/**
 * The dates, record numbers and contact details in a label. `legible` is the label with its random stretches blanked.
 * Eight digits are a date in a file's name; in a row's id they are more often a serial number.
 */
export function findShapesInLabel(label: string, legible: string, isFile: boolean): Finding[] {
  return [
    ...MARKED_RULES.flatMap((rule) => findByPattern(label, rule)),
    ...BARE_RULES.flatMap((rule) => findByPattern(legible, rule)),
    ...(isFile ? findByPattern(legible, PACKED_DATE_RULE) : []),
  ];
}

/** A long number in the same file or folder name as a person is probably their record number or birth date. */
export function findNumbersBeside(label: string, findings: readonly Finding[]): Finding[] {
  const names = findings.filter(({ type }) => type === 'NAME');
  if (names.length === 0) return [];
  const isNamed = new Uint8Array(label.length);
  for (const { start } of names) isNamed[start] = 1;
  for (const { 0: part, index } of label.matchAll(/[^/\\]+/g)) {
    const marks = isNamed.subarray(index, index + part.length);
    if (marks.includes(1)) marks.fill(1);
  }
  return [PACKED_DATE_RULE, LONG_NUMBER_RULE]
    .flatMap((rule) => findByPattern(label, rule))
    .filter(({ start }) => isNamed[start] === 1);
}
