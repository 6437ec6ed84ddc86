import { shortFormKey } from '../model/senses';
import { dot, phraseVector, vectorsOf } from '../model/vectors';
import { tokenize, type Token } from '../text/tokens';
import { Shape, wordOf } from '../text/words';
import { ownSense, type Candidate } from './candidate';
import { CONTEXT_REACH, contextVocabularyOf, readContext } from './context';
import { inventoryOf, isLiteral, withoutMarks, type Sense } from './inventory';
import type { NoteKnowledge } from './knowledge';
import { CaseMode } from './letter-case';
import type { Mention } from './mention';
import type { Reading } from './reading';
import { siteOf } from './site-senses';

/** The probability of what a site or the note itself prescribes. */
const PRESCRIBED = 0.99;
/** Below this, the context denies a sense that the note defined elsewhere. */
const DENIED = 0.02;
const CHOSEN_ODDS = 12;
/**
 * A site's new sense has no classifier. It starts from the odds that no built-in sense is meant, which are low where
 * the context suits one, and rises with its cues and its similarity to the context.
 */
const SITE_LOG_ODDS = { base: 1.5, cue: 2.5, similarity: 6, usualSimilarity: 0.2, builtIn: 1 };
const LEAST_UNCLAIMED = 0.003;

const plain = (wording: string): string => wording.toLowerCase().replace(/[^\p{L}\p{N}]|s$/gu, '');

const readsAsWord = (candidates: readonly Candidate[]): boolean =>
  candidates.some(({ sense, probability }) => isLiteral(sense) && probability > 0.5);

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
  // A last hyphen is a minus: an entry for `Rh-` says nothing about `Rh+`.
  if (entry.endsWith('-') !== shortForm.endsWith('-')) return false;
  const word = wordOf(shortForm);
  const isExact = withoutMarks(entry) === withoutMarks(shortForm);

  if (isExact && mode === CaseMode.Mixed) return true;
  if (readsAsWord(candidates)) return false;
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
  const unclaimed = Math.max(LEAST_UNCLAIMED, 1 - candidates.reduce((sum, { probability }) => sum + probability, 0));
  const added: Candidate[] = [];
  for (const { expansion, cues = [] } of entries) {
    const candidate = candidateFor(candidates, expansion, 'dictionary');
    const nearCues = cuesNear(tokens, mention, cues);
    const similarity = dot(context.dense, phraseVector(vectorsOf(model), [expansion, ...cues].join(' ')));
    const { base, cue, similarity: weight, usualSimilarity, builtIn } = SITE_LOG_ODDS;
    const logOdds =
      cue * nearCues.length + (candidate.probability > 0 ? builtIn : base + weight * (similarity - usualSimilarity));
    if (hasRivals)
      multiplyOdds(candidates, candidate, Math.exp(logOdds), candidate.probability > 0 ? DENIED : unclaimed);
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

function addDefinitions(
  { model }: NoteKnowledge,
  longForms: readonly string[],
  mention: Mention,
  candidates: Candidate[],
): void {
  // A note that defines OR may still shout "TODAY OR TOMORROW", and one that defines BRIEF head a "BRIEF SUMMARY".
  const isWord = mention.form?.cardCount
    ? readsAsWord(candidates)
    : inventoryOf(model).isOrdinary(wordOf(mention.shortForm));
  if (mention.mode !== CaseMode.Mixed && isWord) return;
  const defined = [...new Set(longForms.map((longForm) => candidateFor(candidates, longForm, 'note')))].filter(
    (candidate) => candidates.includes(candidate),
  );
  const isDenied =
    mention.form?.classifier && defined.every(({ sense, probability }) => sense.rating > 0 && probability < DENIED);
  assign(candidates, defined, isDenied ? 0.6 : PRESCRIBED);
}

/** Weighs in what the reader chose, what the site's dictionary says and what the note defines, the last above all. */
export function addOwnSenses(
  knowledge: NoteKnowledge,
  tokens: readonly Token[],
  mention: Mention,
  reading: () => Reading,
  candidates: Candidate[],
): void {
  const chosen = knowledge.choices.get(mention.shortForm);
  if (chosen !== undefined) {
    const candidate = candidateFor(candidates, chosen, 'note');
    multiplyOdds(candidates, candidate, CHOSEN_ODDS, candidate.probability > 0 ? 0 : 0.3);
  }
  addSiteSenses(knowledge, tokens, mention, reading, candidates);
  const longForms = knowledge.defined.get(mention.shortForm);
  if (longForms) addDefinitions(knowledge, longForms, mention, candidates);
}
