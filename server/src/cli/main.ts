#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { describeError } from '../core/errors';
import { analyzeCommand } from './analyze';
import { deidentifyCommand } from './deidentify';
import { evaluateCommand } from './evaluate';
import { dictionaryCommand } from './dictionary';
import { expandCommand } from './expand';
import { serveCommand } from './serve';
import { tagCommand } from './tag';
import { trainCommand } from './train/command';

const program = new Command('longhand').description(description).version(version);

program.addCommand(analyzeCommand);
program.addCommand(expandCommand);
program.addCommand(tagCommand);
program.addCommand(deidentifyCommand);
program.addCommand(dictionaryCommand);
program.addCommand(trainCommand);
program.addCommand(serveCommand);
program.addCommand(evaluateCommand);

program.parseAsync().catch((error: unknown) => {
  console.error(`longhand: ${describeError(error)}`);
  process.exitCode = 1;
});
