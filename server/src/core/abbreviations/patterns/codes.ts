import { perWord, wordList, type Word } from '../../text/words';
import type { Cursor, Rule, RuleReading } from '../mention';
import {
  counted,
  here,
  isGlued,
  isNear,
  isNumberAt,
  LIKELY,
  POSSIBLE,
  reading,
  SURE,
  textAt,
  timeUnitOf,
  wordAt,
} from './cursor';

/** Reads one token that is spelled by a pattern, given the pattern's groups. */
type Reader = (groups: readonly string[], cursor: Cursor) => RuleReading | undefined;

const SPINE: Record<string, readonly [name: string, count: number]> = {
  c: ['cervical', 8],
  t: ['thoracic', 12],
  l: ['lumbar', 5],
  s: ['sacral', 5],
};
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const DAYS_SINCE: Record<string, string> = {
  pod: 'postoperative day',
  ppd: 'postpartum day',
  pnd: 'postnatal day',
  hd: 'hospital day',
  dol: 'day of life',
};

function every([amount, written]: readonly string[], cursor: Cursor): RuleReading | undefined {
  const unit = timeUnitOf(written);
  if (unit) return reading(`every ${counted(amount, unit)}`, 'adv');
  if (written !== '') return undefined;
  const unitFollows = timeUnitOf(textAt(cursor, 1)) || (textAt(cursor, 1) === '-' && isNumberAt(cursor, 2));
  if (unitFollows) return reading(`every ${amount}`, 'prep');
  return /^(?:[123468]|12|24)$/.test(amount) ? reading(`every ${counted(amount, 'hour')}`, 'adv', LIKELY) : undefined;
}

function times([amount]: readonly string[], cursor: Cursor): RuleReading {
  const followsSize =
    isNumberAt(cursor, /^(?:["']|[cm]m)$/.test(textAt(cursor, -1)) ? -2 : -1) || /^x\d/.test(textAt(cursor, -1));
  if (followsSize && (isGlued(cursor, 0) || /^(?:[cm]m|x\d.*)$/.test(textAt(cursor, 1))))
    return reading(`by ${amount}`, 'prep', LIKELY);
  const unitAt = textAt(cursor, 1) === '-' ? 3 : 1;
  return timeUnitOf(textAt(cursor, unitAt)) ? reading(`for ${amount}`, 'prep') : reading(`times ${amount}`, 'adv');
}

function vertebra([letter, number]: readonly string[]): RuleReading | undefined {
  const [region, count] = SPINE[letter];
  return Number(number) >= 1 && Number(number) <= count
    ? reading(`${ORDINALS[Number(number) - 1]} ${region} vertebra`, 'noun', LIKELY)
    : undefined;
}

const isParity = (word: Word | undefined): boolean => /^(?:g\d\d?|p\d{1,4})$/.test(word?.lower ?? '');

function gravidaOrPara([letter, n]: readonly string[], cursor: Cursor): RuleReading | undefined {
  if (!isNear(cursor, isParity, 2, 2)) return undefined;
  const isPubertalStage = isNear(cursor, (word) => word?.lower === 'tanner', 4, 0);
  return reading(`${letter === 'g' ? 'gravida' : 'para'} ${n}`, 'noun', isPubertalStage ? POSSIBLE : SURE);
}

/** Only in an unbroken `G2 P1 A0 L1`: elsewhere A2 is a heart sound or a class of diabetes, and L5 a vertebra. */
function abortusOrLiving([letters, n]: readonly string[], cursor: Cursor): RuleReading | undefined {
  const before = [-4, -3, -2, -1].map((offset) => textAt(cursor, offset)).join(' ');
  if (!/\bg\d\d? ?p\d(?: ?(?:ab?|l)\d)*$/.test(before) || /^(?:[-/]|gdm)$/.test(textAt(cursor, 1))) return undefined;
  const isLiving = letters === 'l';
  // No more are living than were born, twins aside.
  if (isLiving && Number(n) > Number(/p(\d)/.exec(before)?.[1])) return undefined;
  return reading(`${isLiving ? 'living' : 'abortus'} ${n}`, 'noun');
}

const leadsTime = wordList('at @ by around about until till from since');

/** `11 pm` is in the evening, though `2 pm` is in the afternoon. */
function clockTime([half]: readonly string[], cursor: Cursor): RuleReading | undefined {
  const hour = Number(/^(0?[1-9]|1[0-2])(?:[:.]?[0-5]\d)?$/.exec(textAt(cursor, -1))?.[1]);
  // `Seroquel 100 am 200 pm` gives doses.
  const mayBeDose = /^\d{3,4}$/.test(textAt(cursor, -1)) && !isGlued(cursor, 0) && !leadsTime(wordAt(cursor, -2));
  if (!hour || mayBeDose) return undefined;
  if (half === 'a') return hour === 12 ? reading('after midnight', 'adv', LIKELY) : reading('in the morning', 'adv');
  return reading(hour >= 6 && hour < 12 ? 'in the evening' : 'in the afternoon', 'adv');
}

const CODES: readonly (readonly [RegExp, Reader])[] = [
  [/^q\.?(\d{1,2}(?:-\d{1,2})?)\.?([a-z]*)\.?$/, every],
  [/^x(\d{1,3}(?:\.\d)?)$/, times],
  [
    /^(?:a|aa|)ox([1-4])$/,
    ([n], { tokens, at }) =>
      reading(`${/^a/.test(tokens[at].word.lower) ? 'alert and ' : ''}oriented times ${n}`, 'adj'),
  ],
  [
    /^g(\d\d?)p(\d{1,4})(?:ab?(\d))?$/,
    ([g, p, a]) => reading(`gravida ${g} para ${p}${a ? ` abortus ${a}` : ''}`, 'noun'),
  ],
  [/^([gp])(\d{1,4})$/, gravidaOrPara],
  [/^(ab?|l)(\d)$/, abortusOrLiving],
  [
    /^(pod|ppd|pnd|hd|dol)(\d{1,2})$/,
    ([since, n]) => reading(`${DAYS_SINCE[since]} ${n}`, 'noun', since === 'pod' || since === 'dol' ? SURE : LIKELY),
  ],
  [
    /^t([0-4x][a-d]?)n([0-3x][a-c]?)(?:m([01x][a-c]?))?$/,
    ([t, n, m]) => reading(`tumor ${t}, nodes ${n}${m ? `, metastasis ${m}` : ''}`, 'noun', LIKELY),
  ],
  [/^([ap])\.?m\.?$/, clockTime],
  [/^yo([mf])$/, ([sex]) => reading(`year-old ${sex === 'm' ? 'male' : 'female'}`, 'noun')],
];

/** Tried only for a spelling that has no card, since cards tell a level from a stage, a sequence or a lab test. */
const FALLBACK_CODES: typeof CODES = [[/^([ctls])([1-9]|1[0-2])$/, vertebra]];

function codeRule(codes: typeof CODES): Rule {
  const matchOf = perWord(({ lower }) => {
    const code = codes.find(([pattern]) => pattern.test(lower));
    return code ? { read: code[1], groups: code[0].exec(lower)?.slice(1) ?? [] } : null;
  });
  return (cursor) => {
    const match = matchOf(cursor.tokens[cursor.at].word);
    const found = match?.read(match.groups, cursor);
    return found && here(cursor, found);
  };
}

/** Letters that carry a variable number: `q6h`, `x3`, `G2P1`, `POD4`, `T2N0M0`. */
export const readCode = codeRule(CODES);
export const readFallbackCode = codeRule(FALLBACK_CODES);

/** `L4-L5`, `C5-6`, `L5/S1`: a disc, a joint or two vertebrae, and no phrase for it suits every sentence. */
export const readLevelRange: Rule = (cursor) => {
  const joint = textAt(cursor, 1);
  if ((joint !== '-' && joint !== '/') || !isGlued(cursor, 1) || !isGlued(cursor, 2)) return undefined;
  const [, upper, from, lower, to] =
    /^([ctls])(\d\d?)-([ctls])?(\d\d?)$/.exec(`${textAt(cursor, 0)}-${textAt(cursor, 2)}`) ?? [];
  const levels = upper ? [vertebra([upper, from]), vertebra([lower ?? upper, to])] : [];
  if (!levels[0] || !levels[1] || (upper === 's' && lower === 's')) return undefined;
  // `T1/T2`, `T3/T4` and `C3/C4` are more often images, hormones and complement.
  if (joint === '/' && upper === lower && upper !== 'l' && Number(to) <= 4) return undefined;
  return { last: cursor.at + 2, readings: [reading(`${levels[0].text} to ${levels[1].text}`, 'noun', 0.9)] };
};
