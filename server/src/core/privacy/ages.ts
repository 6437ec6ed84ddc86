import type { Finding } from './identifier';
import { anyCase, anyOf, DASH, SPACE, type PatternRule } from './patterns';

const DIGIT_NAME = anyOf('one two three four five six seven eight nine');
/** Safe Harbor lets an age stay up to 89. */
const OLD = String.raw`(?:(?:9\d|1[01]\d)(?:\.\d)?|ninety(?:[- ]${DIGIT_NAME})?|(?:one|a)[- ]hundred(?:(?: and |[- ])${DIGIT_NAME})?)`;
const START = String.raw`(?<![\w/]|\d[.,]|(?:tc|technetium)[- ])`;
const JOIN = `(?:${DASH}|${SPACE}){0,2}`;
const PERSON = anyOf('man woman male female lady gentleman gent');
const RELATIVE = anyOf(
  'he she who patient pt mother father mum mom dad wife husband grandmother grandfather aunt uncle sister brother',
);
const NOT_MEASURED = String.raw`(?![\d/%]|\.\d|\s?(?:%|percent|kg|lb|pound|cm|bpm|mg|degree|day|week|month|hour|on (?:ra|room)))`;

const AN_OLD_AGE = /(?<!\d)(?:9\d|1[01]\d)|ninet|hundred/i;

export const AGE_RULES: readonly PatternRule[] = [
  {
    type: 'AGE',
    needs: AN_OLD_AGE,
    pattern: anyCase(
      String.raw`${START}${OLD}(?=${JOIN}(?:y(?:ea)?rs?\.?${JOIN}(?:old|of age|${PERSON})|y[/.]?o[mf]?\b|y(?:rs?)?\b(?! ago)|years\b(?! ago)|${PERSON}\b)|(?:st|nd|rd|th) birthday)`,
    ),
  },
  {
    type: 'AGE',
    needs: AN_OLD_AGE,
    pattern: anyCase(
      String.raw`\b(?:aged?(?: of| is)?|age/sex|turn(?:s|ed|ing)|(?:died|passed away|passed|deceased|alive)(?: \w{1,12}){0,4} at|lived (?:to|until)(?: be)?|${RELATIVE}(?: is| was|['’]s)(?: now)?|${RELATIVE},)[\s:=(]{1,4}(${OLD})${NOT_MEASURED}`,
    ),
  },
  {
    type: 'AGE',
    needs: AN_OLD_AGE,
    pattern: anyCase(String.raw`\bin (?:his|her|their) (?:(?:early|mid|late)[- ])?(90['’]?s|nineties)\b`),
  },
  // 93M, 91 F; but 99F after "temp" is a temperature.
  {
    type: 'AGE',
    needs: AN_OLD_AGE,
    pattern: anyCase(String.raw`${START}(?:9\d|10\d)(?=[ /]?[mf]\b(?!/))`),
    accepts: (value, { before, after }) =>
      !/\b(?:t|tm|tmax|temp\w*|fevers?|febrile|walk\w*|mobilis\w*)\b[^\n.;]{0,24}$/i.test(before) &&
      (Number(value) < 96 || /^.?m/i.test(after) || /(?:^|\n|\b(?:a|hpi|id|pt):? )$/i.test(before)),
  },
];

const AFTER_NAME = new RegExp(String.raw`^(,? ?\(?| is(?: now)? | was | will be )(${OLD})${NOT_MEASURED}(?!-?\w)`, 'i');

/** `Ada Lind, 93,` and `Ada is ninety-two`. */
export function findAgesOfPeople(text: string, findings: readonly Finding[]): Finding[] {
  return findings.flatMap(({ end, type }): Finding[] => {
    const match = type === 'NAME' && AFTER_NAME.exec(text.slice(end, end + 48));
    return match ? [{ start: end + match[1].length, end: end + match[0].length, type: 'AGE' }] : [];
  });
}
