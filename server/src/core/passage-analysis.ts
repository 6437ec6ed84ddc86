import type QuickLRU from 'quick-lru';
import type { Abbreviation } from './abbreviations/abbreviation';
import { findAbbreviations } from './abbreviations/find';
import type { NoteKnowledge } from './abbreviations/knowledge';
import { settle, type Ranked } from './abbreviations/settle';
import { tagInContext } from './tagging/refine';
import { taggedTokens, type TaggedToken } from './tagging/tagged-tokens';
import { findTerms, type Term } from './terms/find';
import { findHeadings, type Heading } from './text/sections';
import { segment, type Segmented } from './text/segment';

/** The stages' results for one passage, with offsets into the passage. Each stage runs on first use. */
export interface PassageAnalysis {
  readonly text: string;
  segmented(): Segmented;
  headings(): readonly Heading[];
  abbreviations(): readonly Abbreviation[];
  terms(): readonly Term[];
  /** Indexed as `segmented().tokens`. */
  tokens(): readonly TaggedToken[];
}

/** What takes an object for each token: most of an analysis's memory, and quick to work out again. */
interface Workings {
  readonly segmented: Segmented;
  ranked?: readonly Ranked[];
  tokens?: readonly TaggedToken[];
}

/** The workings of the passages that were used last, by an identity of each passage's own. */
export type RecentWorkings = QuickLRU<symbol, Workings>;

function once<T>(compute: () => T): () => T {
  let result: T | undefined;
  return () => (result ??= compute());
}

function runStages(text: string, knowledge: NoteKnowledge, workings: () => Workings): PassageAnalysis {
  const { model } = knowledge;
  const segmented = (): Segmented => workings().segmented;
  const ranked = (): readonly Ranked[] => (workings().ranked ??= settle(segmented(), knowledge));
  const abbreviations = once(() => findAbbreviations(segmented(), model, ranked));
  const terms = once(() => findTerms(segmented(), model));
  const tagging = once(() => tagInContext(segmented(), abbreviations(), terms(), model));
  return {
    text,
    segmented,
    headings: once(() => findHeadings(segmented())),
    abbreviations,
    terms,
    tokens: () => (workings().tokens ??= taggedTokens(segmented(), tagging())),
  };
}

/** Without `recent`, the passage keeps its workings for good. */
export function analyzePassage(text: string, knowledge: NoteKnowledge, recent?: RecentWorkings): PassageAnalysis {
  const start = (): Workings => ({ segmented: segment(text), ranked: undefined, tokens: undefined });
  if (!recent) return runStages(text, knowledge, once(start));
  const identity = Symbol();
  return runStages(text, knowledge, () => {
    const workings = recent.get(identity) ?? start();
    recent.set(identity, workings);
    return workings;
  });
}

export function analyzeSegmented(segmented: Segmented, knowledge: NoteKnowledge): PassageAnalysis {
  const workings: Workings = { segmented };
  return runStages(segmented.text, knowledge, () => workings);
}
