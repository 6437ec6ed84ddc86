import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../../server/src/core/analyze';
import { tagInContext } from '../../../server/src/core/tagging/refine';
import { segment } from '../../../server/src/core/text/segment';
import { PENN_TAGS, UPOS_TAGS } from '../../../server/src/core/tagging/tags';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel();
const tokensOf = (text: string) => analyze(text, { model }).tokens();
const tagsOf = (text: string) => tokensOf(text).map(({ tag }) => tag);

/** `{word TAG}` marks a token and the Penn tag that it must get; `{word TAG UPOS}` its universal tag too. */
function check(marked: string) {
  const wanted = [];
  let removed = 0;
  const text = marked.replace(/\{(\S+) ([^\s}]+)(?: (\w+))?\}/g, (mark, word, tag, upos, at) => {
    wanted.push(expect.objectContaining({ start: at - removed, text: word, tag, ...(upos && { upos }) }));
    removed += mark.length - word.length;
    return word;
  });
  const tokens = tokensOf(text);
  for (const token of wanted) expect(tokens).toContainEqual(token);
}

describe('tagging', () => {
  it('tags ordinary prose', () => {
    check('{The DT} {wound NN} {was VBD} {closed VBN} {with IN} {three CD} {sutures NNS}{. .}');
  });

  it('takes headings, drugs and units for common words', () => {
    check('{FAMILY NN} {HISTORY NN}{: :}\n{Diabetes NN} in her mother.');
    check('{Amlodipine NN} 5 {mg NN} {daily RB}.');
  });

  it('tells plural nouns from verbs in fragments', () => {
    check('No {rashes NNS} or {bruises NNS}. {Denies VBZ} nausea. {Continue VB} fluids.');
  });

  it("follows an abbreviation's sense", () => {
    const tagOfOr = (expansions) => {
      const segmented = segment('TO OR TODAY');
      return PENN_TAGS[tagInContext(segmented, [{ start: 3, end: 5, expansions }] as never, [], model).tags[1]];
    };
    expect(tagOfOr([{ kind: 'noun', probability: 0.95 }])).toMatch(/^NN/);
    expect(tagOfOr([{ kind: 'noun', probability: 0.3 }])).toBe('CC');
    check('TO {OR NN} TODAY {OR CC} TOMORROW');
    check('Taken to the {OR NN} for washout {or CC} repair. Pt {c/o VBZ} nausea.');
  });

  it('reads through typing mistakes', () => {
    check('She {wsa VBD} admitted {wiht IN} {abdomnal JJ} pain.');
  });

  it.each([
    ['capitals', (text: string) => text.toUpperCase()],
    ['lower case', (text: string) => text.toLowerCase()],
    ['curly quotes and no-break spaces', (text: string) => text.replaceAll("'", '’').replaceAll(' ', '\u00a0')],
    ['a hard wrap', (text: string) => text.replace('ankle ', 'ankle\n')],
  ])('gives the same tags with %s', (_, change) => {
    const text = "The child's father says that she has had a swollen and painful left ankle since she fell last week.";
    expect(tagsOf(change(text))).toEqual(tagsOf(text));
  });

  it('gives universal tags that depend on the use of a word', () => {
    check('She {has VBZ AUX} fallen and {has VBZ VERB} a bruise.');
    check('There {is VBZ VERB} no rash. {This DT PRON} {is VBZ AUX} {not RB PART} new.');
    check('Call {if IN SCONJ} it spreads {after IN ADP} {this DT DET} dose.');
  });

  it('is less sure of an ambiguous word than of a plain one', () => {
    const [, ambiguous, , plain] = tokensOf('Mother reported at the desk.');
    expect(ambiguous.confidence).toBeLessThan(plain.confidence);
  });

  it('gives every token of any text known tags and a confidence', () => {
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.lorem()), (text) => {
        for (const token of tokensOf(text)) {
          expect(token.text).toBe(text.slice(token.start, token.end));
          expect(PENN_TAGS).toContain(token.tag);
          expect(UPOS_TAGS).toContain(token.upos);
          expect(token.confidence > 0 && token.confidence < 1).toBe(true);
        }
      }),
    );
  });

  it.each(['a/', '.', '1', '(', 'a', 'has not '])('gets through a long run of "%s"', (unit) => {
    expect(tokensOf(unit.repeat(200_000 / unit.length)).length).toBeGreaterThan(0);
  });
});
