// Measures the tagger on tagged CoNLL-U, as written and damaged: npx tsx test/bench/tagging.ts FILE...
import { basename } from 'node:path';
import { analyzeAsGiven } from '../../server/src/core/analyze';
import { taggerOf, tagTokens } from '../../server/src/core/tagging/tagger';
import { PENN_TAGS } from '../../server/src/core/tagging/tags';
import { segmentAsGiven } from '../../server/src/core/text/segment';
import { readTaggedSentences } from '../../server/src/host/conllu-files';
import { openModel } from '../../server/src/host/model-folder';
import { seededRandom } from '../../server/src/learn/random';
import { inLowerCase, inUpperCase, withTypos } from '../../server/src/learn/tagger/noise';

const model = openModel();
const TYPO_SEEDS = [101, 102, 103];
const CONFIDENCE_BANDS = [0, 0.6, 0.8, 0.9, 0.99, 1];

const inContext = (segmented) => analyzeAsGiven(segmented, { model }).tokens();
const byWordsAlone = (segmented) =>
  Array.from(tagTokens(segmented, taggerOf(model)).tags, (id) => ({ tag: PENN_TAGS[id] }));

function outcomes(sentences, tag = inContext) {
  return [...new Set(sentences.map(({ document }) => document))].flatMap((id) => {
    const given = sentences.filter(({ document }) => document === id).map(({ tokens }) => tokens);
    const right = given.flat();
    return tag(segmentAsGiven(given)).map((token, at) => ({
      ...token,
      isRight: token.tag === PENN_TAGS[right[at].tag],
    }));
  });
}

const accuracy = (tokens) =>
  Number(((100 * tokens.filter(({ isRight }) => isRight).length) / tokens.length).toFixed(2));

async function main(paths: string[]) {
  const rows = {};
  const all = [];
  for (const path of paths) {
    const sentences = await readTaggedSentences([path]);
    const plain = outcomes(sentences);
    const mistyped = TYPO_SEEDS.map(seededRandom).flatMap((random) =>
      outcomes(sentences.map((sentence) => withTypos(sentence, 0.05, random))),
    );
    all.push(plain);
    rows[basename(path)] = {
      tokens: plain.length,
      plain: accuracy(plain),
      'words alone': accuracy(outcomes(sentences, byWordsAlone)),
      '5% typos': accuracy(mistyped),
      capitals: accuracy(outcomes(sentences.map(inUpperCase))),
      'lower case': accuracy(outcomes(sentences.map(inLowerCase))),
    };
  }
  console.table(rows);
  console.table(
    CONFIDENCE_BANDS.slice(1).map((below, i) => {
      const band = all.flat().filter(({ confidence }) => confidence >= CONFIDENCE_BANDS[i] && confidence < below);
      return { from: CONFIDENCE_BANDS[i], below, tokens: band.length, right: accuracy(band) };
    }),
  );
}

main(process.argv.slice(2));
