import { describe, expect, it } from 'vitest';
import { contextVocabularyOf } from '../../../server/src/core/abbreviations/context';
import { likelyWordOf } from '../../../server/src/core/terms/misspellings';
import { wordOf } from '../../../server/src/core/text/words';
import { openModel } from '../../../server/src/host/model-folder';
import { DRUG_NAMES } from './drug-names';

const model = openModel();
const read = (spelling: string) => likelyWordOf(model)(wordOf(spelling)).text;
const checkUnchanged = (words: string[]) => expect(words.map(read)).toEqual(words);

describe('misspellings', () => {
  it.each([
    ['pnuemonia', 'pneumonia'],
    ['Pnuemonia', 'Pneumonia'],
    ['PNUEMONIA', 'PNEUMONIA'],
    ['vomitting', 'vomiting'],
    ['recieved', 'received'],
    ['diarhea', 'diarrhea'],
    ['amoxacillin', 'amoxicillin'],
    ['colonscopy', 'colonoscopy'],
  ])('reads %s as %s', (written, meant) => expect(read(written)).toBe(meant));

  it('never reads a drug as another word', () => {
    checkUnchanged(DRUG_NAMES.flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()]));
  });

  it('never reads a rare word as its common neighbour', () => {
    checkUnchanged(
      'ilium peroneal dysphasia abduction hypotonia afebrile lactase decaliter infraosseous melanosis'.split(' '),
    );
  });

  it('does not choose between two words that might be meant', () => checkUnchanged(['hypetension', 'hyptension']));

  it("gives a slip its likely word's context value", () => {
    const { idOf } = contextVocabularyOf(model);
    expect(idOf(wordOf('mehtotrexate'))).toBe(idOf(wordOf('methotrexate')));
  });
});
