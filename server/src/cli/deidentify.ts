import { Command } from 'commander';
import { analyze } from '../core/analyze';
import { findIdentifiers, redactions } from '../core/privacy/find';
import { applyEdits } from '../core/text/edits';
import { runFilter, type Render } from './filter';
import { formatOption, readsNotes, type CommonOptions } from './options';

interface DeidentifyOptions extends CommonOptions {
  readonly format: 'text' | 'jsonl';
}

export const renderDeidentified: Render<DeidentifyOptions> = ({ id, text }, analysisOptions, { format }) => {
  const identifiers = findIdentifiers(analyze(text, analysisOptions));
  const cleaned = applyEdits(text, redactions(identifiers));
  return format === 'jsonl' ? `${JSON.stringify({ id, text: cleaned, identifiers })}\n` : cleaned;
};

export const deidentifyCommand = readsNotes(new Command('deidentify'))
  .description('replace names, dates and other identifiers with placeholders; some will be missed, so read the result')
  .addOption(formatOption('text', 'jsonl'))
  .action((inputs: string[], options: DeidentifyOptions) => runFilter(renderDeidentified, inputs, options));
