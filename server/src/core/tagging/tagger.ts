import { perModel } from '../model/model';
import { readTagger, ROW_LENGTH, type TaggerModel } from '../model/tagger';
import type { Segmented } from '../text/segment';
import type { Word } from '../text/words';
import { perWord } from '../text/words';
import { advance, farFeatures, MAX_FEATURES, nearFeatures, NO_SECTION, sectionOf, startReading } from './features';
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
const TEMPERATURE = 125;
/** No context makes up for a word's own features being this far against a tag. */
const OWN_REACH = 400;
/** Nor do the far features make up for this much, once the near ones are counted. */
const NEAR_REACH = 230;
/** Even a word that has always had one tag is now and then used otherwise. */
const CERTAINTY = 0.995;

/** Every profile is made here, so that all have one shape and the tagger's loop stays fast. */
export function withChoices(
  { id, shape, suffix, kind, likely, cluster, nameClass }: Traits,
  choices: readonly number[],
): Profile {
  return { id, shape, suffix, kind, likely, cluster, nameClass, choices };
}

function profileWord(word: Word, { lexicon, weights }: TaggerModel): Profile {
  const { traits, candidates, features } = describeWord(word, lexicon);
  const mask = weights.length - ROW_LENGTH - 1;
  const scored = candidates.map((tag) => {
    let score = 0;
    for (const feature of features) score += weights[(feature & mask) + tag];
    return (score << 6) | tag;
  });
  const floor = Math.max(...scored) - (OWN_REACH << 6);
  return withChoices(traits, scored.filter((choice) => choice > floor).slice());
}

export const taggerOf = perModel((model): Tagger => {
  const stored = readTagger(model('tagger'));
  return { weights: stored.weights, profileOf: perWord((word) => profileWord(word, stored)) };
});

/** For a tagger that is used for a while and dropped: `perWord` would keep its profiles for ever. */
export function cachingTagger(stored: TaggerModel): Tagger {
  const profiles = new Map<string, Profile>();
  function profileOf(word: Word): Profile {
    let profile = profiles.get(word.text);
    if (!profile) profiles.set(word.text, (profile = profileWord(word, stored)));
    return profile;
  }
  return { weights: stored.weights, profileOf };
}

const features = new Int32Array(MAX_FEATURES);
/** The tags still in the running at a token, packed as `choices` are. */
const running = new Int32Array(ROW_LENGTH);
const ODDS = Float32Array.from({ length: 10 * TEMPERATURE }, (_, behind) => Math.exp(-behind / TEMPERATURE));

/** Adds features' weights to the running tags, keeps those within `reach` of the best, and returns their count. */
function weigh(weights: Int8Array, featureCount: number, count: number, reach: number): number {
  const mask = weights.length - ROW_LENGTH - 1;
  let best = 0;
  // Two tags at a time, as most tokens have two and a feature's weights lie together. A spare place is harmless.
  for (let c = 0; c < count; c += 2) {
    const tagA = running[c] & 63;
    const tagB = running[c + 1] & 63;
    let a = 0;
    let b = 0;
    for (let f = 0; f < featureCount; f++) {
      const row = features[f] & mask;
      a += weights[row + tagA];
      b += weights[row + tagB];
    }
    running[c] += a << 6;
    running[c + 1] += b << 6;
  }
  for (let c = 1; c < count; c++) if (running[c] > running[best]) best = c;
  const top = running[best];
  running[best] = running[0];
  running[0] = top;
  let kept = 1;
  for (let c = 1; c < count; c++) if (top - running[c] < reach << 6) running[kept++] = running[c];
  return kept;
}

/** Tags each sentence from left to right, taking the best tag at each token. */
export function tagProfiles({ tokens, sentences }: Segmented, words: readonly Profile[], weights: Int8Array): Tagging {
  const tags = new Uint8Array(tokens.length);
  const confidences = new Float32Array(tokens.length);
  let section = NO_SECTION;
  for (const { first, limit } of sentences) {
    section = sectionOf(words, first, limit, section);
    const reading = startReading(words, tokens, tags, first, limit, section);
    for (let at = first; at < limit; at++) {
      const { choices } = words[at];
      let count = choices.length;
      for (let c = 0; c < count; c++) running[c] = choices[c];
      if (count > 1) count = weigh(weights, nearFeatures(reading, at, features), count, NEAR_REACH);
      if (count > 1) count = weigh(weights, farFeatures(reading, at, features, 0), count, ODDS.length - 1);
      let odds = 1;
      for (let c = 1; c < count; c++) odds += ODDS[(running[0] - running[c]) >> 6];
      confidences[at] = CERTAINTY / odds;
      advance(reading, at, running[0] & 63);
    }
  }
  return { tags, confidences };
}

/** Tags by the words alone, without the senses of abbreviations or terms. */
export function tagTokens(segmented: Segmented, tagger: Tagger): Tagging {
  const profiles: Profile[] = [];
  for (const { word } of segmented.tokens) profiles.push(tagger.profileOf(word));
  return tagProfiles(segmented, profiles, tagger.weights);
}
