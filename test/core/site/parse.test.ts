import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EMPTY_DICTIONARY } from '../../../server/src/core/dictionary';
import { mergeDictionaries } from '../../../server/src/core/site/merge';
import { parseDictionary, requireDictionary } from '../../../server/src/core/site/parse';

const read = (text: string) => requireDictionary(text, 'longhand.json');
const withSenses = (senses: string) => `{\n"abbreviations": {\n"CP": ${senses}\n}}`;

describe('reading a dictionary', () => {
  it('takes comments, trailing commas, CRLF and a byte-order mark', () => {
    const text = '\ufeff// Ward 4\r\n{"version": 1, /* ours */ "abbreviations": {"CP ": [{"expansion": " a b",},]},}';
    expect(read(text).abbreviations).toEqual({ CP: [{ expansion: 'a b' }] });
  });

  it.each(['', '// nothing yet', '{}'])('takes %j as empty', (text) => {
    expect(read(text)).toMatchObject(EMPTY_DICTIONARY);
  });

  it.each([
    ['{\r\n  "version": 1\r\n  "ignore": []\r\n}', '3:3: expected a comma'],
    ['\ufeff{“ignore”: []}', '1:2: text must be in straight double quotes'],
    ['{"other": 1, "version": 2}', '1:25: unknown version'],
    ['{"ignored": []}', '1:2: unknown field; the fields here are version, abbreviations, ignore'],
    ['[]', '1:1: expected an object'],
    ['{"abbreviations": {" ": []}}', '1:20: an abbreviation must be one line'],
    [withSenses('"cerebral palsy"'), '3:7: expected a list such as [{ "expansion"'],
    [withSenses('[{}]'), '3:8: "expansion" is missing'],
    [withSenses('[{"expansion": "a\\nb"}]'), '3:22: an expansion must be one line'],
    [withSenses('[{"expansion": "a", "always": "yes"}]'), '3:37: expected true or false'],
    [withSenses('[{"expansion": "a", "always": true}, {"expansion": "b", "always": true}]'), '3:7: only one sense'],
    [withSenses('[],\n"CP": []'), '4:1: this name is listed twice'],
  ])('names the place and cause of the fault in %j', (text, message) => {
    expect(() => read(text)).toThrow(`longhand.json:${message}`);
    expect(parseDictionary(text).dictionary).toBe(EMPTY_DICTIONARY);
  });

  it('never throws', () => {
    expect(parseDictionary('['.repeat(1e6)).problems).toHaveLength(1);
    const entries = fc.dictionary(fc.constantFrom('abbreviations', 'ignore', 'version'), fc.jsonValue());
    const texts = fc.oneof(
      fc.string(),
      entries.map((json) => JSON.stringify(json)),
    );
    fc.assert(fc.property(texts, (text) => parseDictionary(text).problems.every(({ end }) => end <= text.length)));
  });
});

describe('a personal and a workspace dictionary', () => {
  const merge = (personal: object, workspace: object) =>
    mergeDictionaries(read(JSON.stringify(personal)), read(JSON.stringify(workspace)));
  const cp = (...senses: object[]) => ({ abbreviations: { CP: senses } });

  it('pool the cues of a sense that both list', () => {
    const merged = merge(
      cp({ expansion: 'Care Plan', cues: ['goal'], always: true }),
      cp({ expansion: 'care plan', cues: ['review'] }),
    );
    expect(merged.abbreviations.CP).toEqual([{ expansion: 'care plan', cues: ['review', 'goal'], always: true }]);
  });

  it("follow the workspace's always", () => {
    const merged = merge(cp({ expansion: 'a', always: true }), cp({ expansion: 'b', always: true }));
    expect(merged.abbreviations.CP.map(({ expansion, always }) => [expansion, !!always])).toEqual([
      ['b', true],
      ['a', false],
    ]);
  });

  it('do not ignore what the workspace defines', () => {
    expect(merge({ ignore: ['CP', 'ACME', 'constructor'] }, cp({ expansion: 'a' })).ignore).toEqual([
      'ACME',
      'constructor',
    ]);
  });
});
