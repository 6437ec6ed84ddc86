import { sensesOf, shortFormKey, type SenseKind } from '../model/senses';
import { dot, phraseVector, vectorsOf } from '../model/vectors';
import { tokenize, type Token } from '../text/tokens';
import { Shape, wordOf } from '../text/words';
import { logSoftmax } from './classifier';
import { CONTEXT_REACH, contextVocabularyOf, readContext } from './context';
import { giveContextEvidence, giveFixedEvidence, type Witness } from './evidence';
import { inventoryOf, isLiteral, withoutMarks, type Sense } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode } from './letter-case';
import type { Mention } from './mention';
import { baselineScores } from './rankers';
import type { Reading } from './reading';
import { siteOf } from './site-senses';

/** The probability from which an expansion may be applied unasked. */
export const CONFIDENT = 0.95;

export interface Candidate {
  readonly sense: Sense;
  probability: number;
  /** A site sense's cues that stand nearby. */
  readonly cues?: readonly string[];
}

/** The probability of what a site or the note itself prescribes. */
const PRESCRIBED = 0.99;
/** Below this, the context denies a sense that the note defined elsewhere. */
const DENIED = 0.02;
const CHOSEN_ODDS = 12;
/** A site's sense has no classifier. Its odds against the built-in ones start low and rise with cues and similarity. */
const SITE_LOG_ODDS = { base: -2, cue: 3, similarity: 6, usualSimilarity: 0.2 };

const byProbability = (a: Candidate, b: Candidate): number => b.probability - a.probability;
const plain = (wording: string): string => wording.toLowerCase().replace(/[^\p{L}\p{N}]|s$/gu, '');

export function ownSense(expansion: string, source: Sense['source'], kind: SenseKind = 'noun'): Sense {
  return { expansion, source, kind, wordings: [], spellings: [], rating: 0, logShare: 0 };
}

function builtInCandidates(
  { model, ranker }: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
): Candidate[] {
  const { form, readings = [] } = mention;
  if (!form)
    return readings.map(({ text, kind, probability }) => ({ sense: ownSense(text, 'pattern', kind), probability }));
  const { calibration } = sensesOf(model);
  // The last score is that of "none of these".
  const scores = new Array<number>(form.senses.length + 1).fill(0);
  const witness: Witness = (sense, evidence, amount) => (scores[sense] += calibration[evidence] * amount);
  giveFixedEvidence(model, tokens, mention, form, witness);
  if (form.classifier) giveContextEvidence(model, reading(), mention, form, witness);
  logSoftmax(scores);
  const candidates = form.senses.map((sense, i) => ({ sense, probability: Math.exp(scores[i]) }));
  if (ranker === 'context') return candidates;

  // A baseline only orders the senses: whether the token is an abbreviation at all is decided as ever.
  const rivals = candidates.filter(({ sense }) => !isLiteral(sense));
  const probabilities = rivals.map((rival) => rival.probability).sort((a, b) => b - a);
  const baseline = baselineScores(
    model,
    ranker,
    mention.shortForm,
    rivals.map((rival) => rival.sense),
  );
  const order = rivals.map((_, i) => i).sort((a, b) => baseline[b] - baseline[a]);
  order.forEach((rival, place) => (rivals[rival].probability = probabilities[place]));
  return candidates;
}

/** The candidate with this meaning, added with no probability if there is none. */
function candidateFor(candidates: Candidate[], expansion: string, source: Sense['source']): Candidate {
  const wanted = plain(expansion);
  const index = candidates.findIndex(({ sense }) =>
    [sense.expansion, ...sense.wordings].some((wording) => plain(wording) === wanted),
  );
  if (index < 0) return candidates[candidates.push({ sense: ownSense(expansion, source), probability: 0 }) - 1];
  const { sense, probability } = candidates[index];
  return (candidates[index] = { sense: { ...sense, expansion, source }, probability });
}

/** Gives some candidates `total` between them, in their present proportions; the others share the rest. */
function assign(candidates: readonly Candidate[], favoured: readonly Candidate[], total: number): void {
  const floor = 1e-3;
  const held = favoured.reduce((sum, candidate) => sum + candidate.probability, 0);
  for (const candidate of candidates) {
    if (favoured.includes(candidate))
      candidate.probability = (total * (candidate.probability + floor)) / (held + floor * favoured.length);
    else candidate.probability *= (1 - total) / Math.max(1 - held, 1e-9);
  }
}

function multiplyOdds(
  candidates: readonly Candidate[],
  candidate: Candidate,
  factor: number,
  leastProbability: number,
): void {
  const probability = Math.max(candidate.probability, leastProbability);
  const raised = (probability * factor) / (probability * factor + 1 - probability);
  assign(candidates, [candidate], Math.min(raised, Math.max(PRESCRIBED, probability)));
}

/** Whether a site's entry covers this spelling. An entry for `ALL` or `CP` must not capture the word `all`. */
function coversSpelling(
  knowledge: NoteKnowledge,
  entry: string,
  { shortForm, mode }: Mention,
  candidates: readonly Candidate[],
): boolean {
  const word = wordOf(shortForm);
  const isExact = withoutMarks(entry) === withoutMarks(shortForm);
  const readsAsWord = candidates.some(({ sense, probability }) => isLiteral(sense) && probability > 0.5);
  if (isExact && mode === CaseMode.Mixed) return true;
  if (readsAsWord) return false;
  // Where case says nothing, and no card does either, an entry for `AND` or `WAS` must not capture the word.
  const hasCard = candidates.some(({ sense }) => sense.rating > 0);
  if (!hasCard && entry !== entry.toLowerCase() && inventoryOf(knowledge.model).isOrdinary(word)) return false;
  if (isExact) return true;
  // `Pt` and `PT` are different short forms, where the cards tell them apart.
  const hasOwnCard = candidates.some(
    ({ sense }) => sense.spellings.includes(shortForm) && !sense.spellings.includes(entry),
  );
  if (hasOwnCard && mode === CaseMode.Mixed) return false;
  return word.shape === Shape.Upper || candidates.length > 0 || !inventoryOf(knowledge.model).isOrdinary(word);
}

/** A cue also matches a longer form of itself: `transfer` is found in "transferred". */
function cuesNear(tokens: readonly Token[], { first, last }: Mention, cues: readonly string[]): string[] {
  const nearby = tokens.slice(Math.max(0, first - CONTEXT_REACH), last + 1 + CONTEXT_REACH);
  const text = ` ${nearby.map(({ word }) => word.lower).join(' ')} `;
  return cues.filter((cue) => {
    const words = tokenize(cue)
      .map(({ word }) => word.lower)
      .join(' ');
    return (
      words !== '' &&
      ['', 's', 'ed', 'd', 'ing', `${words.at(-1)}ed`].some((ending) => text.includes(` ${words}${ending} `))
    );
  });
}

function addSiteSenses(
  knowledge: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
  candidates: Candidate[],
): void {
  const { model, dictionary } = knowledge;
  const { senses } = siteOf(dictionary);
  const listed = senses.size > 0 ? senses.get(shortFormKey(mention.shortForm)) : undefined;
  const entries = listed?.filter((entry) => coversSpelling(knowledge, entry.shortForm, mention, candidates)) ?? [];
  if (entries.length === 0) return;
  const context = readContext(contextVocabularyOf(model), reading().slotOf(mention));
  const hasRivals = candidates.some(({ sense }) => sense.source !== 'mined');
  // "Always" chooses among senses. In `TO OR TODAY OR TOMORROW` it cannot say which OR is the word.
  const asWord =
    mention.mode === CaseMode.Mixed ? 0 : (candidates.find(({ sense }) => isLiteral(sense))?.probability ?? 0);
  const added: Candidate[] = [];
  for (const { expansion, cues = [] } of entries) {
    const candidate = candidateFor(candidates, expansion, 'dictionary');
    const nearCues = cuesNear(tokens, mention, cues);
    const similarity = dot(context.dense, phraseVector(vectorsOf(model), [expansion, ...cues].join(' ')));
    const { base, cue, similarity: weight, usualSimilarity } = SITE_LOG_ODDS;
    const logOdds =
      cue * nearCues.length + (candidate.probability > 0 ? 1 : base + weight * (similarity - usualSimilarity));
    if (hasRivals) multiplyOdds(candidates, candidate, Math.exp(logOdds), candidate.probability > 0 ? DENIED : 0.5);
    else candidate.probability = Math.exp(logOdds);
    added.push(Object.assign(candidate, { cues: nearCues }));
  }
  const always = entries.findIndex((entry) => entry.always);
  if (!hasRivals) {
    for (const candidate of candidates) if (!added.includes(candidate)) candidate.probability *= 1 - PRESCRIBED;
    const total = added.reduce((sum, candidate) => sum + candidate.probability, 0);
    for (const candidate of added) candidate.probability *= PRESCRIBED / total;
  }
  if (always >= 0) assign(candidates, [added[always]], PRESCRIBED * (1 - asWord));
}

function addDefinitions(longForms: readonly string[], mention: Mention, candidates: Candidate[]): void {
  // A note that defines OR may still shout "TODAY OR TOMORROW".
  if (
    mention.mode !== CaseMode.Mixed &&
    candidates.some(({ sense, probability }) => isLiteral(sense) && probability > 0.5)
  )
    return;
  const defined = [...new Set(longForms.map((longForm) => candidateFor(candidates, longForm, 'note')))].filter(
    (candidate) => candidates.includes(candidate),
  );
  const isDenied =
    mention.form?.classifier && defined.every(({ sense, probability }) => sense.rating > 0 && probability < DENIED);
  assign(candidates, defined, isDenied ? 0.6 : PRESCRIBED);
}

/** A mention's senses, best first, the reading as an ordinary word among them. */
export function rank(
  knowledge: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
): Candidate[] {
  const candidates = builtInCandidates(knowledge, tokens, mention, reading);
  const chosen = knowledge.choices.get(mention.shortForm);
  if (chosen !== undefined) {
    const candidate = candidateFor(candidates, chosen, 'note');
    multiplyOdds(candidates, candidate, CHOSEN_ODDS, candidate.probability > 0 ? 0 : 0.3);
  }
  addSiteSenses(knowledge, tokens, mention, reading, candidates);
  const longForms = knowledge.defined.get(mention.shortForm);
  if (longForms) addDefinitions(longForms, mention, candidates);
  return candidates.sort(byProbability);
}
