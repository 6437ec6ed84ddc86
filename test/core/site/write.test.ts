import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { requireDictionary } from '../../../server/src/core/site/parse';
import { changeDictionary, type DictionaryChange } from '../../../server/src/core/site/write';

const change = (text: string, wanted: DictionaryChange) => changeDictionary(text, 'longhand.json', wanted);
const check = (before: string, wanted: DictionaryChange, after: string) => expect(change(before, wanted)).toBe(after);
const carePlan = { shortForm: 'CP', expansion: 'care plan' };
const withCp = (senses: string) => `{ "abbreviations": { "CP": [${senses}] } }`;

describe('writing a dictionary', () => {
  it('starts a new one with its version', () => {
    check(
      '',
      { define: [carePlan], ignore: ['ACME'] },
      '{\n  "version": 1,\n  "abbreviations": {\n    "CP": [{ "expansion": "care plan" }]\n  },\n  "ignore": ["ACME"]\n}\n',
    );
  });

  it("leaves a line's comment on its line, and follows the file's line ends and indentation", () => {
    check(
      '\ufeff{\r\n\t"abbreviations": {\r\n\t\t"RA": [] // ask Ward 4\r\n\t}\r\n}',
      { define: [carePlan] },
      '\ufeff{\r\n\t"abbreviations": {\r\n\t\t"RA": [], // ask Ward 4\r\n\t\t"CP": [{ "expansion": "care plan" }]\r\n\t}\r\n}',
    );
  });

  it('adds only the new cues to a sense that is there', () => {
    check(
      withCp('{ "expansion": "Care Plan", "cues": ["goal"] }'),
      { define: [{ ...carePlan, cues: ['goal', 'review'] }] },
      withCp('{ "expansion": "Care Plan", "cues": ["goal", "review"] }'),
    );
  });

  it('moves "always" to the new sense, from any spelling of the abbreviation', () => {
    const define = [{ ...carePlan, always: true }];
    check(
      withCp('{ "expansion": "a", "always": true /* why */ }'),
      { define },
      withCp('{ "expansion": "a", "always": false /* why */ }, { "expansion": "care plan", "always": true }'),
    );
    expect(change('{"abbreviations": {"C.P.": [{"expansion": "a", "always": true}]}}', { define })).toContain('false');
  });

  it('stops ignoring what is defined', () => {
    const text = change('{"ignore": ["A" /* ours */, "CP" /* old */]}', { define: [carePlan] });
    expect(text).toContain('["A" /* ours */  /* old */]');
  });

  it('refuses a broken dictionary, and a change that would break one', () => {
    expect(() => change('{\n"ignore": [', { ignore: ['A'] })).toThrow('longhand.json:2:12: expected a closing ]');
    expect(() => change('', { define: [{ ...carePlan, expansion: 'a\nb' }] })).toThrow('must be one line');
  });

  it('keeps every comment and entry wherever they stand, and changes nothing the second time', () => {
    const pieces =
      '{ "abbreviations" : { "CP" : [ { "expansion" : "a" , "cues" : [ ] } ] , } , "ignore" : [ "X" , "Y" ] }';
    const gaps = fc.array(fc.constantFrom('', ' ', '\n', '/* #, */', '// #]\n'), { minLength: 30, maxLength: 30 });
    const entry = fc.record({
      shortForm: fc.constantFrom('CP', 'X', 'Y', 'constructor', 'a"\\'),
      expansion: fc.constantFrom('a', 'b'),
      cues: fc.subarray(['c', 'd']),
      always: fc.boolean(),
    });
    fc.assert(
      fc.property(gaps, fc.array(entry, { maxLength: 4 }), (between, define) => {
        const before = pieces.replace(/ /g, (_, at) => between[at % 30].replace('#', `#${at}`));
        const after = change(before, { define, ignore: ['Z'] });
        expect(after.match(/#\d+/g)).toEqual(before.match(/#\d+/g));
        const { abbreviations, ignore } = requireDictionary(after, '');
        for (const { shortForm, expansion } of [...define, { shortForm: 'CP', expansion: 'a' }]) {
          expect(abbreviations[shortForm].filter((sense) => sense.expansion === expansion)).toHaveLength(1);
          expect(ignore).not.toContain(shortForm);
        }
        expect(change(after, { define, ignore: ['Z'] })).toBe(after);
      }),
    );
  });
});
