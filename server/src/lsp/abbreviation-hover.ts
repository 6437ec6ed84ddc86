import type { Abbreviation, Expansion, SenseSource } from '../core/abbreviations/abbreviation';
import { conceptOf } from '../core/terms/concepts';
import { certaintyOf, percent, REMOTE, shownExpansions } from './certainty';
import { DEFINE_COMMAND, ServerCommand, type ApplyExpansionParams, type DefineParams } from '../protocol';
import { commandLink, escapeMarkdown } from './markdown';
import type { Note } from './notes';
import { describeConcept } from './word-hover';

const SOURCES: Partial<Record<SenseSource, string>> = {
  dictionary: 'from your dictionary',
  note: 'from this note',
  mined: 'seen in published text, unchecked',
};

/** Below this, the chance that no listed expansion is meant goes unmentioned. */
const NOTABLE_REMAINDER = 0.1;

/** The hover's Markdown for an abbreviation. With `clickable`, each expansion is a link that applies it. */
export function describeAbbreviation(
  { document, analysis, copy }: Note,
  abbreviation: Abbreviation,
  clickable: boolean,
): string[] {
  const written = `**${escapeMarkdown(abbreviation.text)}**`;
  const certainty = certaintyOf(abbreviation);
  if (certainty === 'unknown') {
    const params: DefineParams = { uri: document.uri, shortForm: abbreviation.shortForm };
    const offer = clickable
      ? commandLink('Define it…', DEFINE_COMMAND, params, 'Add it to your dictionary')
      : 'Use Quick Fix to define it.';
    return [`${written}: unknown abbreviation`, `Longhand has no meaning for it.${copy ? '' : ` ${offer}`}`];
  }
  const [best, ...others] = shownExpansions(abbreviation);
  if (abbreviation.defining) return [`${written}: **${escapeMarkdown(best.text)}**, as the note defines it here`];

  function link(text: string, emphasis = ''): string {
    const label = `${emphasis}${escapeMarkdown(text)}${emphasis}`;
    const { uri, version } = document;
    const params: ApplyExpansionParams = { uri, version, offset: abbreviation.start, text };
    return clickable ? commandLink(label, ServerCommand.applyExpansion, params, 'Write this in the note') : label;
  }
  const entry = ({ text, probability, source }: Expansion, emphasis = ''): string =>
    [link(text, emphasis), percent(probability), ...(SOURCES[source] ? [`_${SOURCES[source]}_`] : [])].join(' · ');

  const paragraphs = [
    certainty === 'confident'
      ? `${written}: ${entry(best, '**')}`
      : `${written}: **unsure**. Best guess: ${entry(best)}`,
  ];
  const concept = certainty === 'confident' && best.kind !== 'unit' && conceptOf(analysis.options.model, best.sense);
  if (concept) paragraphs.push(describeConcept(concept));
  const words = abbreviation.decidingWords();
  if (words.length > 0) paragraphs.push(`Going by ${words.map((word) => `“${escapeMarkdown(word)}”`).join(', ')}`);
  const alternatives = others.filter(({ probability }) => probability >= REMOTE).map((other) => entry(other));
  const remote = others.slice(alternatives.length).map(({ text }) => link(text));
  const remainder = [best, ...others].reduce((rest, { probability }) => rest - probability, 1);
  if (remainder >= NOTABLE_REMAINDER) alternatives.push(`something else · ${percent(remainder)}`);
  if (alternatives.length > 0) paragraphs.push(`Or:\n${alternatives.map((line) => `- ${line}`).join('\n')}`);
  if (remote.length > 0) paragraphs.push(`Under 1%: ${remote.join(', ')}`);
  return paragraphs;
}
