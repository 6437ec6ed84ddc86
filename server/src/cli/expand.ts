import { Command, Option } from 'commander';
import { expandAll, EXPANSION_STYLES, type ExpandOptions } from '../core/abbreviations/expand';
import { analyze } from '../core/analyze';
import { applyEdits } from '../core/text/edits';
import { runFilter, type Render } from './filter';
import { formatOption, readsNotes, type CommonOptions } from './options';

interface ExpandCommandOptions extends CommonOptions, ExpandOptions {
  readonly format: 'text' | 'jsonl';
}

export const renderExpanded: Render<ExpandCommandOptions> = ({ id, text }, analysisOptions, options) => {
  const expanded = applyEdits(text, expandAll(analyze(text, analysisOptions), options).edits);
  return options.format === 'jsonl' ? `${JSON.stringify({ id, text: expanded })}\n` : expanded;
};

export const expandCommand = readsNotes(new Command('expand'))
  .description('apply the confident expansions, and change nothing else')
  .addOption(formatOption('text', 'jsonl'))
  .addOption(
    new Option('--style <style>', 'replace, or write "long form (LF)" at the first use or every use')
      .choices(EXPANSION_STYLES)
      .default('replace'),
  )
  .option('--units', 'expand units of measure too')
  .action((inputs: string[], options: ExpandCommandOptions) => runFilter(renderExpanded, inputs, options));
