import { Command } from 'commander';
import { curveCommand } from './curve';
import { trigramsCommand } from './trigrams';
import { validateCommand } from './validate';

export const corpusCommand = new Command('corpus')
  .description('grow and measure a tagged corpus')
  .addCommand(validateCommand)
  .addCommand(curveCommand)
  .addCommand(trigramsCommand);
