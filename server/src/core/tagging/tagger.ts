import { perModel } from '../model/model';
import { readTagger, ROW_LENGTH, type TaggerModel } from '../model/tagger';
import type { Segmented } from '../text/segment';
import type { Word } from '../text/words';
import { perWord } from '../text/words';
import { advance, contextFeatures, MAX_FEATURES, startReading } from './features';
import { describeWord, type Traits } from './traits';

/** Each token's place in `PENN_TAGS`, and the chance that it is right. */
export interface Tagging {
  readonly tags: Uint8Array;
  readonly confidences: Float32Array;
}

export interface Profile extends Traits {
  /** For each tag that it may take: the sum of its own features' weights, shifted left by six, plus the tag. */
  readonly choices: readonly number[];
}

export interface Tagger {
  readonly weights: Int8Array;
  profileOf(word: Word): Profile;
}

/** The lead in score that makes one tag e times as likely as another. */
const TEMPERATURE = 24;
/** No context makes up for a word's own features being this far against a tag. */
const HOPELESS = 400;
/** Even a word that has always had one tag is now and then used otherwise. */
const CERTAINTY = 0.999;

export function profileWord(word: Word, { lexicon, weights }: TaggerModel): Profile {
  const { traits, candidates, features } = describeWord(word, lexicon);
  const mask = weights.length - ROW_LENGTH - 1;
  const scored = candidates.map((tag) => {
    let score = 0;
    for (const feature of features) score += weights[(feature & mask) + tag];
    return (score << 6) | tag;
  });
  const floor = Math.max(...scored) - (HOPELESS << 6);
  const { id, shape, suffix, kind, likely, cluster, nameClass } = traits;
  return {
    id,
    shape,
    suffix,
    kind,
    likely,
    cluster,
    nameClass,
    choices: scored.filter((choice) => choice > floor).slice(),
  };
}

export const taggerOf = perModel((model): Tagger => {
  const stored = readTagger(model('tagger'));
  return { weights: stored.weights, profileOf: perWord((word) => profileWord(word, stored)) };
});

const features = new Int32Array(MAX_FEATURES);
const scores = new Int32Array(ROW_LENGTH);
const ODDS = Float32Array.from({ length: 10 * TEMPERATURE }, (_, behind) => Math.exp(-behind / TEMPERATURE));

/** Tags each sentence from left to right, taking the best tag at each token. */
export function tagTokens({ tokens, sentences }: Omit<Segmented, 'text'>, tagger: Tagger): Tagging {
  const { weights } = tagger;
  const mask = weights.length - ROW_LENGTH - 1;
  const words = tokens.map(({ word }) => tagger.profileOf(word));
  const tags = new Uint8Array(tokens.length);
  const confidences = new Float32Array(tokens.length).fill(CERTAINTY);
  for (const { first, limit } of sentences) {
    const reading = startReading(words, tokens, tags, first, limit);
    for (let at = first; at < limit; at++) {
      const { choices } = words[at];
      let best = 0;
      if (choices.length > 1) {
        const count = contextFeatures(reading, at, features);
        for (let c = 0; c < choices.length; c++) {
          const tag = choices[c] & 63;
          let score = choices[c] >> 6;
          for (let f = 0; f < count; f++) score += weights[(features[f] & mask) + tag];
          scores[c] = score;
          if (score > scores[best]) best = c;
        }
        let odds = 0;
        for (let c = 0; c < choices.length; c++) odds += ODDS[Math.min(scores[best] - scores[c], ODDS.length - 1)];
        confidences[at] = CERTAINTY / odds;
      }
      advance(reading, at, choices[best] & 63);
    }
  }
  return { tags, confidences };
}
