import { followsNumber, isLikelyInMedicationText, isMeasurement, isMedicationText } from './medication-text';
import { spelled, WARNING_LISTS, type Meaning, type Place, type WarningRule } from './rule';

const DOSE_UNIT = String.raw`mg|mcg|[µμu]g|(?:milli|micro)grams?|meq|units?|i?u`;
/** These measure specimens and fluid losses as often as doses. */
const SHARED_UNIT = String.raw`g|gm|grams?|ml|cc|mmol|tabs?|tablets?|tsp`;
/** What may stand between a number and its unit: the rest of `1.0-2.0 mg` or `5.0/325 mg`. */
const UNIT_AFTER = new RegExp(
  String.raw`^(?:\s?(?:[-–/]|to|or)\s?[\d.]*\d)?[\s-]{0,2}(?:(${DOSE_UNIT})|${SHARED_UNIT})(?![\p{L}\d&]|/[aeos]\b)`,
  'iu',
);

function isDose(place: Place): boolean {
  const unit = UNIT_AFTER.exec(place.after);
  // In a row of results, such as `Phos 3.0 Mg 2.1`, what looks like a unit is the next test.
  if (!unit || /^\s(?:Mg|U)[\s:]+\d+\.\d/.test(place.after)) return false;
  const around = { ...place, after: place.after.slice(unit[0].length) };
  return !isMeasurement(around) && (unit[1] !== undefined || isMedicationText(around));
}

/** `U/S`, `U wave` and `U-100` are other things; `U/hr` is a rate. */
const OTHER_U =
  /^(?:\/(?!\s?(?:\d|h|hrs?|hour|kg|min|d|day|dose|ml|cc|wk|week|m2)\b)|-\w|[\s-]?(?:waves?|shaped|turn|stitch|suture))/i;

function isUnitOfDose(place: Place): boolean {
  if (OTHER_U.test(place.after) || isMeasurement(place)) return false;
  // British results list urea as U: `K 4.1 U 5.6`.
  if (/^[\s:]+\d/.test(place.after) && !isMedicationText(place)) return false;
  return followsNumber(place) || /^\/(?:h|kg|min)/i.test(place.after);
}

const counted = (name: string, { before }: Place): Meaning[] => [
  { write: /(?:(?<![\d.,])1|\bone)[\s-]?$/i.test(before) ? name : `${name}s`, sense: /unit/ },
];

function withoutTrailingZero({ written }: Place): Meaning[] {
  const plain = { write: written.replace(/\.?0+$/, '') };
  // Much of the world writes a thousand as 1.000.
  return /^[1-9]\d{0,2}\.\d{3}$/.test(written) ? [plain, { write: written.replace('.', ',') }] : [plain];
}

const withoutPoint = ({ written }: Place): string =>
  `${written.replace(/[.,]/g, '').replace(/^0+(?=\d)/, '')} if the decimal point is missed`;

function isMorphineOrMagnesium(place: Place): boolean {
  const { written, before, after } = place;
  if (/^[\s-]?(?:contin|ir)\b/i.test(after) || /\d\s?$/.test(before)) return false;
  if (/\b(?:for|with|her|his|has|(?:history|hx)\sof|h\/o|relapsing|remitting|progressive)\s$/i.test(before))
    return false;
  const hasDose =
    /^\s(?:(?:iv|im|po)\s)?[\d.]+(?:\s?(?:-|to)\s?[\d.]+)?\s?(?:mg|g|gm|grams?|meq)\b|^\s(?:drip|gtt|pca)\b/i.test(
      after,
    ) || /\d\s?(?:mg|g|gm|grams?)\s(?:of\s|iv\s)?$/i.test(before);
  return hasDose || (written === 'MS' && isLikelyInMedicationText(place));
}

const MORPHINE = { write: 'morphine sulfate', sense: /morphine/ };
const MAGNESIUM = { write: 'magnesium sulfate', sense: /magnesium/ };

/** The Joint Commission's "Do Not Use" list. ISMP lists most of it too. */
export const JOINT_COMMISSION_RULES: readonly WarningRule[] = [
  {
    id: 'unit',
    lists: WARNING_LISTS,
    pattern: spelled('[Uu]'),
    misreadAs: '0, 4 or cc',
    meanings: (place) => counted('unit', place),
    applies: isUnitOfDose,
  },
  {
    id: 'international-unit',
    lists: WARNING_LISTS,
    pattern: spelled(String.raw`iu|i\.u\.?`, 'i'),
    misreadAs: 'IV or 10',
    meanings: (place) => counted('international unit', place),
    applies: isUnitOfDose,
  },
  {
    id: 'daily',
    lists: WARNING_LISTS,
    pattern: spelled(String.raw`qd|q\.d\.?`, 'i'),
    misreadAs: 'QOD (every other day) or QID (four times a day)',
    meanings: [{ write: 'daily', sense: /daily|day/ }],
  },
  {
    id: 'every-other-day',
    lists: WARNING_LISTS,
    pattern: spelled(String.raw`qod|q\.o\.d\.?`, 'i'),
    misreadAs: 'QD (daily) or QID (four times a day)',
    meanings: [{ write: 'every other day', sense: /day/ }],
  },
  {
    id: 'trailing-zero',
    lists: WARNING_LISTS,
    pattern: /(?<![\d.]|\d,)\d{1,7}(?:,\d{3}){0,2}\.\d{0,4}0(?!\d|\.\d)/g,
    misreadAs: withoutPoint,
    meanings: withoutTrailingZero,
    verbatim: true,
    applies: isDose,
  },
  {
    id: 'leading-zero',
    lists: WARNING_LISTS,
    // A stop that touches the word before it may end a sentence, and a zero there would change the dose.
    pattern: /(?<![\p{L}\d.)\]%])\.\d{1,5}(?!\d|\.\d)/gu,
    misreadAs: withoutPoint,
    meanings: ({ written }) => [{ write: `0${written}`.replace(/\.?0+$/, '') }],
    verbatim: true,
    applies: isDose,
  },
  {
    id: 'morphine-or-magnesium',
    lists: ['jointCommission'],
    pattern: spelled('MS|ms'),
    misreadAs: 'either morphine sulfate or magnesium sulfate',
    meanings: [MORPHINE, MAGNESIUM],
    applies: isMorphineOrMagnesium,
  },
  {
    id: 'morphine-sulfate',
    lists: ['jointCommission'],
    pattern: spelled('ms[o0][4₄]', 'i'),
    misreadAs: 'magnesium sulfate (MgSO4)',
    meanings: [MORPHINE],
  },
  {
    id: 'magnesium-sulfate',
    lists: ['jointCommission'],
    pattern: spelled('mgs[o0][4₄]', 'i'),
    misreadAs: 'morphine sulfate (MSO4)',
    meanings: [MAGNESIUM],
  },
];
