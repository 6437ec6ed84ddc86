import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze } from '../../../server/src/core/analyze';
import { conceptOf } from '../../../server/src/core/terms/concepts';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel();
const termsOf = (text: string) => analyze(text, { model }).terms();

/** The text's multi-word terms are marked as `{words|TAG}`. */
function check(marked: string) {
  const text = marked.replace(/\{|\|\w+\}/g, '');
  const found = termsOf(text)
    .filter(({ first, last }) => last > first)
    .reduceRight(
      (rest, { start, end, tag }) => `${rest.slice(0, start)}{${text.slice(start, end)}|${tag}}${rest.slice(end)}`,
      text,
    );
  expect(found).toBe(marked);
}

describe('terms', () => {
  it.each([
    'Has {otitis media|NN} and {shortness of breath|NN}.',
    'HAS {OTITIS MEDIA|NN}',
    'Has {shortness-of-breath|NN}.',
    'No {chest pains|NNS} or {pulmonary emboli|NNS}.',
    "Known {Crohn's disease|NN}, {Graves’ disease|NN} and {Crohn disease|NN}.",
    'Has {iron deficiency anaemia|NN} and {pulmonary oedema|NN}.',
    'Has {post-traumatic stress disorder|NN}, or {post traumatic stress disorder|NN}.',
    'He is {well developed|JJ}; grown {in vitro|RB}; {status post|IN} that.',
    'Has {aspiration pnuemonia|NN}.',
  ])('takes any case, hyphen, number or spelling: %s', check);

  it.each([
    'Needs {follow-up|NN}, a {follow up|NN} and two {follow-ups|NNS}.',
    'She will {follow up|VB} soon.',
    'He {followed up|VBD} and was {followed up|VBN}.',
    '{Follow up|VB} with us.',
  ])('tells a verb from its noun: %s', check);

  it.each([
    'Pain in the chest. Pain is mild.',
    'Examined the chest\n\npain is mild',
    'Seen in patient with gout.',
    'The patient reports gout for two weeks.',
  ])('leaves chance neighbours alone: %s', check);

  it('gives ordered spans that match their tokens', () => {
    const words = ['chest', 'pain', '-', ' ', ' ', '\n', "'s", 'follow', 'up', '.', 'of', 'otitis media', '🙂'];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 30 }), (parts) => {
        const { analysis } = analyze(parts.join(''), { model }).passages[0];
        const { tokens } = analysis.segmented();
        analysis.terms().forEach(({ start, end, first, last }, at, all) => {
          expect([start, end]).toEqual([tokens[first].start, tokens[last].end]);
          expect(first).toBeGreaterThan(all[at - 1]?.last ?? -1);
        });
      }),
    );
  });
});

describe('concepts', () => {
  it.each([
    ['otitis media', 'D010033', 'disease'],
    ['shortness of breath', 'D004417', 'sign or symptom'],
    ['type 2 diabetes mellitus', 'D003924', 'disease'],
    ['pnuemonia', 'D011014', 'disease'],
    ['aspirin', 'D001241', 'drug or chemical'],
    ['femoral arteries', 'D005263', 'anatomy'],
  ])('links %s', (text, id, category) => {
    expect(termsOf(text)).toMatchObject([{ start: 0, end: text.length, concept: { id, category, broader: false } }]);
  });

  it('says when the descriptor is wider than the term', () => {
    expect(termsOf('acute otitis media')[0].concept).toMatchObject({ name: 'Otitis Media', broader: true });
  });

  it('leaves everyday words alone', () => {
    expect(termsOf('History will lead back to work, negative')).toEqual([]);
  });

  it("looks up an expansion's whole text", () => {
    expect(conceptOf(model, 'myocardial infarctions')?.name).toBe('Myocardial Infarction');
    for (const text of ['', 'myocardial', 'myocardial infarction zqx']) expect(conceptOf(model, text)).toBeUndefined();
  });
});
