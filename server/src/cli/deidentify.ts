import { Command } from 'commander';
import { analyze } from '../core/analyze';
import { findIdentifiers, redactions } from '../core/privacy/find';
import { applyEdits } from '../core/text/edits';
import { withCleanId } from './clean-id';
import { runFilter } from './filter';
import { inRuns, jsonLine, textBlock } from './formats';
import { formatLikeInputOption, filtersNotes, type FilterOptions } from './options';
import type { Filter } from './render';

export const deidentifyFilter: Filter<FilterOptions> = {
  name: 'deidentify',
  editsNote: true,
  render(original, analysisOptions, { format }) {
    const identifiers = findIdentifiers(analyze(original.text, analysisOptions));
    const text = applyEdits(original.text, redactions(identifiers));
    const document = withCleanId(original, identifiers, analysisOptions);
    return format === 'jsonl'
      ? jsonLine(document, { text, identifiers: inRuns(identifiers) })
      : textBlock(document, text);
  },
};

export const deidentifyCommand = filtersNotes(new Command('deidentify'))
  .description('replace names, dates and other identifiers with placeholders; some will be missed, so read the result')
  .addOption(formatLikeInputOption())
  .action((inputs: string[], options: FilterOptions) => runFilter(deidentifyFilter, inputs, options));
