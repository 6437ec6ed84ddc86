import type { Model } from '../model/model';
import { sensesOf } from '../model/senses';
import type { Token } from '../text/tokens';
import { ownSense, type Candidate } from './candidate';
import { logSoftmax } from './classifier';
import { giveContextEvidence, giveSpellingEvidence, giveUnitEvidence, type Witness } from './evidence';
import { isLiteral, type Form } from './inventory';
import type { NoteKnowledge } from './knowledge';
import type { Mention } from './mention';
import { addOwnSenses } from './own-senses';
import { baselineScores } from './rankers';
import type { Reading } from './reading';

/** The probability from which an expansion may be applied unasked. */
export const CONFIDENT = 0.95;

const MAX_REMEMBERED_SPELLINGS = 16;

const byProbability = (a: Candidate, b: Candidate): number => b.probability - a.probability;
/** A score for each sense, and last that of "none of these". */
function spellingScores(model: Model, mention: Mention, form: Form): readonly number[] {
  const { shortForm, mode, inflection } = mention;
  const known = form.spellingScores.find(
    (other) => other.shortForm === shortForm && other.mode === mode && other.inflection === inflection,
  );
  if (known) return known.scores;
  const { calibration } = sensesOf(model);
  const scores = new Array<number>(form.senses.length + 1).fill(0);
  giveSpellingEvidence(
    model,
    mention,
    form,
    (sense, evidence, amount) => (scores[sense] += calibration[evidence] * amount),
  );
  if (form.spellingScores.length < MAX_REMEMBERED_SPELLINGS)
    form.spellingScores.push({ shortForm, mode, inflection, scores });
  return scores;
}

/** A mined sense that suits the context makes the best card unsure, but never overtakes it. */
function keepMinedBelowCards({ senses, cardCount }: Form, scores: number[]): void {
  if (cardCount === 0 || cardCount === senses.length) return;
  const ceiling = Math.max(...scores.slice(0, cardCount)) - 0.1;
  for (let i = cardCount; i < senses.length; i++) scores[i] = Math.min(scores[i], ceiling);
}

function builtInCandidates(
  { model, baseline }: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
): Candidate[] {
  const { form, readings = [] } = mention;
  if (!form)
    return readings.map(({ text, kind, probability }) => ({ sense: ownSense(text, 'pattern', kind), probability }));
  const { calibration } = sensesOf(model);
  const scores = spellingScores(model, mention, form).slice();
  const witness: Witness = (sense, evidence, amount) => (scores[sense] += calibration[evidence] * amount);
  giveUnitEvidence(tokens, mention, form, witness);
  if (form.needsContext) giveContextEvidence(model, reading(), mention, form, witness);
  keepMinedBelowCards(form, scores);
  logSoftmax(scores);
  const candidates = form.senses.map((sense, i) => ({ sense, probability: Math.exp(scores[i]) }));
  if (!baseline) return candidates;

  // A baseline only orders the senses: whether the token is an abbreviation at all is decided as ever.
  const rivals = candidates.filter(({ sense }) => !isLiteral(sense));
  const probabilities = rivals.map((rival) => rival.probability).sort((a, b) => b - a);
  const merits = baselineScores(
    baseline,
    mention.shortForm,
    rivals.map((rival) => rival.sense),
  );
  const order = rivals.map((_, i) => i).sort((a, b) => merits[b] - merits[a]);
  order.forEach((rival, place) => (rivals[rival].probability = probabilities[place]));
  return candidates;
}

/** A mention's senses, best first, the reading as an ordinary word among them. */
export function rank(
  knowledge: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
): Candidate[] {
  const candidates = builtInCandidates(knowledge, tokens, mention, reading);
  addOwnSenses(knowledge, tokens, mention, reading, candidates);
  return candidates.sort(byProbability);
}
