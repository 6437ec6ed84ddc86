import QuickLRU from 'quick-lru';
import type { Abbreviation } from './abbreviations/abbreviation';
import { findDefinitions, type Definition } from './abbreviations/definitions';
import type { Choices, NoteKnowledge } from './abbreviations/knowledge';
import type { Baseline } from './abbreviations/rankers';
import { EMPTY_DICTIONARY, type Dictionary } from './dictionary';
import type { Model } from './model/model';
import { analyzePassage, analyzeSegmented, type PassageAnalysis, type RecentWorkings } from './passage-analysis';
import type { TaggedToken } from './tagging/tagged-tokens';
import type { Term } from './terms/find';
import { splitPassages } from './text/passages';
import type { SliceableText } from './text/pieces';
import { sectionsOf, type Section } from './text/sections';
import type { Segmented } from './text/segment';
import { spansIn, type Span } from './text/span';
import { detach } from './text/words';

export interface AnalysisOptions {
  readonly model: Model;
  readonly dictionary?: Dictionary;
  readonly choices?: Choices;
  readonly baseline?: Baseline;
}

export interface Passage extends Span {
  readonly analysis: PassageAnalysis;
}

/** What is known about one version of a document. Asking about a range analyses only the passages that it touches. */
export interface Analysis extends SliceableText {
  /** Reading any of it may copy all of it, so whatever runs at each keystroke uses `slice`. */
  readonly text: string;
  readonly options: AnalysisOptions;
  readonly passages: readonly Passage[];
  sentences(range?: Span): Span[];
  sections(): Section[];
  abbreviations(range?: Span): Abbreviation[];
  terms(range?: Span): Term[];
  tokens(range?: Span): TaggedToken[];
}

/** What a later version needs in order to tell which passages still stand. */
interface Reusable {
  readonly knowledge: NoteKnowledge;
  readonly definitions: readonly (readonly Definition[])[];
  readonly recent: RecentWorkings | undefined;
}

const reusable = new WeakMap<Analysis, Reusable>();
const NO_CHOICES: Choices = new Map();

/** How far a passage may have moved in the list, after an edit, and still be found. */
const REUSE_SHIFTS = [0, 1, -1];
/** A long note keeps the workings of between this many passages and twice as many: more than a screen shows. */
const RECENT_PASSAGES = 3;

function knowledgeOf(options: AnalysisOptions, definitions: readonly Definition[]): NoteKnowledge {
  const { model, dictionary = EMPTY_DICTIONARY, choices = NO_CHOICES, baseline } = options;
  const defined = new Map<string, string[]>();
  for (const { shortForm, longForm } of definitions) {
    const longForms = defined.get(shortForm) ?? [];
    if (!longForms.includes(longForm)) defined.set(shortForm, [...longForms.slice(-3), longForm]);
  }
  return { model, dictionary, choices, baseline, defined };
}

function isSameKnowledge(a: NoteKnowledge, b: NoteKnowledge): boolean {
  return (
    a.model === b.model &&
    a.dictionary === b.dictionary &&
    a.choices === b.choices &&
    a.baseline === b.baseline &&
    a.defined.size === b.defined.size &&
    [...a.defined].every(([shortForm, longForms]) => longForms.join('\n') === b.defined.get(shortForm)?.join('\n'))
  );
}

/** Gathers one stage's spans from the passages that a range touches, with offsets into the whole text. */
export function gather<T extends Span>(
  passages: readonly Passage[],
  stage: (passage: PassageAnalysis) => readonly T[],
  range?: Span,
): T[] {
  if (!range && passages.length === 1) return stage(passages[0].analysis).slice();
  const gathered: T[] = [];
  for (const { start, analysis } of range ? spansIn(passages, range) : passages) {
    const all = stage(analysis);
    for (const span of range ? spansIn(all, { start: range.start - start, end: range.end - start }) : all) {
      gathered.push(start === 0 ? span : { ...span, start: span.start + start, end: span.end + start });
    }
  }
  return gathered;
}

/** What `find` gives for each passage in turn, so that a long note's results need not all be held at once. */
export function* passageByPassage<T>({ passages }: Analysis, find: (range?: Span) => T): Generator<T> {
  for (const passage of passages) yield find(passages.length > 1 ? passage : undefined);
}

function assemble(text: SliceableText, options: AnalysisOptions, passages: readonly Passage[]): Analysis {
  return {
    text: text.slice(0, text.length),
    length: text.length,
    slice: (start, end) => text.slice(start, end),
    options,
    passages,
    sentences: (range) =>
      gather(passages, (passage) => passage.segmented().sentences, range).map(({ start, end }) => ({ start, end })),
    sections: () =>
      sectionsOf(
        gather(passages, (passage) => passage.headings()),
        text.length,
      ),
    abbreviations: (range) => gather(passages, (passage) => passage.abbreviations(), range),
    terms: (range) => gather(passages, (passage) => passage.terms(), range),
    tokens: (range) => gather(passages, (passage) => passage.tokens(), range),
  };
}

/** Analyses a document. Given an earlier version's analysis, it gives the same result, but reuses what still stands. */
export function analyze(text: SliceableText, options: AnalysisOptions, previous?: Analysis): Analysis {
  const earlier = previous && reusable.get(previous);
  const earlierPassages = previous?.passages ?? [];
  const spans = splitPassages(text);
  const shifts = [...REUSE_SHIFTS, earlierPassages.length - spans.length];
  const pieces = spans.map(({ start, end }, index) => {
    const slice = text.slice(start, end);
    const shift = shifts.find((by) => earlierPassages[index + by]?.analysis.text === slice);
    if (earlier && shift !== undefined) {
      const { analysis } = earlierPassages[index + shift];
      return { text: analysis.text, definitions: earlier.definitions[index + shift], analysis };
    }
    const own = spans.length > 1 ? detach(slice) : slice;
    return { text: own, definitions: findDefinitions(own), analysis: undefined };
  });

  const definitions = pieces.map((piece) => piece.definitions);
  const current = knowledgeOf(options, definitions.flat());
  const knowledge = earlier && isSameKnowledge(earlier.knowledge, current) ? earlier.knowledge : current;
  const recent = earlier?.recent ?? (spans.length > 1 ? new QuickLRU({ maxSize: RECENT_PASSAGES }) : undefined);
  const passages = pieces.map((piece, index) => ({
    ...spans[index],
    analysis: (knowledge === earlier?.knowledge && piece.analysis) || analyzePassage(piece.text, knowledge, recent),
  }));
  const analysis = assemble(text, options, passages);
  reusable.set(analysis, { knowledge, definitions, recent });
  return analysis;
}

/** Analyses text whose sentences and tokens are given, as one passage. */
export function analyzeAsGiven(segmented: Segmented, options: AnalysisOptions): Analysis {
  const { text } = segmented;
  const analysis = analyzeSegmented(segmented, knowledgeOf(options, findDefinitions(text)));
  return assemble(text, options, [{ start: 0, end: text.length, analysis }]);
}
