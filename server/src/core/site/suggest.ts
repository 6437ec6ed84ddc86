import type { Abbreviation } from '../abbreviations/abbreviation';
import { findDefinitions } from '../abbreviations/definitions';
import { inventoryOf } from '../abbreviations/inventory';
import { analyze, type AnalysisOptions } from '../analyze';
import type { Model } from '../model/model';
import { dot, phraseVector, vectorsOf } from '../model/vectors';
import { splitPassages } from '../text/passages';
import type { Span } from '../text/span';
import { tokenize } from '../text/tokens';
import { detach } from '../text/words';
import { lettersOf, phraseFinder } from './fitting-phrases';

export interface LikelyExpansion {
  readonly text: string;
  /** A note defines the abbreviation so, or the phrase merely occurs and its letters fit. */
  readonly evidence: 'defined' | 'letters fit';
  readonly count: number;
}

export interface Suggestion {
  readonly abbreviation: string;
  readonly count: number;
  readonly notes: number;
  /** Best first. */
  readonly expansions: readonly LikelyExpansion[];
}

export interface SuggestOptions {
  readonly minCount: number;
  readonly limit: number;
}

/** Phrases are sought once the abbreviations are known, in notes kept for that. This bounds the memory they take. */
const MAX_KEPT_LENGTH = 30_000_000;
const MAX_EXPANSIONS = 3;
const MAX_CONTEXTS = 12;
const CONTEXT_LENGTH = 50;
const SENTENCE_END = /[.!?]\s/;
/** Among phrases that fit, standing in the abbreviation's kind of context counts for more than being common. */
const SIMILARITY_WEIGHT = 8;
const NEIGHBOR_WEIGHT = 3;

/** How often something is written, and a sample of the text around it. */
interface Tally {
  wording: string;
  count: number;
  readonly contexts: (readonly [before: string, after: string])[];
}

type Tallies = Map<string, Tally>;

function tally(tallies: Tallies, key: string, wording: string, text: string, { start, end }: Span): void {
  const entry = tallies.get(key) ?? { wording: detach(wording), count: 0, contexts: [] };
  if (entry.count++ === 0) tallies.set(detach(key), entry);
  // A capital that some uses lack is not part of the name.
  if (wording === key) entry.wording = detach(wording);
  if (entry.contexts.length < MAX_CONTEXTS) {
    const before =
      text
        .slice(Math.max(0, start - CONTEXT_LENGTH), start)
        .split(SENTENCE_END)
        .at(-1) ?? '';
    const [after] = text.slice(end, end + CONTEXT_LENGTH).split(SENTENCE_END);
    entry.contexts.push([detach(before), detach(after)]);
  }
}

function talliesFor(groups: Map<string, Tallies>, key: string): Tallies {
  const tallies = groups.get(key) ?? new Map<string, Tally>();
  groups.set(key, tallies);
  return tallies;
}

/** A sense that only this note gives, or an unsure one mined from other texts, is no knowledge of the site's usage. */
function isUnknown(model: Model, { shortForm, expansions, confident }: Abbreviation): boolean {
  const sources = expansions.map(({ source }) => source);
  if (sources.includes('dictionary') || sources.includes('pattern') || (confident && sources[0] === 'mined'))
    return false;
  return sources.length === 0 || !inventoryOf(model).formOf(shortForm)?.cardCount;
}

function findPhrases(texts: readonly string[], shortForms: readonly string[]): Map<string, Tallies> {
  const find = phraseFinder(shortForms);
  const phrases = new Map<string, Tallies>();
  for (const passage of texts.flatMap((text) => splitPassages(text).map(({ start, end }) => text.slice(start, end)))) {
    const tokens = tokenize(passage);
    for (const { letters, first, last } of find(tokens)) {
      const span = { start: tokens[first].start, end: tokens[last].end };
      const written = passage.slice(span.start, span.end).replace(/\s+/g, ' ');
      const isName = /\p{Ll}/u.test(written) && /.\p{Lu}/u.test(written);
      tally(
        talliesFor(phrases, letters),
        written.toLowerCase(),
        isName ? written : written.toLowerCase(),
        passage,
        span,
      );
    }
  }
  return phrases;
}

/** The token on each side of each use, articles aside. */
function neighborsOf({ contexts }: Tally): string[] {
  const words = (text: string): string[] =>
    tokenize(text).flatMap(({ word }) => (/^(?:an?|the)$/.test(word.lower) ? [] : word.lower));
  return contexts.flatMap(([before, after]) => [`${words(before).at(-1)} _`, `_ ${words(after).at(0)}`]);
}

function likelyExpansions(model: Model, use: Tally, defined?: Tallies, fitting?: Tallies): LikelyExpansion[] {
  if (defined) {
    const definitions = [...defined.values()].sort((a, b) => b.count - a.count).slice(0, MAX_EXPANSIONS);
    return definitions.map(({ wording, count }) => ({ text: wording, evidence: 'defined', count }));
  }
  const vectorOf = ({ contexts }: Tally): Float32Array => phraseVector(vectorsOf(model), contexts.flat().join(' '));
  const usual = vectorOf(use);
  const usualNeighbors = new Set(neighborsOf(use));
  function score(phrase: Tally): number {
    const neighbors = neighborsOf(phrase);
    const shared = neighbors.filter((neighbor) => usualNeighbors.has(neighbor)).length / neighbors.length;
    return Math.log(phrase.count) + SIMILARITY_WEIGHT * dot(usual, vectorOf(phrase)) + NEIGHBOR_WEIGHT * shared;
  }
  // Two initials fit some pair of words in any text.
  const leastCount = lettersOf(use.wording).length > 2 ? 1 : 2;
  return [...(fitting?.values() ?? [])]
    .filter(({ count }) => count >= leastCount)
    .map((phrase) => ({ ...phrase, score: score(phrase) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_EXPANSIONS)
    .map(({ wording, count }) => ({ text: wording, evidence: 'letters fit', count }));
}

/** The commonest abbreviations in some notes that we do not know, with what those notes suggest that they mean. */
export async function suggestEntries(
  texts: AsyncIterable<string> | Iterable<string>,
  options: AnalysisOptions,
  { minCount, limit }: SuggestOptions,
): Promise<Suggestion[]> {
  const uses: Tallies = new Map();
  const noteCounts = new Map<string, number>();
  const definitions = new Map<string, Tallies>();
  const kept: string[] = [];
  let length = 0;
  for await (const text of texts) {
    const unknown = analyze(text, options)
      .abbreviations()
      .filter((use) => isUnknown(options.model, use));
    for (const use of unknown) tally(uses, use.shortForm, use.shortForm, text, use);
    const shortForms = new Set(unknown.map((use) => use.shortForm));
    for (const shortForm of shortForms) noteCounts.set(shortForm, (noteCounts.get(shortForm) ?? 0) + 1);
    for (const { shortForm, longForm, aside } of findDefinitions(text)) {
      tally(talliesFor(definitions, detach(shortForm)), longForm.toLowerCase(), longForm, text, aside);
    }
    if ((length += text.length) <= MAX_KEPT_LENGTH) kept.push(text);
  }
  const frequent = [...uses.values()]
    .filter(({ count }) => count >= minCount)
    .sort((a, b) => b.count - a.count)
    .slice(0, limit);
  const phrases = findPhrases(
    kept,
    frequent.map((use) => use.wording),
  );
  return frequent.map((use) => ({
    abbreviation: use.wording,
    count: use.count,
    notes: noteCounts.get(use.wording) ?? 0,
    expansions: likelyExpansions(options.model, use, definitions.get(use.wording), phrases.get(lettersOf(use.wording))),
  }));
}
