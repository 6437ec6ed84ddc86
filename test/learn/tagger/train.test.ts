import { describe, expect, it } from 'vitest';
import { decodeTables, encodeTables } from '../../../server/src/core/model/codec';
import { packTagger, readTagger } from '../../../server/src/core/model/tagger';
import { cachingTagger, tagTokens } from '../../../server/src/core/tagging/tagger';
import { segmentAsGiven } from '../../../server/src/core/text/segment';
import { openModel } from '../../../server/src/host/model-folder';
import { seededRandom } from '../../../server/src/learn/random';
import { toGumConventions } from '../../../server/src/learn/tagger/conventions';
import { inTelegraphese } from '../../../server/src/learn/tagger/noise';
import { adaptTagger } from '../../../server/src/learn/tagger/train';
import { trainTreeTagger } from '../../../server/src/learn/tagger/tree-tagger';
import { tagged } from '../../conllu';

const bundled = readTagger(openModel()('tagger'));
const tagsOf = ({ tokens }) => tokens.map(({ tag }) => tag);

describe('adapting the tagger', () => {
  const lesson = tagged('Seen/VBN by/IN the/DT attending/FW today/NN ./.');
  const adapted = adaptTagger(bundled, [lesson], { seed: 1 });
  const stored = readTagger(decodeTables(encodeTables(packTagger(adapted))));
  const given = (model, { tokens }) => [...tagTokens(segmentAsGiven([tokens]), cachingTagger(model)).tags];

  it('learns a tag that the word never had, and keeps it when written and read', () => {
    expect(given(bundled, lesson)).not.toEqual(tagsOf(lesson));
    expect(given(stored, lesson)).toEqual(tagsOf(lesson));
  });

  it('still tags other sentences', () => {
    const other = tagged('The/DT cast/NN was/VBD removed/VBN after/IN six/CD weeks/NNS ./.');
    expect(given(stored, other)).toEqual(tagsOf(other));
  });
});

describe('the tree tagger', () => {
  const corpus = [
    'the/DT cough/NN eased/VBD',
    'they/PRP cough/VBP often/RB',
    'the/DT nurse/NN walked/VBD',
    'they/PRP walk/VBP slowly/RB',
  ];
  const tag = trainTreeTagger(
    [...Array(40).fill(corpus.slice(0, 2)).flat(), ...corpus, ...corpus].map(tagged),
    bundled.lexicon,
  );
  const check = (text: string) =>
    expect(tag(tagged(text).tokens.map(({ form }) => form))).toEqual(tagsOf(tagged(text)));

  it('settles an ambiguous word by the tags before it', () => {
    check('the/DT cough/NN');
    check('they/PRP cough/VBP');
  });

  it('guesses an unknown word from its ending', () => {
    check('the/DT nurse/NN zorpled/VBD');
    check('they/PRP walk/VBP zorply/RB');
  });
});

describe('training sentences', () => {
  it.each([
    ['ewt', 'hot/JJ ;/, dry/JJ //, red/JJ ,/,', 'hot/JJ ;/: dry/JJ //SYM red/JJ ,/,'],
    ['genia', 'to/TO bind/VB to/TO DNA/NN', 'to/TO bind/VB to/IN DNA/NN'],
    ['medpost', 'like/IN that/PRP', 'like/IN that/DT'],
  ] as const)("bring %s to GUM's conventions", (origin, before, after) => {
    expect(toGumConventions(tagged(before), origin)).toEqual(tagged(after));
  });

  it('are cut down to telegraphese with their tags', () => {
    const cut = inTelegraphese(tagged('The/DT patient/NN is/VBZ taking/VBG her/PRP$ tablets/NNS'), seededRandom(1));
    expect(cut).toEqual(tagged('Taking/VBG tablets/NNS'));
  });
});
