import { Command, Option } from 'commander';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../core/errors';
import { withoutListCapitals } from '../core/site/capitals';
import { describeRemark, importList } from '../core/site/import';
import { DICTIONARY_FILE } from '../core/site/schema';
import { suggestEntries, type LikelyExpansion, type Suggestion, type SuggestOptions } from '../core/site/suggest';
import { readAbbreviationList } from '../host/abbreviation-list';
import {
  nearestDictionaryPath,
  personalDictionaryPath,
  readDictionaryIfAny,
  writeDictionaryText,
} from '../host/dictionary-files';
import { readDocuments } from '../host/documents';
import { openModel } from '../host/model-folder';
import { displayName } from '../host/text-files';
import { loadAnalysisOptions } from './engine';
import { encodingOption, formatOption, positiveInteger, readsNotes, type CommonOptions } from './options';

interface ImportOptions {
  readonly dictionary?: string;
  readonly personal?: boolean;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly keepCapitals?: boolean;
}

async function runImport(listPath: string, options: ImportOptions): Promise<void> {
  const { dictionary, personal, encoding, dryRun, keepCapitals } = options;
  const path = personal ? personalDictionaryPath() : (dictionary ?? nearestDictionaryPath('.') ?? DICTIONARY_FILE);
  const asWritten = await readAbbreviationList(listPath, encoding);
  const list = keepCapitals ? asWritten : withoutListCapitals(asWritten, openModel());
  const before = readDictionaryIfAny(path);
  const { text, summary, remarks } = importList(before, path, list);
  if (dryRun) process.stdout.write(text);
  else if (text !== before) writeDictionaryText(path, text);
  for (const remark of remarks) console.error(describeRemark(displayName(listPath), remark));
  console.error(`${path}: ${summary}${dryRun ? ' (not written)' : ''}`);
}

const describe = ({ text, evidence, count }: LikelyExpansion): string => `${text} (${evidence}, ${count}×)`;

const SUGGESTION_FORMATS = {
  text: (suggestions: readonly Suggestion[]): string =>
    [
      ['abbreviation', 'uses', 'notes', 'likely expansions'],
      ...suggestions.map((row) => [
        row.abbreviation,
        `${row.count}`,
        `${row.notes}`,
        row.expansions.map(describe).join('; '),
      ]),
    ]
      .map(
        ([name, uses, notes, likely]) =>
          `${`${name.padEnd(12)} ${uses.padStart(6)} ${notes.padStart(6)}  ${likely}`.trimEnd()}\n`,
      )
      .join(''),
  // `import` reads the expansion column, so a mere guess stays out of it until someone puts it there.
  csv: (suggestions: readonly Suggestion[]): string =>
    stringify(
      suggestions.map(({ abbreviation, count, notes, expansions }) => {
        const defined = expansions.find(({ evidence }) => evidence === 'defined');
        return [abbreviation, defined?.text, count, notes, expansions.map(describe).join('; ')];
      }),
      {
        header: true,
        columns: ['abbreviation', 'expansion', 'uses', 'notes', 'likely expansions'],
        escape_formulas: true,
      },
    ),
  jsonl: (suggestions: readonly Suggestion[]): string => suggestions.map((row) => `${JSON.stringify(row)}\n`).join(''),
};

interface SuggestCommandOptions extends CommonOptions, SuggestOptions {
  readonly format: keyof typeof SUGGESTION_FORMATS;
}

async function* readTexts(inputs: readonly string[], options: CommonOptions): AsyncGenerator<string> {
  for await (const document of readDocuments(inputs, options)) {
    if (document instanceof InputError) {
      console.error(`longhand: ${document.message}`);
      process.exitCode = 1;
    } else {
      yield document.text;
    }
  }
}

async function runSuggest(inputs: string[], options: SuggestCommandOptions): Promise<void> {
  const suggestions = await suggestEntries(readTexts(inputs, options), await loadAnalysisOptions(options), options);
  process.stdout.write(SUGGESTION_FORMATS[options.format](suggestions));
  if (suggestions.length === 0) console.error(`No unknown abbreviation reaches --min-count ${options.minCount}.`);
  if (suggestions.length === options.limit) console.error(`Stopped at --limit ${options.limit}.`);
}

const importCommand = new Command('import')
  .description("add a hospital's list of abbreviations to a dictionary")
  .argument('<list>', 'a CSV or TSV file, or - for standard input')
  .option('--dictionary <file>', 'the dictionary to add to (default: the nearest longhand.json, or a new one here)')
  .addOption(new Option('--personal', 'add to your personal dictionary').conflicts('dictionary'))
  .option('--keep-capitals', 'import "Chest Pain" as it is, not as "chest pain"')
  .option('--dry-run', 'print the new dictionary, and write nothing')
  .addOption(encodingOption())
  .action(runImport);

const suggestCommand = readsNotes(new Command('suggest'))
  .description('list the frequent abbreviations that Longhand does not know, with likely expansions from the notes')
  .addOption(formatOption(...Object.keys(SUGGESTION_FORMATS)))
  .option('--min-count <n>', 'the fewest uses worth listing', positiveInteger, 2)
  .option('--limit <n>', 'the most abbreviations to list', positiveInteger, 100)
  .action(runSuggest);

export const dictionaryCommand = new Command('dictionary')
  .description("build a dictionary of a site's own shorthand")
  .addCommand(importCommand)
  .addCommand(suggestCommand);
