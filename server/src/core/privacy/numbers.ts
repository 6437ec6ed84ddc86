import {
  anyCase,
  anyOf,
  DASH,
  exactCase,
  FOUR_DIGITS,
  SPACE,
  wordEnding,
  type PatternRule,
  type Surroundings,
} from './patterns';
import { unlessTrend } from './trends';

/** Labels that are followed by an identifier, with or without the word "number". */
const LABEL = anyOf(String.raw`
  mrn mr# urn nhs chi nino ssn ss# id identifier acct account policy member(?:ship)? subscriber medicare medicaid mbi
  hicn insurance npi dea gmc nmc licen[cs]e lic c?dl passport serial s/n sn udi imei vin plates? reg registration
  accession csn fin claim ref reference barcode badge (?<!a_)lot medical_record medrec last_(?:4|four) social_security national_insurance`);

/** These label an identifier only before "number", "#" or a colon. */
const WEAK_LABEL = anyOf(`
  record rec chart hospital hosp unit patient pt case file encounter visit group plan health certificate cert device
  specimen sample order auth authori[sz]ation confirmation tracking rx prescription study subject participant tag card
  employee student prison donation run inmate booking incident report job doc document mr ss ni emr ehr ins
  lab batch interpreter`);
const NUMBER_WORD = String.raw`(?:number|num|nbr|no|code|id)\b\.?|#`;
const LINK = String.raw`(?:[\s.:=(#-]{1,4}(?:${NUMBER_WORD}|(?:is|was|of|ending|ends|in|last (?:4|four))\b)){0,4}[\s.:=(#-]{0,6}`;
/** Groups of letters and digits. After a space a group must look like more of the same. */
const CODE = String.raw`#?\s?(?:[a-z]{1,4} (?=\d\d)|(?!to|in|of|is|on|at|as|or)[a-z]{2} (?=[a-z]{1,3}\d\d))?[a-z\d]{1,30}(?:(?:${DASH}|[/._])[a-z\d]{1,20}){0,6}(?:(?: |\r?\n(?!\d+[.)] ))(?:\d{2,6}[a-z]{0,3}\b(?![/:%-]|\.\d| ?(?:y|mg))|[a-d]\b(?![ /]?\w))){0,4}`;

const UNIT =
  /^\s?(?:%|\/|units?|iu|u|miu|mg|mcg|ng|pg|ml|cc|copies|cells|cfu|col|per|k|kcal|steps|cgy|rads?|g|mm|ms)(?![a-z])/i;
const LAB_TEST = new RegExp(
  String.raw`\b${anyOf(`
    platelets? plts? wbc rbc count counts load vl hcg bhcg ck cpk ferritin bnp probnp afp ldh lipase amylase dimer titer
    titre anc rna dna pcr level troponin ast alt cells leukocytes snomed cpt loinc icd hcpcs ndc`)}\b[^\n;]{0,20}$|\b(?:cpt|snomed|loinc)\b|[$£€<>]\s?$`,
  'i',
);

/** Codes of medicine that look like record numbers: variants, trials, drugs in development, billing. */
const CLINICAL_CODE =
  /^(?:rs\d+|nct\d+|[acgt]\d{3,5}[acgt]|[a-z]\d{4}|(?:icd|cpt|covid|sars)\W?\d.*|(?:q|x|bp|plt|wbc)\d+)$/i;

/** Unlike a dose, a range or a ratio */
const UNEXPLAINED_GROUPS = new RegExp(
  anyOf(String.raw`
    \d{5} ^[a-z]{1,5}-[a-z]?\d{4} ^[a-z]{1,5}\d{0,3}[-/]\d+[-/]\d{3} ^\d{2,3}-0\d{3}$ ^\d+-(?:\d+-)?0[1-9]\d*(?:-\d+)+$
    ^\d+-\d+-(?:0[1-9]\d*|\d{4})$ ^\d[a-z]{2}\d-[a-z]{2}\d-`),
  'i',
);

const digitCount = (value: string): number => value.replace(/\D/g, '').length;
const isMeasurement = ({ before, after }: Surroundings): boolean => UNIT.test(after) || LAB_TEST.test(before);

function isLabelledCode(value: string, { after }: Surroundings): boolean {
  const digits = digitCount(value);
  if (UNIT.test(after) || /^\d+(?:\.\d+)?(?:mg|mcg|ml|mm|cm|g|iu|u)\b|^\d+\.\d\d?$|^\d+\/\d+$/i.test(value))
    return false;
  return digits >= 3 || (digits >= 1 && /^(?:[A-Z]{2} )?[A-Z\d-]{6,}$/.test(value));
}

export const LABELLED_NUMBER_RULES: readonly PatternRule[] = [
  {
    type: 'ID',
    pattern: anyCase(String.raw`(?<![\w/])${LABEL}(?![a-z])${LINK}(?!(?:is|was|of|in|on|at|to|for|and|no) )(${CODE})`),
    accepts: isLabelledCode,
  },
  {
    type: 'ID',
    pattern: anyCase(String.raw`\b${WEAK_LABEL}\.?\s?(?:${NUMBER_WORD}|:(?=\s?\S{0,8}\d{4}))${LINK}(${CODE})`),
    accepts: isLabelledCode,
  },
  {
    type: 'ID',
    needs: wordEnding('number|subject|participant|tag'),
    pattern: anyCase(String.raw`\b(?:number|subject|participant|tag)\b${LINK}(${CODE})`),
    accepts: (value, around) => digitCount(value) >= 4 && isLabelledCode(value, around),
  },
];

export const BARE_NUMBER_RULES: readonly PatternRule[] = [
  // Social security and national insurance numbers
  {
    type: 'ID',
    needs: FOUR_DIGITS,
    pattern: anyCase(String.raw`(?<![\w-])(?:[\dx*]{3}${DASH}[\dx*]{2}${DASH}|\d{3} \d\d )\d{4}(?!\d)`),
  },
  { type: 'ID', pattern: anyCase(String.raw`\b[a-z]{2}(?:${SPACE}\d\d){3} [a-d]\b`) },
  // A British number plate
  {
    type: 'ID',
    needs: /[A-Z]{2}\d\d/,
    pattern: exactCase(String.raw`\b(?!BP|HR|RR|CD|CA)[A-Z]{2}[0-27][0-9] [A-Z]{3}\b|\b[A-Z]{2}\d\d [A-Z]{3}(?=[.,)])`),
  },
  // Groups of letters and digits, one of them long or padded
  unlessTrend({
    type: 'ID',
    needs: /\d{4}|^0\d|\d[a-z]{2}\d|^[a-z]\d\d$/i,
    pattern: anyCase(String.raw`(?<![\w/.-])[a-z\d]{1,12}(?:[-/][a-z\d]{1,12}){1,5}(?![\w/-]|[.,]\d)`),
    accepts: (value, around) =>
      digitCount(value) >= 4 &&
      UNEXPLAINED_GROUPS.test(value) &&
      !CLINICAL_CODE.test(value) &&
      !/00(?!\d)/.test(value) &&
      !isMeasurement(around),
  }),
  // Capitals run together with four digits
  {
    type: 'ID',
    needs: /[A-Z]\d{4}/,
    pattern: exactCase(String.raw`\b(?:[A-Z]{3,6}\d{4}[A-Z]{0,3}|[A-Z]{1,2}\d{4}[A-Z]{2,3})\b`),
    accepts: (value, around) =>
      !/00|(?:MG|ML|IU|CC)$/.test(value) && !isMeasurement({ ...around, before: value.replace(/\d.*/, '') }),
  },
  // After a number sign; a size has fewer digits.
  {
    type: 'ID',
    needs: FOUR_DIGITS,
    pattern: anyCase(String.raw`(?:#|\bno\.) ?(\d{4,12})(?![\w/-]|[.,]\d)`),
    accepts: (value, around) =>
      !value.endsWith('00') && !/\bmodel\b.{0,8}$/i.test(around.before) && !isMeasurement(around),
  },
  // A long number or code that nothing explains
  unlessTrend({
    type: 'ID',
    pattern: anyCase(
      String.raw`(?<![\w/-]|\d[.,])(?=[a-z-]{0,12}\d)[a-z\d]{1,64}(?:${DASH}[a-z\d]{1,20}){0,6}(?![a-z\d]|[.,/]\d)`,
    ),
    accepts(value, around) {
      if (value.length < 5 || CLINICAL_CODE.test(value)) return false;
      if (digitCount(value) < 5) return /^(?:[A-Z]{2,4}-\d{4}|\d[A-Z]{3}\d{3})$/.test(value) && !value.endsWith('00');
      if (/^\d+$/.test(value)) return value.length >= 8 || (!value.endsWith('00') && !isMeasurement(around));
      if (/^\d{1,6}-\d{1,6}$/.test(value))
        return /\d{5}/.test(value) && !value.endsWith('00') && !isMeasurement(around);
      if (/^[\d-]+$/.test(value)) return digitCount(value) >= 8 && !/^(?:\d{1,2}-|\d{2,3}0-)+\d{1,4}$/.test(value);
      if (/^[\dx-]+-?[a-z]{1,7}$/i.test(value) && !/\d{6}/.test(value)) return false;
      return /\d{4}/.test(value) || /^[A-Z\d]{10,}$/.test(value);
    },
  }),
];
