import {
  followsDose,
  followsDrops,
  followsNumber,
  isLikely,
  isLikelyInMedicationText,
  isMeasurement,
  isMedicationText,
} from './medication-text';
import { spelled, type Meaning, type Place, type WarningRule } from './rule';

/** In `2 DROPS AS NEEDED` and `5 MG IN THE MORNING`, the capitals are only shouting. */
const isPlainWord = ({ written, after }: Place): boolean =>
  /^(?:AS|IN|AD)$/.test(written) &&
  /^\s+(?:\d+\s?(?:ML|CC|m[lL]|cc)\b|(?!(?:[BTQ]ID|PRN|Q[A-Z]*|X|DAILY|ONCE|NOW)\b)[A-Z]+\b|needed|directed|lib)/.test(
    after,
  );

const isSiteOfDrops = (place: Place): boolean =>
  !isPlainWord(place) && (followsDrops(place) || isLikelyInMedicationText(place));
const isDoseUnit = (place: Place): boolean => followsNumber(place) && !isMeasurement(place);

const SIDES = { D: 'right', S: 'left', U: 'each' };
const sided = (organ: string, { written }: Place): Meaning[] => [
  {
    write: `${SIDES[written.replaceAll('.', '')[1].toUpperCase() as keyof typeof SIDES]} ${organ}`,
    sense: new RegExp(organ),
  },
];

function dischargeOrDiscontinue({ written }: Place): Meaning[] {
  const ending = /ing$/i.test(written) ? 'ing' : /.d$/i.test(written) ? 'ed' : 'e';
  return ['discharg', 'discontinu'].map((stem) => ({ write: stem + ending, sense: new RegExp(stem) }));
}

const hourOf = ({ written }: Place): string => written.replace(/\D/g, '');

const RULES: readonly Omit<WarningRule, 'lists'>[] = [
  {
    id: 'microgram',
    pattern: spelled('[µμ]g'),
    misreadAs: 'mg',
    meanings: [{ write: 'mcg', sense: /microgram/ }],
    verbatim: true,
    applies: isDoseUnit,
  },
  {
    id: 'cubic-centimeter',
    pattern: spelled("cc(?:['’]?s)?", 'i'),
    misreadAs: 'U (units)',
    meanings: [{ write: 'mL', sense: /cubic|millilit/ }],
    verbatim: true,
    applies: (place) => isDoseUnit(place) && isMedicationText(place),
  },
  {
    id: 'ear',
    pattern: spelled(String.raw`A[DSU]|[Aa]\.[DSUdsu]\.?`),
    misreadAs: 'OD, OS or OU (the eyes)',
    meanings: (place) => sided('ear', place),
    applies: isSiteOfDrops,
  },
  {
    id: 'eye',
    pattern: spelled(String.raw`o[su](?!-[a-z])|o\.[su]\.?`, 'i'),
    misreadAs: 'AS or AU (the ears)',
    meanings: (place) => sided('eye', place),
    applies: (place) => !/\bper\s$/i.test(place.before) && isSiteOfDrops(place),
  },
  {
    id: 'right-eye-or-daily',
    pattern: spelled(String.raw`(?<!q\.\s?)(?:od|o\.d\.?)`, 'i'),
    misreadAs: 'right eye, once daily or AD (right ear)',
    meanings: [
      { write: 'daily', sense: /daily|day/ },
      { write: 'right eye', sense: /eye/ },
    ],
    applies: isSiteOfDrops,
  },
  {
    id: 'bedtime',
    pattern: spelled('BT'),
    misreadAs: 'BID (twice a day)',
    meanings: [{ write: 'bedtime', sense: /bedtime/ }],
    applies: (place) =>
      isMedicationText(place) && (/\bat\s$/i.test(place.before) || followsDose(place) || isLikely(place)),
  },
  {
    id: 'discharge-or-discontinue',
    pattern: spelled("(?<!/)d/c(?:['’]?(?:e?d|ing))?(?!/)", 'i'),
    misreadAs: 'either discharge or discontinue',
    meanings: dischargeOrDiscontinue,
    // Discharge from a wound is neither.
    applies: (place) =>
      !/\b(?:no|vaginal|vag|pv|nasal|ear|eye|nipple|penile|urethral|wound|purulent|yellow|green|white|clear|bloody)\s$/i.test(
        place.before,
      ) &&
      (isMedicationText(place) || isLikely(place)),
  },
  {
    id: 'injection',
    pattern: spelled('IJ'),
    misreadAs: 'IV or intrajugular',
    meanings: [{ write: 'injection', sense: /injection/ }],
    applies: (place) => followsDose(place) || isLikelyInMedicationText(place),
  },
  {
    id: 'intranasal',
    pattern: spelled('IN'),
    misreadAs: 'IM or IV',
    meanings: [{ write: 'intranasal', sense: /nasal/ }],
    applies: (place) =>
      !isPlainWord(place) && (followsDose(place) || (!/^\s\w/.test(place.after) && isLikelyInMedicationText(place))),
  },
  {
    id: 'bedtime-or-half-strength',
    pattern: spelled(String.raw`(?<!q\.?\s?|(?:last|\d\d)\s)(?:hs|h\.s\.?)(?![\s-]?(?:crp|trop|c?tn))`, 'i'),
    misreadAs: 'either bedtime or half-strength',
    meanings: ({ before }) => [
      {
        write: /\b(?:at|before|every)\s$|@\s?$/i.test(before) ? 'bedtime' : 'at bedtime',
        sense: /bedtime|night|sleep/,
      },
      { write: 'half-strength', sense: /half/ },
    ],
    applies: (place) => followsDose(place) || isLikelyInMedicationText(place),
  },
  {
    id: 'orange-juice',
    pattern: spelled('OJ'),
    misreadAs: 'OD or OS (the eyes)',
    meanings: [{ write: 'orange juice', sense: /juice/ }],
    applies: (place) => isMedicationText(place) || isLikely(place),
  },
  {
    id: 'by-mouth',
    pattern: spelled(String.raw`(?<!(?:nil|nothing|non|bleeding|blood)\s)per\sos`, 'i'),
    misreadAs: 'OS (left eye)',
    meanings: [{ write: 'by mouth', sense: /mouth|oral/ }],
    applies: isMedicationText,
  },
  {
    id: 'nightly-at-bedtime',
    pattern: spelled(String.raw`q\.?\s?(?:hs|h\.s\.?)`, 'i'),
    misreadAs: 'qhr (every hour)',
    meanings: [{ write: 'nightly at bedtime', sense: /bedtime|night/ }],
  },
  {
    id: 'nightly',
    pattern: spelled(String.raw`qn|q\.n\.?`, 'i'),
    misreadAs: 'qh (every hour)',
    meanings: [{ write: 'nightly', sense: /night/ }],
    applies: isMedicationText,
  },
  {
    id: 'every-one-day',
    pattern: spelled('q1d', 'i'),
    misreadAs: 'QID (four times a day)',
    meanings: [{ write: 'daily', sense: /daily|day/ }],
  },
  {
    id: 'daily-at-hour',
    pattern: spelled(String.raw`q\s?(?:1[0-2]|[1-9])\s?[ap]m`, 'i'),
    misreadAs: (place) => (hourOf(place) === '1' ? 'every hour' : `every ${hourOf(place)} hours`),
    meanings: (place) => [{ write: `daily at ${hourOf(place)} ${place.written.slice(-2).toUpperCase()}` }],
  },
  {
    id: 'subcutaneous',
    pattern: spelled(String.raw`s[cq]|s\.[cq]\.?|sub[\s-]?q`, 'i'),
    misreadAs: ({ written }) => (/c/i.test(written) ? 'SL (sublingual)' : '"5 every", or the q as "every"'),
    meanings: [{ write: 'subcut', sense: /subcut/ }],
    applies: (place) =>
      !/^\.?\s(?:tissue|fat|emphysema|air|layer|nodule|cm|m\b|ft|joint|disease)/i.test(place.after) &&
      (followsDose(place) || isLikelyInMedicationText(place)),
  },
  {
    id: 'sliding-scale-or-half',
    pattern: spelled('ss|SS'),
    misreadAs: '55',
    meanings: [
      { write: 'sliding scale', sense: /sliding/ },
      { write: 'one-half', sense: /half/ },
    ],
    applies: (place) =>
      /(?:insulin|tabs?|gr)\s(?:per\s|on\s)?$/i.test(place.before) ||
      /^\s(?:insulin|tab)/i.test(place.after) ||
      isLikelyInMedicationText(place),
  },
  {
    id: 'three-times-weekly',
    pattern: spelled(String.raw`tiw|t\.i\.w\.?`, 'i'),
    misreadAs: 'three times a day or twice a week',
    meanings: [{ write: '3 times weekly', sense: /week/ }],
  },
];

/** Part of the list of error-prone abbreviations of the Institute for Safe Medication Practices. */
export const ISMP_RULES: readonly WarningRule[] = RULES.map((rule) => ({ ...rule, lists: ['ismp'] }));
