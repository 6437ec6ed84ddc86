import { STATE_CODES, STREETS } from './lists/places';
import { anyCase, anyOf, exactCase, FOUR_DIGITS, SPACE, wordEnding, type PatternRule } from './patterns';

const STREET = anyOf(STREETS);
/** These are clinical words too, so they need capitals or an address around them. */
const DOUBTFUL_STREET = anyOf(`
  st dr drive ct court way place pl close circle cir square sq trail walk row grove gardens hill park rise view green
  loop pike run path plaza ter alley wharf`);
const WORD = String.raw`(?:[a-z\u00c0-\u024f][a-z\u00c0-\u024f'’.-]{0,24}|\d{1,3}(?:st|nd|rd|th))`;
const CAPITALIZED = String.raw`[A-Z][a-z\u00c0-\u024f'’-]{1,24}`;
const DWELLING = String.raw`${anyOf('apt apartment flat suite ste unit lot')}\.? ?#? ?(?:\d{1,5}[a-z]?|[a-z]-?\d{0,4})\b`;
const NUMBERED = String.raw`(?<![\w/:.-])\d{1,5}[a-z]?(?:-\d{1,4})?,?${SPACE}(?:${WORD}${SPACE}){1,4}?`;
const AFTER_STREET = String.raw`\b(?: [NS][EW]\b)?(?:\.?,?${SPACE}(?:${DWELLING}|#\d{1,5}[a-z]?))?`;
const POSTCODE = String.raw`[a-pr-uwyz][a-hk-y]?\d[a-z\d]?${SPACE}?\d[abd-hjlnp-uw-z]{2}`;

const NOT_A_STREET =
  /\s(?:and|or|of|to|on|in|at|by|for|per|with|was|is|a|an|from|mg|ml|mm|cm|days?|weeks?|months?|years?|hours?|times|am|pm|see|the(?! \w+$))\s/i;

/** The rest of an address after its street: parts with capitals, or any that end in a postcode. */
const PART = String.raw`(?:,${SPACE}|\r?\n)(?!${anyOf('Tel Phone Ph DOB Dear Re Mr Mrs Ms Dr He She The')}\b)${CAPITALIZED}(?:[ -]${CAPITALIZED}){0,2}(?=,|\.|\s{0,2}(?:[\r\n]|$|[A-Z]{1,2}[ \d]))`;
const CODE = String.raw`(?:${anyOf(STATE_CODES)},? \d{5}(?:-\d{4})?|${POSTCODE})\b`;
const REST = new RegExp(String.raw`^\.?(?:${PART}){1,3}`);
const REST_TO_CODE = new RegExp(
  String.raw`^\.?(?:,?\s{1,4}[a-z'’-]{2,24}\.?){0,6}?,?\s{1,4}(?:${CODE}|(?<=[a-z]{4},? )\d{5}\b)`,
  'i',
);

const REST_TO_STATE = new RegExp(
  String.raw`^(?:,\s[a-z\s]{3,24}){1,2},\s${anyOf(STATE_CODES)}(?=\s{0,2}(?:[.;\r\n]|$))`,
  'i',
);

const restOfAddress = (after: string): number =>
  (REST_TO_CODE.exec(after) ?? REST_TO_STATE.exec(after) ?? REST.exec(after))?.[0].length ?? 0;

const A_STREET = wordEnding(`\\b${STREET}|drive`);

export const ADDRESS_RULES: readonly PatternRule[] = [
  // A street of any name, in an address that runs on to its postcode
  {
    type: 'LOCATION',
    pattern: exactCase(String.raw`(?<![\w/:.-])\d{1,5}(?: ${CAPITALIZED}){1,3}(?=,)`),
    accepts: (_, { after }) => REST_TO_CODE.test(after),
    runsOn: restOfAddress,
  },
  // In a city laid out as a grid, "Street" is often left off.
  {
    type: 'LOCATION',
    pattern: exactCase(String.raw`\b\d{2,5} (?:[NS][EW]|[NSEW]\.?) ${CAPITALIZED}(?=, [A-Z])`),
    runsOn: restOfAddress,
  },
  {
    type: 'LOCATION',
    needs: wordEnding('ward'),
    pattern: anyCase(String.raw`\bward \d{1,2}[a-z]?(?=, [a-z' ]{1,40}(?:hospital|infirmary))`),
  },
  {
    type: 'LOCATION',
    needs: /addr/i,
    pattern: anyCase(String.raw`\baddr(?:ess)?:\s{0,4}(\d{1,5}[a-z]?(?: [\w#'’-]{1,24}){1,7}\b)(?!:)`),
    runsOn: restOfAddress,
  },
  {
    type: 'LOCATION',
    needs: wordEnding('calle|avenida|camino|paseo|rue'),
    pattern: anyCase(
      String.raw`\b\d{1,5} (?:[nsew]\.? )?(?:calle|avenida|camino|paseo|rue)(?: (?!and|with)[a-z]{2,20}){1,2}${AFTER_STREET}`,
    ),
    runsOn: restOfAddress,
  },
  {
    type: 'LOCATION',
    needs: A_STREET,
    pattern: anyCase(`${NUMBERED}${STREET}${AFTER_STREET}`),
    runsOn: restOfAddress,
    accepts: (value) => !NOT_A_STREET.test(value.replace(/\s+/g, ' ')),
  },
  {
    type: 'LOCATION',
    needs: wordEnding(`\\b${DOUBTFUL_STREET}`),
    pattern: anyCase(`${NUMBERED}${DOUBTFUL_STREET}${AFTER_STREET}`),
    runsOn: restOfAddress,
    accepts(value, { before, after }) {
      if (NOT_A_STREET.test(value.replace(/\s+/g, ' '))) return false;
      if (/\b(?:address|addr|(?:lives?|living|resides|home|found)(?: \w+)? at|moved to)\b[\s:is]{1,5}$/i.test(before))
        return true;
      if (/\sDr$/.test(value) && /^\.? [A-Z][a-z]/.test(after)) return false;
      const isTitleCase = /^\S+(?:\s+[A-Z\d]\S*){1,4}?\s+[A-Z][a-z]/.test(value) && !/^[^,]*\s[a-z]/.test(value);
      return (
        isTitleCase ||
        /\b(?:apt|suite)\b/i.test(value) ||
        REST_TO_CODE.test(after) ||
        /\b(?:(?:cottage|house|flat \w{1,4}),|flat) $/i.test(before)
      );
    },
  },
  {
    type: 'LOCATION',
    needs: A_STREET,
    pattern: exactCase(
      String.raw`\b(?!The|On|At|In|No|Uses|Denies)(?:(?:${CAPITALIZED}|\d{1,3}(?:st|nd|rd|th))${SPACE}){1,2}(?:Street|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Crescent|Terrace|Parkway|Drive)\b`,
    ),
  },
  {
    type: 'LOCATION',
    needs: A_STREET,
    pattern: anyCase(
      String.raw`\b(?:on|off) ((?!the |a |his |her )(?:(?!and |side )[a-z]{3,20} )?[a-z]{3,20} (?:street|avenue|ave|road|rd|blvd|lane))\b`,
    ),
    accepts: (value) => !/^(?:icy|wet|busy|main road|open)/i.test(value),
  },
  {
    type: 'LOCATION',
    needs: wordEnding('box|road|highway|hwy|route|interstate'),
    pattern: anyCase(
      String.raw`\b(?:p\.? ?o\.? box|(?:\d{1,5} )?county road|highway|hwy|(?:rural )?route|interstate) #?\d{1,6}\b(?! ?(?:mg|ml|times))`,
    ),
    runsOn: restOfAddress,
  },
  {
    type: 'LOCATION',
    needs: wordEnding('apartment|flat|apt'),
    pattern: anyCase(
      String.raw`\b(?:apartment|flat|apt\.?) #?\d{1,4}[a-z]?(?=,|(?: [a-z]{3,20}){1,2} (?:${STREET}|${DOUBTFUL_STREET}|house)\b)`,
    ),
  },
  {
    type: 'LOCATION',
    needs: /[a-z]\d/i,
    pattern: anyCase(String.raw`\b${POSTCODE}\b`),
    // B12 1st, L4 2nd, T2 3hr
    accepts: (value, { before }) =>
      !/(?:1st|2nd|3rd|\dth|\dhr|\dlb|\dyr)$/.test(value) &&
      (/\s/.test(value) || (value.length > 5 && !/\blot\b/i.test(before))),
  },
  {
    type: 'LOCATION',
    needs: /zip|code/i,
    pattern: anyCase(
      String.raw`\b(?:zip|zip ?code|post ?code|postal code)(?: is)?[\s:]{1,3}(\d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]?)\b`,
    ),
  },
  {
    type: 'LOCATION',
    needs: FOUR_DIGITS,
    pattern: exactCase(String.raw`\b(?!ID)${anyOf(STATE_CODES)},?${SPACE}\d{5}(?:-\d{4})?\b(?! ?[uU])`),
  },
];
