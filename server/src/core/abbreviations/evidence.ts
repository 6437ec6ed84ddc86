import type { Model } from '../model/model';
import { sensesOf } from '../model/senses';
import { vectorsOf } from '../model/vectors';
import { Gap, type Token } from '../text/tokens';
import { Shape, wordOf } from '../text/words';
import { classify, profileSimilarity } from './classifier';
import { contextVocabularyOf, emptyContext, readContext } from './context';
import { canInflect } from './inflection';
import { inventoryOf, isLiteral, withoutMarks, type Form, type Sense } from './inventory';
import { CaseMode } from './letter-case';
import type { Mention } from './mention';
import type { Reading } from './reading';

/**
 * Each kind of evidence for a sense, with the weight that calibration starts from. A sense's score is the weighted
 * sum, and "none of these" scores 0. The order is part of the model's format.
 */
export const EVIDENCE = {
  /** For one of several cards. */
  contested: 5,
  classifier: 1,
  share: 0.6,
  contextSimilarity: 2,
  topicSimilarity: 2,
  spelledOut: 1,
  /** For a short form's only card. */
  sole: 4,
  soleRating: 1,
  /** For an only card of initials, which may have a sense that we lack. */
  initials: 0,
  /** How little context there is, and how common the short form's usual sense is. Both allay that doubt. */
  thinContext: 1,
  common: 0.5,
  soleContextSimilarity: 2,
  soleTopicSimilarity: 2,
  mined: -1,
  minedAlone: 1,
  minedShare: 1,
  minedSimilarity: 3,
  shortKey: -0.5,
  /** How the spelling fits the card's. */
  secondSpelling: -0.3,
  unlistedLower: -2,
  unlistedUpper: -2,
  unlistedOther: -2,
  unlistedCapitalized: -2,
  unlistedMarks: -2,
  uninflectable: -4,
  unitAfterNumber: 1,
  unitAlone: -1,
  /** For the reading as an ordinary word. */
  literal: 0,
  literalOdds: 0.5,
  literalUncased: 0,
  literalLetter: 0,
  literalUnlisted: -5,
} as const;

export type EvidenceName = keyof typeof EVIDENCE;
export const EVIDENCE_NAMES = Object.keys(EVIDENCE) as EvidenceName[];
export const EVIDENCE_INDEX = Object.fromEntries(EVIDENCE_NAMES.map((name, i) => [name, i])) as Record<
  EvidenceName,
  number
>;

/** Hears that a sense, by its number, has this much of a kind of evidence. */
export type Witness = (sense: number, evidence: number, amount: number) => void;

const E = EVIDENCE_INDEX;
const context = emptyContext();
/** The classifier cannot tell the remote from the very remote, so the ratings order those. */
const LEAST_LOG_PROBABILITY = -8;

function spellingEvidence(sense: Sense, { shortForm, mode, form }: Mention): number | undefined {
  const written = withoutMarks(shortForm);
  const mark = /[. ](?=\p{L})/u.exec(shortForm)?.[0];
  if (mark && !sense.spellings.some((listed) => listed.includes(mark)))
    return isLiteral(sense) ? E.literalUnlisted : E.unlistedMarks;
  if (mode !== CaseMode.Mixed) return undefined;
  const { shape, lower } = wordOf(written);
  const listed = sense.spellings.map(withoutMarks);
  if (listed[0] === written) return undefined;
  const isCapitalized = shape === Shape.Capitalized || (written.length === 1 && isLiteral(sense));
  if (isCapitalized && listed[0] === lower) return undefined;
  if (listed.includes(written) || (isCapitalized && listed.includes(lower)))
    return isLiteral(sense) ? undefined : E.secondSpelling;
  if (isLiteral(sense)) return shape === Shape.Lower ? undefined : E.literalUnlisted;
  if (isCapitalized) return E.unlistedCapitalized;
  // A heading puts a clipped word in capitals, as in `EXAM:`.
  if (shape === Shape.Upper && written.length >= 4 && form?.cardCount === 1) return undefined;
  return shape === Shape.Lower ? E.unlistedLower : shape === Shape.Upper ? E.unlistedUpper : E.unlistedOther;
}

/** How much likelier the corpus is to use these letters as a word than in capitals, as log odds. */
function literalOdds(model: Model, { key }: Form): number {
  const { words, counts } = vectorsOf(model);
  const id = words.indexOf(key);
  return id < 0 ? 0 : Math.log((counts.lower[id] + counts.capitalized[id] + 1) / (counts.upper[id] + 1));
}

function followsAmount(tokens: readonly Token[], { first }: Mention): boolean {
  const at = tokens[first - 1]?.word.text === '-' && tokens[first].gap === Gap.None ? first - 2 : first - 1;
  return at >= 0 && (tokens[at].word.shape === Shape.Number || /\d$|^\/$|^per$/.test(tokens[at].word.lower));
}

/** The evidence in how a mention is written, which is the same wherever it stands. */
export function giveSpellingEvidence(model: Model, mention: Mention, form: Form, witness: Witness): void {
  form.senses.forEach((sense, i) => {
    const spelling = spellingEvidence(sense, mention);
    if (spelling !== undefined) witness(i, spelling, 1);
    if (!canInflect(sense, mention.inflection)) witness(i, E.uninflectable, 1);

    if (isLiteral(sense)) {
      witness(i, E.literal, 1);
      const isWrittenAsWord = mention.mode !== CaseMode.Mixed || wordOf(mention.shortForm).shape <= Shape.Capitalized;
      if (form.key.length === 1) witness(i, E.literalLetter, 1);
      else if (isWrittenAsWord) witness(i, E.literalOdds, literalOdds(model, form));
      if (mention.mode !== CaseMode.Mixed) witness(i, E.literalUncased, 1);
    } else if (form.key.length <= 2) {
      witness(i, E.shortKey, 1);
    }
    if (sense.source === 'mined') {
      witness(i, E.mined, 1);
      witness(i, E.minedShare, sense.logShare);
      if (form.cardCount === 0) witness(i, E.minedAlone, 1);
    } else if (form.classifier) {
      witness(i, E.contested, 1);
      witness(i, E.share, sense.logShare);
    } else {
      witness(i, E.sole, 1);
      witness(i, E.soleRating, sense.rating - 4);
      if (sense.profile !== undefined) witness(i, E.initials, 1);
    }
  });
}

export function giveUnitEvidence(tokens: readonly Token[], mention: Mention, { senses }: Form, witness: Witness): void {
  for (let i = 0; i < senses.length; i++) {
    if (senses[i].kind === 'unit') witness(i, followsAmount(tokens, mention) ? E.unitAfterNumber : E.unitAlone, 1);
  }
}

/** The evidence of the words around a mention, for a form that `needsContext`. */
export function giveContextEvidence(
  model: Model,
  reading: Reading,
  mention: Mention,
  form: Form,
  witness: Witness,
): void {
  const { classifiers, profiles } = sensesOf(model);
  readContext(contextVocabularyOf(model), reading.slotOf(mention), context);
  const logProbabilities = form.classifier ? classify(classifiers, form.classifier, form.cardCount, context) : [];
  form.senses.forEach((sense, i) => {
    if (sense.profile === undefined) return;
    const toContext = context.fullness * profileSimilarity(profiles, sense.profile, context.dense);
    const toTopic = context.fullness * profileSimilarity(profiles, sense.profile, reading.topic);
    if (sense.source === 'card') witness(i, E.thinContext, 1 - context.fullness);
    if (sense.source === 'card' && !isLiteral(sense)) witness(i, E.common, Math.log10(1 + form.noteCount));
    if (sense.source === 'mined') {
      witness(i, E.minedSimilarity, toContext + toTopic);
    } else if (form.classifier) {
      witness(i, E.classifier, Math.max(LEAST_LOG_PROBABILITY, logProbabilities[i]));
      witness(i, E.contextSimilarity, toContext);
      witness(i, E.topicSimilarity, toTopic);
      const isTelling =
        logProbabilities[i] > LEAST_LOG_PROBABILITY &&
        !isLiteral(sense) &&
        sense.kind !== 'prep' &&
        sense.kind !== 'unit';
      if (isTelling && reading.spellsOut(inventoryOf(model).wordingOf(sense, 'none').ids)) witness(i, E.spelledOut, 1);
    } else {
      witness(i, E.soleContextSimilarity, toContext);
      witness(i, E.soleTopicSimilarity, toTopic);
    }
  });
}
