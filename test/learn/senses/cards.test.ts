import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inventoryOf } from '../../../server/src/core/abbreviations/inventory';
import { groupCards, parseCards } from '../../../server/src/learn/senses/cards';
import { wordingKey } from '../../../server/src/learn/wording';
import { model } from '../../core/abbreviations/check';

const FOLDER = 'server/data/senses';
const cards = readdirSync(FOLDER).flatMap((file) => parseCards(readFileSync(`${FOLDER}/${file}`, 'utf8'), file));
const groups = [...groupCards(cards).values()];
const ambiguous = groups.filter((group) => group.length > 1);
const placesOf = (faulty) => faulty.map(({ place, spellings, expansion }) => `${place} ${spellings[0]}: ${expansion}`);

describe('the bundled cards', () => {
  it('cover at least 4,000 short forms, 1,000 of them ambiguous', () => {
    expect(groups.length).toBeGreaterThanOrEqual(4000);
    expect(ambiguous.length).toBeGreaterThanOrEqual(1000);
  });

  it('give each meaning one card', () => {
    const keysOf = (card) => [card.expansion, ...card.wordings].map(wordingKey);
    const repeats = (card, _, group) =>
      group.some((other) => other !== card && keysOf(other).includes(wordingKey(card.expansion)));
    expect(placesOf(ambiguous.flatMap((group) => group.filter(repeats)))).toEqual([]);
  });

  it('give every sense of an ambiguous short form cues and usages', () => {
    expect(placesOf(ambiguous.flat().filter(({ cues, usages }) => cues.length < 5 || usages.length < 3))).toEqual([]);
  });

  it('expand into plain English that can stand in a sentence', () => {
    const unfit = /[()[\]]|\b(bis in die|per os|pro re nata|quaque|nil per)\b/i;
    expect(
      placesOf(cards.filter(({ expansion, spellings }) => unfit.test(expansion) || spellings.includes(expansion))),
    ).toEqual([]);
  });

  it('hang no meaning on a last hyphen, which a short form may be written without', () => {
    expect(placesOf(cards.filter(({ spellings }) => spellings[0].endsWith('-')))).toEqual([]);
  });

  it('are all in the bundled model', () => {
    const isInModel = ({ spellings, expansion, rating }) =>
      inventoryOf(model)
        .formOf(spellings[0])
        ?.senses.some((sense) => sense.expansion === expansion && sense.rating === rating);
    expect(placesOf(cards.filter((card) => !isInModel(card)))).toEqual([]);
  });
});

describe('reading cards', () => {
  it('skips comments and empty lines, whatever the line ends', () => {
    expect(
      parseCards('\ufeff# Ours\r\n\r\nZZ, z.z. | zig zag ; zigzag | 4 | Noun | a b | the _ ; _ line\r\n', 'a.cards'),
    ).toEqual([
      {
        spellings: ['ZZ', 'z.z.'],
        expansion: 'zig zag',
        wordings: ['zigzag'],
        rating: 4,
        kind: 'noun',
        cues: ['a', 'b'],
        usages: ['the _', '_ line'],
        place: 'a.cards:3',
      },
    ]);
  });

  it.each([
    ['ZZ | zig zag', 'a card is'],
    ['ZZ | zig zag | 9 | noun', 'rating'],
    ['ZZ | zig zag | 4 | thing', 'kind'],
    ['ZZ, YY | zig zag | 4 | noun', 'spellings'],
    ['ZZ | zig zag | 4 | noun | a | no slot', 'usage'],
  ])('names the line and the cause for %s', (line, cause) => {
    expect(() => parseCards(`\n${line}`, 'a.cards')).toThrow(new RegExp(`^a.cards:2: .*${cause}`));
  });

  it('answers any text with cards or a line number', () => {
    const field = fc.oneof(fc.string(), fc.constantFrom('ZZ', '=', '3', 'noun', 'word', '_ x', ',', ';'));
    fc.assert(
      fc.property(fc.array(field, { maxLength: 7 }), (fields) => {
        try {
          for (const card of parseCards(fields.join('|'), 'a')) expect(card.expansion).toBeTruthy();
        } catch (error) {
          expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(/^a:1: /) });
        }
      }),
    );
  });
});
