import { wordList } from '../../text/words';
import type { Cursor, Rule, RuleMatch } from '../mention';
import { counted, here, isGlued, isNear, isNumberAt, LIKELY, POSSIBLE, reading, SURE, textAt, wordAt } from './cursor';

const PERIODS: Record<string, string> = { 7: 'day', 12: 'month', 24: 'hour', 40: 'week', 52: 'week' };

const leadsDuration = wordList(
  'for x in last past over within after every next further another about approx ~ review f/u',
);
const followsDuration = wordList('ago history hx h/o duration course time later old prior post');
const isComplaint = wordList(`
  cough fever fevers pain rash vomiting diarrhoea diarrhea headache headaches sob unwell symptoms sx sore throat dysuria
  swelling nausea d&v lethargy coryza wheeze itch dizziness constipation bleeding ache cold temp hx pc`);
const leadsDate = wordList('on since from until till dated date dob seen admitted of by');
const isPregnancy = wordList('pregnant pregnancy gestation born at k');
/** Things that are graded or counted out of a total. */
const isGraded = wordList(`
  pulse pulses reflexes dtr dtrs strength murmur bottles cultures cx bcx sets nodes vision va acuity score doses dose
  grade positive criteria pupils`);
const isCatheter = wordList('foley catheter cath sheath tube drain ng ngt pigtail stent fever temp t tmax temperature');

/** British shorthand for a time: `3/7` is three days, `2/52` two weeks. The same digits are often a date or a score. */
function readPeriod(cursor: Cursor, amount: string, denominator: string): RuleMatch | undefined {
  const unit = PERIODS[denominator];
  if (!unit || isNear(cursor, isGraded, 2, 2)) return undefined;
  const read = (probability: number): RuleMatch => here(cursor, reading(counted(amount, unit), 'plural', probability));
  if (denominator === '52') return Number(amount) < 52 ? read(SURE) : undefined;
  if (denominator === '40') return Number(amount) <= 42 && isNear(cursor, isPregnancy, 3, 3) ? read(LIKELY) : undefined;
  if (Number(amount) > 2 * Number(denominator) || (amount === '24' && denominator === '7')) return undefined;
  if (followsDuration(wordAt(cursor, 1))) return read(denominator === '24' ? LIKELY : SURE);
  if (leadsDate(wordAt(cursor, -1)) || denominator === '24') return undefined;
  // "in 3/12" is as likely to be March 2012.
  if (leadsDuration(wordAt(cursor, -1)))
    return read(denominator === '7' || textAt(cursor, -1) === 'for' ? SURE : LIKELY);
  return isNear(cursor, isComplaint, 3, 3) ? read(LIKELY) : undefined;
}

function readSecondaryTo(cursor: Cursor): RuleMatch | undefined {
  const hasCause = /^[a-z]/.test(textAt(cursor, 1)) && cursor.at > cursor.sentence.first;
  if (!hasCause || isNear(cursor, isGraded, 2, 2) || leadsDate(wordAt(cursor, -1))) return undefined;
  const isAmongGrades = isNear(cursor, (word) => /^\d\/\d$/.test(word?.text ?? ''), 5, 5);
  return here(cursor, reading('secondary to', 'prep', isAmongGrades ? 0.5 : 0.96));
}

/** `67M`; not `101F`, a temperature, nor `16F`, a catheter's size. */
function readAgeAndSex(cursor: Cursor, age: string): RuleMatch | undefined {
  const sex = isGlued(cursor, 1) ? textAt(cursor, 1).toUpperCase() : wordAt(cursor, 1)?.text;
  if ((sex !== 'M' && sex !== 'F') || isNear(cursor, isCatheter, 2, 2) || Number(age) > (sex === 'F' ? 95 : 110))
    return undefined;
  const opens =
    /^(?:|a|an|is|this|:|,|-|pt)$/.test(textAt(cursor, -1)) && !(textAt(cursor, -1) === ',' && isNumberAt(cursor, -2));
  const isCapital = wordAt(cursor, 1)?.text === sex;
  const isPrefix = isGlued(cursor, 2) && textAt(cursor, 2) === '-';
  // In lower case, `6m` is six months or metres.
  if (isPrefix || (isCapital ? !opens && !isGlued(cursor, 1) : !opens || Number(age) < 16)) return undefined;
  const text = `${age}-year-old ${sex === 'M' ? 'male' : 'female'}`;
  return {
    last: cursor.at + 1,
    readings: [reading(text, 'noun', opens && isCapital && isGlued(cursor, 1) && Number(age) >= 16 ? SURE : LIKELY)],
  };
}

/** `26w5d` */
function readGestation(cursor: Cursor, weeks: string): RuleMatch | undefined {
  const days = isGlued(cursor, 1) ? /^w(?:ks?)?([0-6])d?$/.exec(textAt(cursor, 1))?.[1] : undefined;
  return days
    ? { last: cursor.at + 1, readings: [reading(`${counted(weeks, 'week')} ${counted(days, 'day')}`, 'plural')] }
    : undefined;
}

/** `5'10"` */
function readHeight(cursor: Cursor, feet: string): RuleMatch | undefined {
  if (textAt(cursor, 1) !== "'" || !isGlued(cursor, 1) || !isNumberAt(cursor, 2)) return undefined;
  const inches = textAt(cursor, 2);
  if (Number(feet) > 7 || !(Number(inches) < 12)) return undefined;
  const marks = textAt(cursor, 3) === '"' ? 1 : textAt(cursor, 3) + textAt(cursor, 4) === "''" ? 2 : 0;
  const text = `${feet} ${feet === '1' ? 'foot' : 'feet'} ${inches} ${inches === '1' ? 'inch' : 'inches'}`;
  return { last: cursor.at + 2 + marks, readings: [reading(text, 'unit', marks > 0 ? SURE : 1 - POSSIBLE)] };
}

/** Shorthand that starts with a number. */
export const readNumber: Rule = (cursor) => {
  const text = textAt(cursor, 0);
  if (text.length > 5) return undefined;
  if (text === '2/2') return readSecondaryTo(cursor);
  const [, amount, denominator] = /^([1-9]\d{0,2})(?:\/(\d\d?))?$/.exec(text) ?? [];
  if (!amount) return undefined;
  return denominator
    ? readPeriod(cursor, amount, denominator)
    : (readAgeAndSex(cursor, amount) ?? readGestation(cursor, amount) ?? readHeight(cursor, amount));
};
