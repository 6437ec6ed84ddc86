import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ReadOptions } from '../host/documents';

/** The options of every command that reads notes. */
export interface CommonOptions extends ReadOptions {
  readonly model?: string;
  /** False for none at all, not even the personal one. */
  readonly dictionary?: string | false;
  readonly jobs: number;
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

export function readsNotes(command: Command, inputFormats = ['text', 'jsonl']): Command {
  return command
    .argument('[inputs...]', 'files or folders (default: standard input)')
    .option('--dictionary <file>', 'a site dictionary (default: the nearest longhand.json), besides your personal one')
    .option('--no-dictionary', 'use the built-in senses alone')
    .option('--model <dir>', 'a model folder, in place of the bundled one')
    .addOption(new Option('--input-format <format>', 'how to read the inputs (default: by name)').choices(inputFormats))
    .addOption(jobsOption(1))
    .addOption(encodingOption());
}
