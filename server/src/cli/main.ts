#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { describeError } from '../core/errors';
import { fileError } from '../host/file-errors';
import { analyzeCommand } from './analyze';
import { corpusCommand } from './corpus/command';
import { deidentifyCommand } from './deidentify';
import { dictionaryCommand } from './dictionary';
import { evaluateCommand } from './evaluate';
import { expandCommand } from './expand';
import { prepareCommand } from './prepare';
import { serveCommand } from './serve';
import { tagCommand } from './tag';
import { trainCommand } from './train/command';

const program = new Command('longhand').description(description).version(version);

program.addCommand(analyzeCommand);
program.addCommand(expandCommand);
program.addCommand(tagCommand);
program.addCommand(deidentifyCommand);
program.addCommand(prepareCommand);
program.addCommand(dictionaryCommand);
program.addCommand(trainCommand);
program.addCommand(corpusCommand);
program.addCommand(serveCommand);
program.addCommand(evaluateCommand);

function fail(error: unknown): never {
  console.error(`longhand: ${describeError(error)}`);
  process.exit(1);
}

// A reader such as `head` closes the pipe when it has had enough, which is no fault. The code varies by system.
const CLOSED_PIPE = /^(?:EPIPE|EOF|ENOTCONN)$/;
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  CLOSED_PIPE.test(error.code ?? '') ? process.exit() : fail(fileError('standard output', error)),
);
// Node's own report would print the error's message, which may quote a note.
process.on('uncaughtException', fail);

program.parseAsync().catch(fail);
