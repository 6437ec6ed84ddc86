import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../server/src/core/errors';
import { describeRemark, importList } from '../../../server/src/core/site/import';
import { requireDictionary } from '../../../server/src/core/site/parse';
import { parseAbbreviationList } from '../../../server/src/host/abbreviation-list';

function run(list: string, dictionary = '') {
  const result = importList(dictionary, 'longhand.json', parseAbbreviationList(list, 'list.csv'));
  const remarks = result.remarks.map((remark) => describeRemark('', remark));
  return { ...result, remarks, senses: requireDictionary(result.text, '').abbreviations };
}

describe("importing a hospital's list", () => {
  it.each([
    'abbreviation,expansion\nRAX,Riverside Annex\nDM2,"diabetes, type 2"\n',
    '\ufeffAbbreviation;Meaning\r\nRAX;Riverside Annex\r\nDM2;diabetes, type 2\r\n;\r\n',
    'sep=;\rShort form;Long form\rRAX;Riverside Annex\rDM2;diabetes, type 2',
    'Approved list, 2024\t\t\n\nWard\tDefinition\tTerm\n4\tRiverside Annex\tRAX\n\n5\tdiabetes, type 2\tDM2',
    ',Abbrev.,Term\n, RAX\u00a0, "Riverside Annex\n"\n,Abbrev.,Term\n,DM2,"diabetes, type 2"',
    'RAX\tRiverside Annex\nDM2\tdiabetes, type 2',
    'Riverside Annex|RAX\ndiabetes, type 2|DM2',
    ...[
      'Abbreviation|Meaning||Abbreviation|Meaning\nRAX|Riverside Annex||DM2|diabetes, type 2',
      'Term|Meaning||Acronym|Definition\nRAX|Riverside Annex\n|||DM2|diabetes, type 2',
      'Code|Description|Code|Description\nRAX|Riverside Annex|DM2|diabetes, type 2',
      'Meaning|Abbreviation|Meaning|Abbreviation\nRiverside Annex|RAX|diabetes, type 2|DM2',
      'Abbreviation|Meaning||Meaning|Abbreviation\nRAX|Riverside Annex||diabetes, type 2|DM2',
      'Abbreviation|Meaning\nRAX|Riverside Annex\nDefinition|Acronym\ndiabetes, type 2|DM2',
    ],
    ...['Code|Term', 'Abbreviation|Description', 'Abbreviation|What it means', '"Short\nform"|Medical term'].map(
      (header) => `${header}\nRAX|Riverside Annex\nDM2|diabetes, type 2`,
    ),
    'Abbreviation|Meaning|Code|Description\nRAX|Riverside Annex|1|a\nDM2|diabetes, type 2|E11|b',
    'Abbreviation|Code|Description\nRAX|1|Riverside Annex\nDM2|E11|diabetes, type 2',
  ])('reads %j', (list) => {
    expect(run(list)).toMatchObject({ remarks: [], summary: '2 senses added' });
    expect(run(list).senses).toEqual({
      RAX: [{ expansion: 'Riverside Annex' }],
      DM2: [{ expansion: 'diabetes, type 2' }],
    });
  });

  it('reads cues, always, several spellings and several senses', () => {
    expect(run('short,long,cues,always\n"A1, A2",a,"bed, ward",TRUE\n\'+ve,b; c,,no').senses).toEqual({
      A1: [{ expansion: 'a', cues: ['bed', 'ward'], always: true }],
      A2: [{ expansion: 'a', cues: ['bed', 'ward'], always: true }],
      '+ve': [{ expansion: 'b' }, { expansion: 'c' }],
    });
  });

  it.each([
    'Abbreviation,Meaning 1,Meaning 2\nA,a,b\nB,,c',
    'Abbreviation,Meaning,Other meanings\nA,a,b\nB,c',
    'Term,1st meaning,2nd meaning,Term,1st meaning,2nd meaning\nA,a,b,B,c,',
    'Abbreviation,Meaning\nA,"a;\nb"\nB,c',
  ])('reads every meaning in %j', (list) => {
    expect(run(list).senses).toEqual({ A: [{ expansion: 'a' }, { expansion: 'b' }], B: [{ expansion: 'c' }] });
  });

  it.each([
    ['short,long\nZQX,"zone query\nzinc quota"\nA,a', /^:2: skipped: a line break .* two meanings/],
    ['short,long\nZQX,zone query\vzinc quota\nA,a', /^:2: skipped: a line break .* two meanings/],
    ['short,long\n"ZQX\nZQ",zone query\nA,a', /^:2: skipped: a line break .* two abbreviations/],
    ['short,long,cues\nZQX,zone query,"bed\nward"\nA,a', /^:2: skipped: a line break .* two cues/],
    ['short,long,,short,long\nA,a,,B,', /^:2: skipped: in table 2 from the left, no expansion/],
    ['short,long,,short,long\nA,a\nDM,diabetes, type 2', /^:3: skipped: more cells than columns/],
    ['Abbreviation,Expansion,Definition\nA,a,the first letter', /^:1: skipped: column 3 is not read/],
    ['B,b\nAbbreviation,Meaning\nA,a', /^:1: skipped: above the header on line 2/],
    ['Owner,Pharmacy\nShort,Long\nA,a', /^:1: skipped: above the header on line 2/],
    ['Term,full term\nA,a', /^:1: skipped: taken for the header/],
    ['Kurzform,Meaning\nA,a\nB,' + 'b'.repeat(300), /^:1: skipped: taken for a title or a header/],
  ])('says what it leaves out of %j', (list, remark) => {
    const { senses, remarks } = run(list);
    expect(senses).toEqual({ A: [{ expansion: 'a' }] });
    expect(remarks[0]).toMatch(remark);
  });

  it.each([
    'ZQX,zone query\nTerm,full term\nA,a',
    'abbr,abbreviation\ndef,definition\nA,a',
    'SF,synovial fluid\ncat,category\nA,a',
    'dept,department\nName,full name\nA,a',
  ])('takes no entry for a header in %j', (list) => {
    expect(run(list)).toMatchObject({ remarks: [], summary: '3 senses added' });
  });

  it('adds nothing the second time', () => {
    const list = 'short,long,cues,always\nA,first,bed,yes\nA,second\nA,First';
    const { text } = run(list, '// ours');
    expect(run(list, text)).toMatchObject({ text, summary: '0 senses added, 3 already there' });
  });

  it('names each row that it skips', () => {
    const list =
      'short,long\r\n"A","a;\r\nb"\r\n\r\nB,\r\n,b\r\nDM,diabetes, type 2\r\n#NAME?,positive\r\n03-Jul,three days\r\nX,x';
    expect(run(list, '{"ignore": ["X"]}').remarks).toEqual([
      ':2: conflict: A also means "a"; "b" joins it as another sense',
      ':5: skipped: no expansion',
      ':6: skipped: no abbreviation',
      ':7: skipped: more cells than columns; put text with a separator in quotes',
      ':8: skipped: the spreadsheet has turned a cell into a date or an error',
      ':9: skipped: the spreadsheet has turned a cell into a date or an error',
      ':10: skipped: the dictionary ignores X',
    ]);
    expect(run('Abkürzung;Bedeutung\nA;a b').remarks).toEqual([':1: skipped: taken for a title or a header']);
  });

  it('takes no more than a hundred senses for one short form', () => {
    expect(run(Array.from({ length: 5000 }, (_, i) => `A,sense ${i}`).join('\n')).senses.A).toHaveLength(100);
  });

  it('reports a conflict, and keeps what the dictionary says', () => {
    const dictionary = '{"abbreviations": {"A": [{"expansion": "a", "always": true}], "B": [{"expansion": "b"}]}}';
    const { remarks, senses } = run('short,long,always\nA,c,yes\nB,d', dictionary);
    expect(remarks).toEqual([
      ':2: conflict: A is always "a", which stays ahead of "c"',
      ':3: conflict: B also means "b"; "d" joins it as another sense',
    ]);
    expect(senses.A).toEqual([{ expansion: 'a', always: true }, { expansion: 'c' }]);
  });

  it.each([
    ['', 'list.csv: cannot tell which columns'],
    ['1,RAX,Riverside Annex', 'list.csv: cannot tell which columns'],
    ...[
      'Abbreviation,Category',
      'abbreviation,cues',
      'Abbreviation,Owner',
      'Abbreviation,Abbreviation type',
      'Abbreviation,Code',
      'Term,Type',
      'Ward,Meaning',
    ].map((header) => [
      `Our list\n${header}\nZQX,cardiology and general medicine`,
      'list.csv:2: the header does not name both',
    ]),
    ['Abbreviation,Ward\nZQXA,4\nZQXB,5', 'list.csv:1: the header does not name both'],
    ['short,long\nZQX,"zone query\nzinc quota"', 'line 2: a line break'],
    ['short,long', 'list.csv: no row has both'],
    ['short,long\nA,a\nB,"b\nC,c', 'list.csv:3: a double quote opens a cell and is never closed'],
  ])('refuses %j', (list, message) => {
    expect(() => run(list)).toThrow(message);
  });

  it('gives a sound dictionary or a clear error for any text', () => {
    const piece = fc.constantFrom(
      'short,long\n',
      'short,long,,short,long,long\n',
      'A',
      'b c',
      ',',
      ';',
      '\t',
      '"',
      '\n',
      '\r',
      '\\',
      '__proto__',
      '\x07',
    );
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (list) => {
        try {
          run(list);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(String(error)).toContain('list.csv');
        }
      }),
      { numRuns: 500 },
    );
  });
});
