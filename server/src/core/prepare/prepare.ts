import { expandAll } from '../abbreviations/expand';
import { analyze, analyzeAsGiven, type Analysis, type AnalysisOptions } from '../analyze';
import { findIdentifiers, redactions } from '../privacy/find';
import type { Identifier } from '../privacy/identifier';
import type { PennTag, Upos } from '../tagging/tags';
import type { Concept } from '../terms/concepts';
import type { TermTag } from '../terms/part-of-speech';
import { applyEdits, type Edit } from '../text/edits';
import { segmentAtSpaces } from '../text/segment';
import type { Span } from '../text/span';
import { originsOf } from './origins';

/** Each is on unless it is false. */
export interface PreparationSteps {
  /** Off, a line is a sentence and white space parts its words. */
  readonly sentences?: boolean;
  readonly deidentify?: boolean;
  readonly expand?: boolean;
  /** Whether units of measure are expanded too. This one is off unless it is true. */
  readonly units?: boolean;
  readonly terms?: boolean;
  readonly tags?: boolean;
}

/** Its span is in the input. The words of an expansion share their abbreviation's, and a placeholder has its value's. */
export interface PreparedToken extends Span {
  readonly text: string;
  readonly spaceAfter: boolean;
  readonly tag?: PennTag;
  readonly upos?: Upos;
  readonly confidence?: number;
  /** The abbreviation or symbol that this word helps to spell out. */
  readonly shortForm?: string;
}

/** A span of the input, and the tokens `first` to `last` of the document. */
export interface TokenRun extends Span {
  readonly first: number;
  readonly last: number;
}

export interface PreparedTerm extends TokenRun {
  readonly text: string;
  readonly tag?: TermTag;
  readonly concept?: Concept;
}

export interface PreparedDocument {
  /** De-identified and expanded. No offset refers to it. */
  readonly text: string;
  readonly identifiers: readonly Identifier[];
  readonly sentences: readonly TokenRun[];
  readonly tokens: readonly PreparedToken[];
  readonly terms: readonly PreparedTerm[];
}

const ARTICLE = /^an?\s+/i;

/** An edit that also mends the article before its abbreviation becomes two, so that each word keeps its own place. */
function splitArticle(edit: Edit, text: string): Edit[] {
  const { start, end, newText } = edit;
  const [old, mended] = [text.slice(start, end), newText].map((phrase) => ARTICLE.exec(phrase)?.[0]);
  if (!old || !mended) return [edit];
  return [
    { start, end: start + old.trimEnd().length, newText: mended.trimEnd() },
    { start: start + old.length, end, newText: newText.slice(mended.length) },
  ];
}

type Surface = Pick<PreparedToken, 'start' | 'end' | 'text' | 'tag' | 'upos' | 'confidence'>;

function layOut(
  { text, passages }: Analysis,
  { terms: findsTerms = true, tags = true }: PreparationSteps,
  trace: (span: Span) => Span & Pick<PreparedToken, 'shortForm'>,
): Pick<PreparedDocument, 'sentences' | 'tokens' | 'terms'> {
  const tokens: PreparedToken[] = [];
  const sentences: TokenRun[] = [];
  const terms: PreparedTerm[] = [];
  for (const { start: offset, analysis: passage } of passages) {
    const base = tokens.length;
    const segmented = passage.segmented();
    const surfaces: readonly Surface[] = tags
      ? passage.tokens()
      : segmented.tokens.map(({ start, end }) => ({ start, end, text: passage.text.slice(start, end) }));
    for (const { start: from, end: to, text: form, tag, upos, confidence } of surfaces) {
      const { start, end, shortForm } = trace({ start: offset + from, end: offset + to });
      const next = surfaces.at(tokens.length - base + 1);
      const spaceAfter = next ? next.start > to : text.charAt(offset + to).trim() === '';
      tokens.push({ start, end, text: form, spaceAfter, tag, upos, confidence, shortForm });
    }
    const runOf = (first: number, last: number): TokenRun => {
      return {
        start: tokens[base + first].start,
        end: tokens[base + last].end,
        first: base + first,
        last: base + last,
      };
    };
    for (const { first, limit } of segmented.sentences) sentences.push(runOf(first, limit - 1));
    for (const { start, end, first, last, tag, concept } of findsTerms ? passage.terms() : []) {
      terms.push(
        Object.assign(runOf(first, last), {
          text: passage.text.slice(start, end),
          tag: tags ? tag : undefined,
          concept,
        }),
      );
    }
  }
  return { sentences, tokens, terms };
}

/** Runs the preparation steps. Those after de-identification read only the cleaned text, so they cannot leak. */
export function prepare(input: string, options: AnalysisOptions, steps: PreparationSteps = {}): PreparedDocument {
  const { sentences = true, deidentify = true, expand = true, units } = steps;
  // One variable, so that a long note's earlier analyses can be freed.
  let analysis = analyze(input, options);
  const identifiers = deidentify ? findIdentifiers(analysis) : [];
  const removals = redactions(identifiers);
  const cleaned = applyEdits(input, removals);
  analysis = analyze(cleaned, options, analysis);
  const expansions = expand ? expandAll(analysis, { units }).edits.flatMap((edit) => splitArticle(edit, cleaned)) : [];
  const text = applyEdits(cleaned, expansions);
  analysis = sentences ? analyze(text, options, analysis) : analyzeAsGiven(segmentAtSpaces(text), options);

  const [beforeExpanding, beforeCleaning] = [originsOf(expansions), originsOf(removals)];
  const laidOut = layOut(analysis, steps, (span) => {
    const origin = beforeExpanding(span);
    const { start, end } = beforeCleaning(origin);
    const replaced = origin.isEdited ? cleaned.slice(origin.start, origin.end) : undefined;
    const isArticle =
      replaced !== undefined && /^an?$/i.test(replaced) && /^an?$/i.test(text.slice(span.start, span.end));
    return { start, end, shortForm: isArticle ? undefined : replaced };
  });
  return { text, identifiers, ...laidOut };
}
