import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ReadOptions } from '../host/documents';

/** The options of every command that reads notes. */
export interface CommonOptions extends ReadOptions {
  readonly model?: string;
  /** False for none at all, not even the personal one. */
  readonly dictionary?: string | false;
}

/** The options of a command that writes something for each document. */
export interface FilterOptions extends CommonOptions {
  /** If there is none, the first document decides: JSON Lines for a row, and text for a text file. */
  readonly format?: string;
  readonly output?: string;
  readonly jobs: number;
  /** By default the bar is shown on a terminal that the output does not go to. */
  readonly progress?: boolean;
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Expected a whole number from 1.');
  return Number(value);
}

function encodingName(value: string): string {
  const name = normalizeEncoding(value);
  if (!name || name === 'replacement') throw new InvalidArgumentError('Try utf-8, windows-1252 or utf-16le.');
  return name;
}

export const jobsOption = (byDefault: number): Option =>
  new Option('-j, --jobs <n>', 'how many threads to use').argParser(positiveInteger).default(byDefault);

export const encodingOption = (): Option =>
  new Option('--encoding <name>', "the input's encoding (default: utf-8)").argParser(encodingName);

/** The first format is the default. */
export const formatOption = (...formats: string[]): Option =>
  new Option('-f, --format <format>', 'what to write').choices(formats).default(formats[0]);

export const formatLikeInputOption = (...others: string[]): Option =>
  new Option('-f, --format <format>', 'what to write (default: jsonl for JSON Lines, else text)').choices([
    'text',
    'jsonl',
    ...others,
  ]);

export function readsNotes(command: Command, inputFormats = ['text', 'jsonl']): Command {
  return command
    .argument('[inputs...]', 'files or folders (default: standard input)')
    .option('--dictionary <file>', 'a site dictionary (default: the nearest longhand.json), besides your personal one')
    .option('--no-dictionary', 'use the built-in senses alone')
    .option('--model <dir>', 'a model folder, in place of the bundled one')
    .addOption(
      new Option('--input-format <format>', 'how to read the inputs (default: by name and start)').choices(
        inputFormats,
      ),
    )
    .addOption(encodingOption());
}

export function filtersNotes(command: Command, inputFormats?: string[], jobs = 1): Command {
  return readsNotes(command, inputFormats)
    .addOption(jobsOption(jobs))
    .option('-o, --output <file>', 'write here, once the result is whole (default: standard output)')
    .option('--progress', 'show progress on standard error, even in a log')
    .option('--no-progress', 'show no progress');
}
