import type { Place } from './rule';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const wordAmong = (...lists: string[]): RegExp => new RegExp(`(?<![a-z])(?:${lists.join('|')})(?![a-z])`, 'i');

const ROUTE_OR_SCHEDULE = anyOf(String.raw`
  p\.?o i\.?v iv[pf]b? i\.?m s[cq] s/c sub[-\s]?q subcut[a-z]* intra(?:venous|muscular|nasal|dermal)(?:ly)? orally by\smouth
  [btq]\.?i\.?d bd tds qds q\.?o?\.?d q\.?h\.?s q\.?\s?\d+(?:-\d+)?\s?h[a-z]* qam qpm p\.?r\.?n stat daily nightly weekly
  nocte mane bedtime twice bolus(?:es|ed)? drip`);
const GIVING = anyOf(`
  gives? given gave giving takes? taking administer(?:ed)? inject(?:ed|ions?)? infus(?:ed?|ing|ions?) instill?(?:ed)?
  prescribed? rx sig dos(?:es?|ed|age) titrated? medications? meds tabs? tablets? capsules? puffs? sprays? gtts? drops
  ointment syrup suspension elixir flush(?:ed)? vaccine`);
const DRUG = anyOf(`
  insulin lantus humalog novolog levemir glargine lispro aspart nph heparin botox pitocin saline ns lr d5w dextrose kcl
  vit(?:amin)? [a-z]{2,12}(?:cillin|mycin|micin|cycline|floxacin|azole|olol|pril|sartan|statin|caine|parin|azepam|azolam|isone|olone|pressin|prost|phine|semide)`);
const DOSE = String.raw`(?<=\d\s?)(?:mg|mcg|[µμ]g|meq|units?|drop)(?!\s?/\s?[dm]?l)`;

const MEDICATION = wordAmong(ROUTE_OR_SCHEDULE, GIVING, DRUG, DOSE);
const ORDER_FOLLOWS = new RegExp(String.raw`^[^,;\d]{0,24}?(?<![a-z])${ROUTE_OR_SCHEDULE}(?![a-z])`, 'i');
const ORDER_VERB = wordAmong(GIVING, anyOf('start(?:ed)? received'));

/** Whether the sentence speaks of giving a drug or a fluid. Both lists cover such text alone. */
export const isMedicationText = ({ before, after }: Place): boolean => MEDICATION.test(`${before} ${after}`);

const AMOUNT = String.raw`[\d.,]*\d`;
/** A test or a finding, and then nothing but linking words before its value. */
const MEASURED = new RegExp(
  String.raw`(?<![a-z])${anyOf(`
    levels? values? results? troughs? peak titers? titres? serum plasma volumes? weigh(?:s|ed|t|ing)? measur(?:es|ed|ing)
    output residual ebl loss hb hgb ha?emoglobin cr creat(?:inine)? bun urea glucose bili(?:rubin)? protein albumin crp
    na k ca mg phos sodium potassium calcium magnesium phosphorus lactate cholesterol alt ast alp ggt sgot sgpt ldh c?p?k
    phosphatase amylase lipase tsh hcg rf ige igg igm ferritin troponin psa`)}` +
    String.raw`(?:[\s:=<>~(]|\b(?:is|was|of|at|to|now|from|up|down|rose|fell|elevated|low|high|less|greater|than)\b){0,12}(?:${AMOUNT}\s?(?:[-–]|to)\s?)?(?:${AMOUNT}\s?)?$`,
  'i',
);
const PER_BODY_FLUID = /^\s?(?:%|(?:\/|per\s)\s?(?:dl|l|100\s?ml|24\s?h[a-z]*|g|mmol|(?:deci)?lit(?:er|re))(?![a-z]))/i;
const PER_MILLILITER = /^\s?(?:\/|per\s)\s?(?:ml|cc|millilit)/i;

/** Whether an amount is a result or a finding, and not a dose. `after` starts where the amount's unit ends. */
export function isMeasurement({ before, after }: Pick<Place, 'before' | 'after'>): boolean {
  if (PER_BODY_FLUID.test(after)) return true;
  // Potassium is both measured and given.
  if (MEASURED.test(before)) return !ORDER_FOLLOWS.test(after) && !ORDER_VERB.test(before.split(/[,;]/).at(-1) ?? '');
  return PER_MILLILITER.test(after) && !MEDICATION.test(`${before} ${after}`);
}

const NUMBER_BEFORE = /(?:(?<![\p{L}\d])\d[\d.,]*k?(?<![.,])|\b(?:one|two|three|four|five|six|ten|million))[\s-]?$/iu;
const DOSE_BEFORE = /\d\s?(?:mg|mcg|[µμ]g|g|ml|units?|sprays?|puffs?)\s$/i;

export const followsNumber = ({ before }: Place): boolean => NUMBER_BEFORE.test(before);
export const followsDose = ({ before }: Place): boolean => DOSE_BEFORE.test(before);
export const followsDrops = ({ before }: Place): boolean =>
  /(?:drops?|gtts?|ointment)\.?\s(?:(?:in|to)\s)?$/i.test(before);

export const isLikely = (place: Place): boolean => place.likelihood() >= 0.5;
export const isLikelyInMedicationText = (place: Place): boolean => isMedicationText(place) && isLikely(place);
