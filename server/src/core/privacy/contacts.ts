import { anyCase, anyOf, DASH, exactCase, FOUR_DIGITS, SPACE, THREE_DIGITS, type PatternRule } from './patterns';
import { unlessTrend } from './trends';

const BREAK = `(?:${DASH}|[./]|${SPACE}|${DASH}${SPACE})`;
const START = String.raw`(?<![\d/]|\d[.,-])`;
const EXTENSION = String.raw`(?:,? ?(?:x|ext\.?|extension) ?\d{1,6})?`;
const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|1?\d?\d)`;
const ADDRESS_PART = String.raw`[\w\u00c0-\u024f'%+.-]`;
const PHONE_CUE = anyOf(String.raw`
  (?:tele)?phone tel ph cell mobile mob fax(?:ed)? pager pgr beeper bleep callback cb call(?:ed)? ring contact reached
  ext extension`);

const AT_SIGN = /@/;
const DOMAIN_ENDING = /\b(?:com|org|net|edu|gov|info|io|health|example|uk)\b/i;

const digitCount = (value: string): number => value.replace(/\D/g, '').length;

export const CONTACT_RULES: readonly PatternRule[] = [
  {
    type: 'EMAIL',
    needs: AT_SIGN,
    pattern: anyCase(
      String.raw`(?<!${ADDRESS_PART})${ADDRESS_PART}{1,128}@(?:[\w\u00c0-\u024f-]{1,63}\.){1,6}[a-z]{2,24}`,
    ),
  },
  {
    type: 'EMAIL',
    needs: DOMAIN_ENDING,
    pattern: anyCase(
      String.raw`\b[\w.]{1,40}(?: dot \w{1,30})?(?: at | ?[[(]at[\])] ?| @ )[\w-]{1,40}(?:(?: dot | ?[[(]dot[\])] ?|\.)\w{1,30}){0,2}(?: dot | ?[[(]dot[\])] ?|\.)(?:com|org|net|edu|gov|uk)\b`,
    ),
    accepts: (value, { before }) => !/^\S+ at \S+$/i.test(value) || /mail\b.{0,12}$/i.test(before),
  },
  {
    type: 'ID',
    needs: /user|log[io]n/i,
    pattern: anyCase(String.raw`\b(?:username|user name|log[io]n)(?: is|:)? ((?=[a-z._]{1,24}\d)[\w.]{3,32}\w)`),
  },
  // A handle on a social network
  { type: 'URL', needs: AT_SIGN, pattern: anyCase(String.raw`(?<![^\s(])@[a-z]{1,30}[_.\d][\w.]{0,30}\w`) },
  { type: 'URL', needs: /http|ftp|www/i, pattern: anyCase(String.raw`\b(?:(?:https?|s?ftp)://|www\.)[^\s<>"]*[\w/=]`) },
  {
    type: 'URL',
    needs: DOMAIN_ENDING,
    pattern: anyCase(
      String.raw`(?<![\w@.-])(?:[\w-]{1,63}\.){1,5}(?:com|org|net|edu|gov|info|io|health|example|(?:nhs|co|ac)\.uk)\b(?:/[^\s<>"]*[\w/=])?`,
    ),
    // A sentence may start with no space: `stable.Net negative`.
    accepts: (value) => !/[a-z]\.(?:Net|Health|Info)$/.test(value),
  },
  { type: 'IP', pattern: exactCase(String.raw`(?<![\d./])${OCTET}(?:\.${OCTET}){3}(?::\d{2,5})?(?!\d|\.\d)`) },
  {
    type: 'IP',
    needs: /:/,
    pattern: anyCase(String.raw`(?<![\w:])[\da-f]{1,4}(?::{1,2}[\da-f]{1,4}){1,7}\b`),
    accepts: (value) => (value.includes('::') && /\d/.test(value)) || value.split(':').length >= 6,
  },
  unlessTrend({
    type: 'PHONE',
    needs: FOUR_DIGITS,
    pattern: anyCase(
      String.raw`${START}(?:\+?1${BREAK}?)?(?:\(\d{3}\)${BREAK}?|\d{3}${BREAK})\d{3}${BREAK}?\d{4}(?!\d)${EXTENSION}`,
    ),
  }),
  // British and international
  {
    type: 'PHONE',
    pattern: anyCase(
      String.raw`${START}(?:\+\d{1,3}(?: ?\(\d{1,4}\))?|\(0\d{2,4}\)|0[1-9]\d{1,3})(?:${BREAK}?\d{2,4}){2,4}(?!\d)${EXTENSION}`,
    ),
    accepts: (value) => digitCount(value) >= 10 && !/^\d{4}\D+\d{4}\D+\d{4}/.test(value),
  },
  // 555-0142, but not the range 500-1000.
  unlessTrend({
    type: 'PHONE',
    needs: FOUR_DIGITS,
    pattern: exactCase(String.raw`${START}[2-9]\d\d${DASH}\d{4}(?![\d-])`),
    accepts: (value) => !/[05]\D\d{3}0$/.test(value) || value.startsWith('555'),
  }),
  {
    type: 'PHONE',
    pattern: anyCase(
      String.raw`\b${PHONE_CUE}(?:[\s.:#]{1,3}(?:no|number|is|at|on|to|back)){0,3}[\s.:#]{0,4}(x?\d(?:[-. ]?\d){3,13})(?![\d/])`,
    ),
    accepts: (value, { before }) =>
      digitCount(value) >= 7 ||
      (!value.includes('.') && /\b(?:pager|pgr|beeper|bleep|ext|extension|tel|phone|fax)\b[\s.:#]*$/i.test(before)),
  },
  {
    type: 'PHONE',
    needs: THREE_DIGITS,
    pattern: exactCase(String.raw`(?<![\w.]|\d )x\d-?\d{3,4}\b(?!\.\d)`),
    accepts: (value) => !value.endsWith('000'),
  },
];
