import { Command, Option } from 'commander';
import { expandAll, EXPANSION_STYLES, type ExpandOptions } from '../core/abbreviations/expand';
import { analyze } from '../core/analyze';
import { applyEdits } from '../core/text/edits';
import { runFilter } from './filter';
import { jsonLine, textBlock } from './formats';
import { formatLikeInputOption, filtersNotes, type FilterOptions } from './options';
import type { Filter } from './render';

type ExpandCommandOptions = FilterOptions & ExpandOptions;

/** An expansion may hold a comma, and a heading or an id may look like shorthand. */
const TABLE_NAME = /\.(?:csv|tsv|conllu)(?:\.gz)?$/i;

export const expandFilter: Filter<ExpandCommandOptions> = {
  name: 'expand',
  editsNote: true,
  objection: ({ place }) =>
    TABLE_NAME.test(place)
      ? 'expanding a table would spoil its columns; turn it into JSON Lines, or give --input-format text'
      : undefined,
  render(document, analysisOptions, options) {
    const text = applyEdits(document.text, expandAll(analyze(document.text, analysisOptions), options).edits);
    return options.format === 'jsonl' ? jsonLine(document, { text }) : textBlock(document, text);
  },
};

export const expandCommand = filtersNotes(new Command('expand'))
  .description('apply the confident expansions, and change nothing else')
  .addOption(formatLikeInputOption())
  .addOption(
    new Option('--style <style>', 'replace, or write "long form (LF)" at the first use or every use')
      .choices(EXPANSION_STYLES)
      .default('replace'),
  )
  .option('--units', 'expand units of measure too')
  .action((inputs: string[], options: ExpandCommandOptions) => runFilter(expandFilter, inputs, options));
