import { anyCase, anyOf, DASH, exactCase, SPACE, wordEnding, type PatternRule, type Surroundings } from './patterns';
import { unlessTrend } from './trends';

const PLAIN_MONTHS = 'january february april june july august september october november december';
/** `may`, `march`, `dec` (decreased), `mar` (the drug chart) and `oct` (the scan) are months only in company. */
export const MONTH = anyOf(`${PLAIN_MONTHS} march may jan feb mar apr jun jul aug sept sep oct nov dec`);
const SPELLED_DAY = String.raw`(?:(?:twenty|thirty)[- ])?${anyOf(`
  first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth thirtieth`)}`;
export const DAY_NUMBER = String.raw`(?:3[01]|[12]\d|0?[1-9])`;
const ORDINAL = `${DAY_NUMBER}(?:st|nd|rd|th)`;
export const DAY = `${DAY_NUMBER}(?:st|nd|rd|th)?`;
const DAYS = String.raw`${DAY}(?: ?(?:${DASH}|to|and|&) ?${DAY})?`;
export const YEAR = String.raw`(?:19|20)\d\d`;
const NUMBER_START = String.raw`(?<![\d/]|\d[.,])`;
const NUMBER_END = String.raw`(?!\d|[./]\d)`;
const THEN_YEAR = String.raw`(?:(?:,?${SPACE}(?:of${SPACE})?|,)(?:${YEAR}|['’]\d\d)${NUMBER_END})`;

const MEASURE = anyOf(String.raw`
  % mg mcg ug g gm kg lbs? ml cc l cm mm mmhg mmol meq iu units? tabs? tablets? caps? puffs? drops? doses? times
  inch(?:es)? tsp teaspoons? cups? packs? ppd hours? hrs? min(?:ute)?s? days? weeks? wks? months? years? yrs? ago daily bid tid qd po`);
const BEFORE_MEASURE = new RegExp(String.raw`^[ -]?${MEASURE}(?![a-z])`, 'i');

const DATE_CUE = anyOf(`
  on since from until till through thru dated? dob dos dod doa lmp edd edc born seen admitted admit adm discharged
  died due done scheduled rescheduled booked appt appointment visit note as_of by before after last next starting
  started stopped return rtc review recheck f/u (?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?`);
const AFTER_DATE_CUE = new RegExp(String.raw`\b${DATE_CUE}[\s:,(.]{0,4}$`, 'i');

const SCORE = anyOf(`
  pain painful strength power motor murmur sem grade graded scores? scored scoring scale rated? rates rating severity
  intensity vision acuity va gcs apgars? mmse moca amts? bp pressures? pulses? reflexes dtrs? peep ps psv bipap cpap
  ipap epap ratio titers? titres? dilution bottles sets cultures nodes cores criteria recall(?:ed|s)? gravida para pupils ventricle artery
 gradient`);
const AFTER_SCORE = new RegExp(
  String.raw`\b${SCORE}(?:[\s:=,(-]{1,3}(?:is|was|of|at|are|were|now|to|as|a|an|about|from|decreasing|\d\d?/\d\d?)){0,3}[\s:=(-]{0,3}$`,
  'i',
);
const BEFORE_SCORE = new RegExp(
  String.raw`^\+?\s?(?:${SCORE}|systolic|diastolic|holosystolic|bilaterally|throughout|of|ns|history|hx|h/o|positive)\b`,
  'i',
);

const isDayAndMonth = (a: number, b: number): boolean =>
  Math.min(a, b) >= 1 && Math.min(a, b) <= 12 && Math.max(a, b) <= 31;
const isMeasured = ({ after }: Surroundings): boolean => BEFORE_MEASURE.test(after);

/** `4/17` is a date; `7/10`, `3/7`, `1/2` and `2/52` are a score, a duration or a fraction unless a cue says not. */
function isShortDate(value: string, around: Surroundings): boolean {
  const [a, b] = value.split('/').map(Number);
  const padded = /^0\d\/\d\d|\/0\d/.test(value);
  const cued = AFTER_DATE_CUE.test(around.before);
  if (!isDayAndMonth(a, b)) return a >= 1 && a <= 12 && b !== 52 && (padded || (cued && b > 60));
  if (padded || /^ ?(?:-|to) ?\d\d?\/(?:1[3-9]|2\d|3[01])\b/.test(around.after)) return true;
  if (/\/(?:1[3-9]|2\d|3[01]) ?(?:-|to) ?$/.test(around.before) && !AFTER_SCORE.test(around.before)) return true;
  if (isMeasured(around) || AFTER_SCORE.test(around.before)) return false;
  const isFraction = (a <= b && b <= 12 && b !== 9 && b !== 11) || b === 7 || b === 12;
  if (!isFraction) return cued || !BEFORE_SCORE.test(around.after);
  if (BEFORE_SCORE.test(around.after)) return false;
  return cued && !((b === 7 || b === 12) && /\b(?:last|next|after|seen|started|stopped)\s$/i.test(around.before));
}

function isFullDate(value: string, around: Surroundings): boolean {
  const [a, b, year] = value.split(/\D+/);
  if (!isDayAndMonth(Number(a), Number(b))) return false;
  return year.length === 4 || a.startsWith('0') || !AFTER_SCORE.test(around.before);
}

/** `may 5 mg` and `dec 20%` are no dates. */
function isNamedDate(value: string, around: Surroundings): boolean {
  if (/\d{4}|\d(?:st|nd|rd|th)/i.test(value)) return true;
  return !isMeasured(around) && !(/\bmay$/.test(value) && /^\s(?:be|have|not|need|also)\b/.test(around.after));
}

const MONTH_CUE = anyOf('in since until till from by during last next this early late mid of through around for');

const A_YEAR = new RegExp(YEAR);
const A_MONTH = wordEnding(MONTH);
const AN_ORDINAL = wordEnding('\\d(?:st|nd|rd|th)');

export const DATE_RULES: readonly PatternRule[] = [
  unlessTrend({
    type: 'DATE',
    pattern: exactCase(
      String.raw`${NUMBER_START}\d\d?(?:/\d\d?/|${DASH}\d\d?${DASH}|\.\d\d?\.)(?:${YEAR}|\d\d)${NUMBER_END}`,
    ),
    accepts: isFullDate,
  }),
  {
    type: 'DATE',
    needs: A_YEAR,
    pattern: exactCase(String.raw`(?<!\d)\d\d? ?[/\\ .-]\s{0,2}\d\d? ?[/\\ .-]\s{0,2}${YEAR}(?!\d)`),
    accepts: (value, around) => isFullDate(value, around) && !isMeasured(around),
  },
  {
    type: 'DATE',
    needs: A_YEAR,
    pattern: exactCase(
      String.raw`(?<!\d)${YEAR}(?:[/.]|${DASH})(?:1[0-2]|0?[1-9])(?:[/.]|${DASH})${DAY_NUMBER}(?:T[\d:.]{5,15}(?:Z|[+-]\d\d:\d\d)?)?(?!\d)`,
    ),
  },
  {
    type: 'DATE',
    needs: A_YEAR,
    pattern: exactCase(String.raw`${NUMBER_START}(?:1[0-2]|0?[1-9])[/-](?:19[2-9]|20[0-4])\d(?!\d)`),
    accepts: (value, around) => !value.endsWith('2000') || !isMeasured(around),
  },
  unlessTrend({
    type: 'DATE',
    needs: /\//,
    pattern: exactCase(String.raw`${NUMBER_START}(?<![A-Za-z])\d\d?/\d\d?${NUMBER_END}`),
    accepts: isShortDate,
  }),
  {
    type: 'DATE',
    needs: wordEnding('dob|d\\.o\\.b|born|birth|yob|dos|dated?'),
    pattern: anyCase(
      String.raw`\b(?:dob|d\.o\.b\.?|born(?: in| on)?|(?:date|year) of birth|yob|dos|dated?)[\s:]{1,4}(\d{8}|\d{6}|${YEAR}|\d\d?[-.]\d\d?)(?![\d/]|[.-]\d)`,
    ),
  },
  // 3 May 2021, the third of May, 03-MAY-21, 03MAY2021
  {
    type: 'DATE',
    needs: A_MONTH,
    pattern: anyCase(
      String.raw`${NUMBER_START}\b${DAYS}(?:${SPACE}(?:(?:day )?of${SPACE})?|[-/.])?${MONTH}(?![a-z])(?:\.?${THEN_YEAR}|[-/. ]?(?:${YEAR}|\d\d(?![:\d]| ?(?:y|mg|%)))${NUMBER_END})?`,
    ),
    accepts: isNamedDate,
  },
  {
    type: 'DATE',
    needs: A_MONTH,
    pattern: anyCase(String.raw`\b${SPELLED_DAY}${SPACE}(?:day )?of${SPACE}${MONTH}\b${THEN_YEAR}?`),
  },
  { type: 'DATE', needs: A_MONTH, pattern: exactCase(String.raw`\bFeb\b(?! (?:sz|seiz|ill|conv))`) },
  // May 3rd, 2021; May 2021; May-21
  {
    type: 'DATE',
    needs: A_MONTH,
    pattern: anyCase(
      String.raw`\b${MONTH}\.?(?:(?:${SPACE}(?:the )?|[-/])?${DAYS}(?![a-z\d]|\.\d)(?:${THEN_YEAR}|[-/]\d{2,4}\b)?|${SPACE}(?:the )?${SPELLED_DAY}\b${THEN_YEAR}?|${THEN_YEAR}|[-/]?${YEAR}\b|[-/]\d\d\b)`,
    ),
    accepts: (value, around) => isNamedDate(value, around) && !/^may\s+(?:first|second)$/.test(value),
  },
  { type: 'DATE', needs: A_MONTH, pattern: anyCase(String.raw`\b${anyOf(`${PLAIN_MONTHS} sept nov`)}\b`) },
  {
    type: 'DATE',
    needs: A_MONTH,
    pattern: anyCase(String.raw`\b${MONTH_CUE}(?:${SPACE}|-)(${MONTH})\b`),
    accepts: (value, { before, after }) =>
      /^may$/i.test(value)
        ? /\b(?:in|since|until|last|next|early|late|mid|of)\W+$/i.test(before) ||
          (value === 'May' && !/^ be\b/.test(after))
        : !/^(?:OCT|MAR|SEP|dec)$/.test(value) || /\b(?:since|until|last)\s+$/i.test(before),
  },
  {
    type: 'DATE',
    needs: AN_ORDINAL,
    pattern: anyCase(
      String.raw`\b(?:on|since|until|by|from|(?:mon|tues|wednes|thurs|fri|satur|sun)day,?)${SPACE}the${SPACE}(${ORDINAL})(?=\s{0,2}(?:[.,;:)]|$|(?:and|at|for|with|when|he|she|to|but|of (?:this|last|next))\b))`,
    ),
  },
  {
    type: 'DATE',
    needs:
      /mas|thanksg|easter|hallow|hanuk|passover|diwali|new|boxing|labou?r\b|memorial|independence|valentine|friday/i,
    pattern: anyCase(
      String.raw`\b${anyOf(`
        christmas(?:_(?:eve|day))? xmas thanksgiving easter(?:_(?:sunday|monday))? halloween hanukkah passover diwali
        new_year['’]?s(?:_(?:eve|day))? (?:boxing|labou?r|memorial|independence|valentine['’]?s)_day good_friday`)}\b(?! (?:disease|factor|tree))`,
    ),
  },
];
