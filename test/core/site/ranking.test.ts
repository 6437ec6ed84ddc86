import { describe, expect, it } from 'vitest';
import { analyze } from '../../../server/src/core/analyze';
import { requireDictionary } from '../../../server/src/core/site/parse';
import { openModel } from '../../../server/src/host/model-folder';

const model = openModel();
const abbreviations = {
  CP: [{ expansion: 'cerebral palsy', always: true }],
  OR: [{ expansion: 'operating theatre', always: true }],
  RA: [{ expansion: 'Riverside Annex', cues: ['transfer', 'bed'] }],
  ZQ: [{ expansion: 'mother and baby unit' }, { expansion: 'metal knee brace' }],
  'amb care': [{ expansion: 'ambulatory care unit' }],
  AND: [{ expansion: 'allow natural death' }],
  in: [{ expansion: 'inch' }],
};
const dictionary = requireDictionary(JSON.stringify({ abbreviations, ignore: ['ACME'] }), '');

describe("a site's senses", () => {
  it.each([
    ['CP radiating to the left arm', ['cerebral palsy']],
    ['Transfer to RA when a bed is free.', ['Riverside Annex']],
    ['Saturation 94% on RA', ['room air']],
    ['Saturation 94% on RA, resting in bed', ['room air']],
    ['Postpartum, admit with her infant to ZQ.', ['mother and baby unit']],
    ['Fracture of the tibia, fitted with ZQ and crutches.', ['metal knee brace']],
    ['Sent to amb care by ACME', ['ambulatory care unit']],
    ['go to OR today or tomorrow', ['operating theatre']],
    ['HE FELT TIRED AND WENT HOME', []],
    ['he felt tired and went home', []],
    ['Family agreed to AND today.', ['allow natural death']],
    ['TO OR TODAY OR TOMORROW', ['operating theatre']],
    ['Pain in the chest, seen in clinic.', []],
  ])('read %j as %j', (text, senses) => {
    const found = analyze(text, { model, dictionary }).abbreviations();
    expect(found.map(({ expansions }) => expansions[0]?.sense)).toEqual(senses);
  });
});
