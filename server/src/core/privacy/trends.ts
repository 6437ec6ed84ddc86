import { anyOf, DASH, type PatternRule, type Surroundings } from './patterns';

/** Only these run into thousands, so after any other a group of four digits is still a phone or record number. */
const LARGE = String.raw`
  ck cpk ldh bnp probnp ferritin lipase amylase ast alt alp trop(?:onin)?s? tn[it] hstn[it]? b?hcg afp cea dimer anc
  platelets? plts? wbc triglycerides tg load vl cd4 ig[agme] pth b12 outputs? uop weights? wts?`;
const SMALL = String.raw`
  sodium na potassium k chloride cl bicarb(?:onate)? hco3 p?a?co2 pa?o2 bun urea creat(?:inine)? cr e?gfr glucoses?
  glu sugars? bgs? bgl bs bms? cbgs? fsbgs? fsg fingersticks? accu-?che(?:ck|k)s? calcium magnesium phos(?:phate)?
  albumin bili(?:rubin)? ggt crp esr lactate ammonia gap osm(?:olality)? ha?emoglobin hgb hb ha?ematocrit hct mcv inr
  a?ptt fibrinogen cholesterol ldl hdl lipids tsh psa a1c troughs? levels? readings values hr pulses? rates? rr
  [sd]?bps? maps? pressures? systolics? diastolics? sats? saturations? spo2 temps? temperatures? tmax vitals flows?`;
const MOVES = String.raw`(?:up|down)?trend(?:s|ed|ing)? running ran rose rising fell falling improv(?:ed|ing) ranged ranging`;
const LINKS = String.raw`
  ${MOVES} is are was were has have been went of from up down over the last past two three four days? hours? today
  overnight serial counts?`;
const ARROW = '(?:-{0,2}>|=>|→)';
const JOIN = String.raw`(?:\s?${ARROW}\s?|${DASH}|/)`;
const NUMBER = String.raw`\d{1,6}(?:\.\d\d?)?`;

/** A test's name, the words that lead up to its values, and any values that came before */
const after = (tests: string): RegExp =>
  new RegExp(
    String.raw`\b${anyOf(tests)}(?:[\s,]{1,2}${anyOf(LINKS)}){0,5}[\s:=(]{1,3}(?:${NUMBER}${JOIN}){0,12}$`,
    'i',
  );
const AFTER_LARGE = after(LARGE);
const AFTER_SMALL = after(SMALL);
const AFTER_PAIR = /\b(?:ast\/alt|alt\/ast|h[/&]h|hgb\/hct|bun\/cr(?:eat)?)[\s:=]{1,3}$/i;
const IS_MOVING = new RegExp(String.raw`(?:\b${anyOf(MOVES)}|${ARROW})\s?$`, 'i');
const BEFORE_ARROW = new RegExp(String.raw`^\s?${ARROW}\s?\d`);
const BEFORE_UNIT = /^ ?(?:(?:[mnp]?g|[mu]mol|meq|i?u|k)\/(?:[dmu]?l)|mmhg|bpm|lbs?|kg)(?![a-z])/i;
const BEFORE_RESULT = /^[\s:=,(]{1,3}(?:(?:was|were|is|of|at) )?[<>]?\d|^ (?:was|were|show|normal|wnl|stable|pending)/i;
/** No value is padded with a zero. */
const VALUES = new RegExp(String.raw`^[1-9]\d{0,5}(?:(?:${DASH}|[/. ])[1-9]\d{0,5})*$`);

/** Whether numbers that look like a record or phone number are one test's results: `Sodium 132-128-141`. */
function isTrend(value: string, { before, after }: Surroundings): boolean {
  if (!VALUES.test(value) || /^\d{3}\D\d\d\D\d{4}$/.test(value)) return false;
  if (/^\d+$/.test(value) && !IS_MOVING.test(before)) return false;
  return BEFORE_UNIT.test(after) || AFTER_LARGE.test(before) || (!/\d{4}/.test(value) && AFTER_SMALL.test(before));
}

/** A test is often followed by its date, as in `last INR 3/4/21`, so here its name is not enough. */
function isTrendOfSmallNumbers(value: string, around: Surroundings): boolean {
  const { before, after } = around;
  if (/\d{4}/.test(value) || BEFORE_RESULT.test(after)) return false;
  if (AFTER_PAIR.test(before)) return /^[1-9]\d?\/[1-9]\d?$/.test(value);
  return (BEFORE_UNIT.test(after) || IS_MOVING.test(before) || BEFORE_ARROW.test(after)) && isTrend(value, around);
}

/** The same rule, but it leaves a run of lab values or vital signs alone. */
export function unlessTrend(rule: PatternRule): PatternRule {
  const isExplained = rule.type === 'DATE' ? isTrendOfSmallNumbers : isTrend;
  return {
    ...rule,
    accepts: (value, around) => (rule.accepts?.(value, around) ?? true) && !isExplained(value, around),
  };
}
