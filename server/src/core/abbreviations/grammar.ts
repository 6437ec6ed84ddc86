import type { Token } from '../text/tokens';
import { wordList } from '../text/words';
import type { Inflection } from './inflection';
import type { Sense } from './inventory';
import type { Mention } from './mention';
import { unitIsPlural } from './patterns/units';

const followsSubject = wordList('is was soft flat benign distended nondistended nontender snt');
const isModal = wordList('will would should shall must please');
const leadsNoun = wordList('no any denies denied without w/o new further');
const isPastOfBe = wordList('was were been');

/** The form of a sense that its short form's ending, or else its place in the sentence, asks for. */
export function inflectionOf(tokens: readonly Token[], mention: Mention, sense: Sense): Inflection {
  if (sense.source === 'pattern') return 'none';
  if (mention.inflection !== 'none') return mention.inflection;
  const before = mention.first > 0 ? tokens[mention.first - 1].word : undefined;
  switch (sense.kind) {
    case 'adj':
      // `abd pain` is abdominal, but `abd soft` is the abdomen.
      return followsSubject(tokens.at(mention.last + 1)?.word) ? 'noun' : 'none';
    case 'unit':
      return unitIsPlural(tokens, mention.first) ? 'plural' : 'none';
    case 'noun':
      return isModal(before) ? 'verb' : 'none';
    case 'verb':
      if (leadsNoun(before)) return 'noun';
      // `MI was r/o` is passive, but a verb that the card gives as "complains of" has no passive.
      if (!isPastOfBe(before)) return 'none';
      return /^\w+[^s]s\b/.test(sense.expansion) ? 'progressive' : 'past';
    default:
      return 'none';
  }
}
