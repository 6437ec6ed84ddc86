import { Command } from 'commander';
import type { Abbreviation } from '../core/abbreviations/abbreviation';
import { conceptOf } from '../core/terms/concepts';
import { analyze, passageByPassage, type Analysis } from '../core/analyze';
import type { Span } from '../core/text/span';
import type { Document } from '../host/documents';
import { runFilter } from './filter';
import { jsonLine, printable, type Output } from './formats';
import { formatOption, filtersNotes, type FilterOptions } from './options';
import type { Filter } from './render';

interface AnalyzeOptions extends FilterOptions {
  readonly format: 'text' | 'jsonl';
}

/** A letter may have twenty senses, and the last of them are only bulk. */
const MAX_EXPANSIONS = 8;

const rounded = (probability: number): number => Math.floor(probability * 1e4) / 1e4;

function formatJson(document: Document, analysis: Analysis): Output {
  const abbreviationsIn = (range?: Span): object[] =>
    analysis.abbreviations(range).map(({ start, end, text, confident, expansions }) => ({
      start,
      end,
      text,
      confident,
      expansions: expansions.slice(0, MAX_EXPANSIONS).map(({ text, probability, source }) => ({
        text,
        probability: rounded(probability),
        source,
        concept: conceptOf(analysis.options.model, text),
      })),
    }));
  const termsIn = (range?: Span): object[] =>
    analysis.terms(range).map(({ start, end, tag, concept }) => {
      return { start, end, text: analysis.text.slice(start, end), tag, concept };
    });
  return jsonLine(document, {
    abbreviations: passageByPassage(analysis, abbreviationsIn),
    sentences: passageByPassage(analysis, analysis.sentences),
    terms: passageByPassage(analysis, termsIn),
    tokens: passageByPassage(analysis, analysis.tokens),
  });
}

function describe({ text, expansions, confident, defining }: Abbreviation): string {
  const shown = expansions
    .slice(0, confident ? 1 : 3)
    .map((expansion) => `${expansion.text} ${Math.min(99, Math.floor(expansion.probability * 100))}%`);
  const verdict = expansions.length === 0 ? 'unknown' : `${confident || defining ? '' : 'unsure: '}${shown.join(', ')}`;
  return `  ${text.replace(/\s+/g, ' ').padEnd(10)} ${verdict}\n`;
}

export const analyzeFilter: Filter<AnalyzeOptions> = {
  name: 'analyze',
  render(document, analysisOptions, { format }) {
    const analysis = analyze(document.text, analysisOptions);
    if (format === 'jsonl') return formatJson(document, analysis);
    return `${printable(document.id)}\n${analysis.abbreviations().map(describe).join('')}`;
  },
};

export const analyzeCommand = filtersNotes(new Command('analyze'))
  .description("list each abbreviation's ranked expansions; as JSON Lines, also sentences, tokens and terms")
  .addOption(formatOption('text', 'jsonl'))
  .action((inputs: string[], options: AnalyzeOptions) => runFilter(analyzeFilter, inputs, options));
