import type { Abbreviation } from '../abbreviations/abbreviation';
import { perModel, type Model } from '../model/model';
import type { SenseKind } from '../model/senses';
import type { Term } from '../terms/find';
import { likelyWordOf } from '../terms/misspellings';
import type { Segmented } from '../text/segment';
import { firstEndingAfter } from '../text/span';
import { hasLetters, perWord } from '../text/words';
import { taggerOf, tagProfiles, withChoices, type Profile, type Tagging } from './tagger';
import { tagIds } from './tags';
import { tagPair } from './traits';

const NOUNS = tagIds('NN NNP NNS NNPS');

/** The tags that suit a kind of sense, the usual one first. By the guideline, `b.i.d.` is a noun although it reads as an adverb. */
const TAGS_OF_KIND: Partial<Record<SenseKind, readonly number[]>> = {
  noun: NOUNS,
  unit: NOUNS,
  name: tagIds('NNP NN NNPS'),
  plural: tagIds('NNS NN NNP NNPS'),
  verb: tagIds('VBZ VB VBD VBG VBN VBP'),
  prep: tagIds('IN'),
  adj: tagIds('JJ JJR RB NN NNP VBN VBG'),
  adv: tagIds('RB NN JJ NNP'),
};

/** What a word before the head of a noun term may be. */
const MODIFIERS = tagIds('NN NNP NNS NNPS JJ JJR JJS VBG VBN RB CD FW');

/** In the units of the tagger's weights: a sense outweighs a doubtful context, and a term only breaks a tie. */
const SENSE_BONUS = 180;
const TERM_BONUS = 50;

const LEAST_PROBABILITY = 0.6;
const FUNCTION_TAGS = tagIds('CC DT IN MD PRP TO');

function favour(profile: Profile, tags: readonly number[], bonus: number): Profile {
  const choices = profile.choices.map((choice) => (tags.includes(choice & 63) ? choice + (bonus << 6) : choice));
  return withChoices(profile, choices);
}

/** `OR` as the operating room may be a noun, and shows itself to its neighbours as one. */
function inSense(profile: Profile, tags: readonly number[], probability: number): Profile {
  const [usual] = tags;
  const { choices, likely } = profile;
  const bonus = Math.round(SENSE_BONUS * probability);
  const shown = tags.includes(likely) ? profile : { ...profile, id: 0, likely: usual, kind: tagPair(usual) };
  // A function word's own weights are so one-sided that no bonus would outweigh them.
  if (shown !== profile && FUNCTION_TAGS.includes(likely))
    return favour({ ...shown, choices: [usual, likely] }, tags, bonus);
  const canSuit = choices.some((choice) => tags.includes(choice & 63));
  return favour(
    canSuit ? shown : { ...shown, choices: [...choices, (Math.max(...choices) & ~63) | usual] },
    tags,
    bonus,
  );
}

const likelyProfilesOf = perModel((model) => {
  const likelyWord = likelyWordOf(model);
  return perWord((word) => taggerOf(model).profileOf(likelyWord(word)));
});

/** Tags with all that the other stages know: misspellings, multi-word terms and the senses of abbreviations. */
export function tagInContext(
  segmented: Segmented,
  abbreviations: readonly Abbreviation[],
  terms: readonly Term[],
  model: Model,
): Tagging {
  const { tokens } = segmented;
  const tagger = taggerOf(model);
  const profileOf = likelyProfilesOf(model);
  const profiles: Profile[] = [];
  for (const { word } of tokens) profiles.push(profileOf(word));

  for (const { first, last, tag } of terms) {
    if (first === last || !tag.startsWith('N')) continue;
    for (let at = first; at <= last; at++) {
      const { choices } = profiles[at];
      if (choices.length > 1 && hasLetters(tokens[at].word))
        profiles[at] = favour(profiles[at], at === last ? NOUNS : MODIFIERS, TERM_BONUS);
    }
  }

  for (const { start, end, expansions } of abbreviations) {
    const at = firstEndingAfter(tokens, start);
    const tags = expansions.length > 0 ? TAGS_OF_KIND[expansions[0].kind] : undefined;
    if (!tags || tokens[at].start !== start || tokens[at].end !== end || !hasLetters(tokens[at].word)) continue;
    const probability = expansions.reduce(
      (sum, { kind, probability }) => sum + (TAGS_OF_KIND[kind] === tags ? probability : 0),
      0,
    );
    if (probability >= LEAST_PROBABILITY) profiles[at] = inSense(profiles[at], tags, probability);
  }
  return tagProfiles(segmented, profiles, tagger.weights);
}
