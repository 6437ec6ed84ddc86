import { PENN_DESCRIPTIONS } from '../core/tagging/tags';
import type { Concept } from '../core/terms/concepts';
import type { Span } from '../core/text/span';
import { percent } from './certainty';
import { escapeMarkdown } from './markdown';
import type { Note } from './notes';
import { taggedWords, type TaggedWord } from './tagged-words';

export interface Description {
  readonly span: Span;
  /** Markdown. */
  readonly paragraphs: readonly string[];
}

export function describeConcept({ id, name, category, broader }: Concept): string {
  return `MeSH${broader ? ', a broader heading' : ''}: ${escapeMarkdown(name)} (${category}, ${id})`;
}

function describeTag({ tag, upos, confidence }: TaggedWord): string {
  const sureness = confidence === undefined ? 'one term' : percent(confidence);
  return `${escapeMarkdown(PENN_DESCRIPTIONS[tag])} · ${escapeMarkdown(tag)} · ${upos} · ${sureness}`;
}

/** A word's tag and concept while the note is tagged. Otherwise only a medical term of several words is described. */
export function describeWord({ analysis, shown }: Note, offset: number): Description | undefined {
  const cursor = { start: offset, end: offset };
  const terms = analysis.terms(cursor);
  const touching = shown.tags ? taggedWords(analysis, cursor) : [];
  const word = touching.findLast(({ upos }) => upos !== 'PUNCT') ?? touching.at(-1);
  const term = terms.findLast(({ start, first, last }) => (word ? start === word.start : last > first));
  const span = word ?? (term?.concept && term);
  if (!span) return undefined;
  const written = `**${escapeMarkdown(analysis.slice(span.start, span.end))}**`;
  const isNoun = !word || word.upos === 'NOUN' || word.upos === 'PROPN';
  const concept = isNoun && term?.concept ? [describeConcept(term.concept)] : [];
  return { span, paragraphs: [word ? `${written}: ${describeTag(word)}` : written, ...concept] };
}
