import type { Abbreviation, Expansion, SenseSource } from '../core/abbreviations/abbreviation';
import { ServerCommand, type ApplyExpansionParams } from '../protocol';
import { certaintyOf, MAX_EXPANSIONS_SHOWN, percent } from './certainty';
import { commandLink, escapeMarkdown } from './markdown';
import type { Note } from './notes';

const SOURCES: Partial<Record<SenseSource, string>> = {
  dictionary: 'from your dictionary',
  note: 'from this note',
  mined: 'seen in published text, unchecked',
};

/** Below this, the chance that no listed expansion is meant goes unmentioned. */
const NOTABLE_REMAINDER = 0.1;

/** The hover's Markdown for an abbreviation. With `clickable`, each expansion is a link that applies it. */
export function describeAbbreviation({ document }: Note, abbreviation: Abbreviation, clickable: boolean): string[] {
  const written = `**${escapeMarkdown(abbreviation.text)}**`;
  const certainty = certaintyOf(abbreviation);
  if (certainty === 'unknown') {
    return [`${written}: unknown abbreviation`, 'Longhand has no meaning for it. Use Quick Fix to define it.'];
  }
  const [best, ...others] = abbreviation.expansions.slice(0, MAX_EXPANSIONS_SHOWN);
  if (abbreviation.defining) return [`${written}: **${escapeMarkdown(best.text)}**, as the note defines it here`];

  function entry({ text, probability, source }: Expansion, emphasis = ''): string {
    const label = `${emphasis}${escapeMarkdown(text)}${emphasis}`;
    const { uri, version } = document;
    const params: ApplyExpansionParams = { uri, version, offset: abbreviation.start, text };
    const link = clickable ? commandLink(label, ServerCommand.applyExpansion, params, 'Write this in the note') : label;
    return [link, percent(probability), ...(SOURCES[source] ? [`_${SOURCES[source]}_`] : [])].join(' · ');
  }

  const paragraphs = [
    certainty === 'confident'
      ? `${written}: ${entry(best, '**')}`
      : `${written}: **unsure**. Best guess: ${entry(best)}`,
  ];
  const words = abbreviation.decidingWords();
  if (words.length > 0) paragraphs.push(`Going by ${words.map((word) => `“${escapeMarkdown(word)}”`).join(', ')}`);
  const alternatives = others.map((other) => entry(other));
  const remainder = [best, ...others].reduce((rest, { probability }) => rest - probability, 1);
  if (remainder >= NOTABLE_REMAINDER) alternatives.push(`something else · ${percent(remainder)}`);
  if (alternatives.length > 0) paragraphs.push(`Or:\n${alternatives.map((line) => `- ${line}`).join('\n')}`);
  return paragraphs;
}
