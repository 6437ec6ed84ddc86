import { describe, expect, it } from 'vitest';
import { row, wordRows } from '../conllu';
import { scratchFolder } from '../scratch';
import { longhand } from './longhand';

const tag = (name: string, content: string) =>
  longhand(scratchFolder({ [name]: content }), `tag --format conllu ${name}`);
const withoutTags = (conllu: string) =>
  conllu
    .replace(/^(\d+\t[^\t]+\t[^\t]+)\t[^\t]+\t[^\t]+/gm, '$1')
    .replace(/Confidence=[\d.]+\|/g, '')
    .replace(/Confidence=[\d.]+/g, '_');

describe('longhand tag', () => {
  it("writes CoNLL-U with each token's tags, confidence and place", () => {
    const { stdout } = tag('a.txt', 'No\r\nrash.');
    expect(stdout).toMatch(/^# newdoc id = a.txt\n# sent_id = a.txt-1\n# text = No/);
    expect(wordRows(stdout)[1].slice(1, 5)).toEqual(['rash', '_', 'NOUN', 'NN']);
    expect(wordRows(stdout)[1][9]).toMatch(/^Confidence=0\.\d{3}\|.*TokenRange=4:8/);
  });

  it('changes only the tags and confidences of a .conllu input', () => {
    const words = ['1 She _', "2-3 can't _", '2 ca _', "3 n't _", '3.1 go _', '4 weight-bear _'].map(row).join('');
    const input = `# newdoc id = a\n# any comment\n${words}\n# newdoc\n1\tRest\trest\tX\tFW\tA=B\t0\troot\t_\tSpaceAfter=No\n\n# the end\n\n`;
    const { stdout } = tag('a.conllu', input);
    expect(withoutTags(stdout)).toBe(withoutTags(input));
    expect(
      wordRows(stdout)
        .slice(0, 3)
        .map((columns) => columns[4]),
    ).toEqual(['PRP', 'MD', 'RB']);
    expect(tag('b.conllu', stdout).stdout).toBe(stdout);
  });

  it('tags a document that is longer than one chunk', () => {
    const { stdout } = tag('a.conllu', `${row('1 No _')}${row('2 fever _')}\n`.repeat(2500));
    expect(
      wordRows(stdout)
        .map((columns) => columns[4])
        .join(' '),
    ).toBe(Array(2500).fill('DT NN').join(' '));
  });

  it('does not take CoNLL-U under another name for a note', () => {
    const { status, stderr } = tag('a.conllu.txt', `# text = No\n${row('1 No _')}`);
    expect([status, stderr]).toEqual([1, expect.stringContaining('a.conllu.txt: this looks like CoNLL-U')]);
  });

  it('reports a malformed row with its file and line', () => {
    expect(tag('a.conllu', `${row('1 No _')}2\tfever\n`)).toMatchObject({
      status: 1,
      stderr: 'longhand: a.conllu:2: expected 10 tab-separated columns, found 2\n',
    });
  });
});
