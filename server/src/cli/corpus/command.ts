import { Command } from 'commander';
import { curveCommand } from './curve';
import { sampleCommand } from './sample';
import { trigramsCommand } from './trigrams';
import { validateCommand } from './validate';

export const corpusCommand = new Command('corpus')
  .description('grow and measure a tagged corpus')
  .addCommand(sampleCommand)
  .addCommand(validateCommand)
  .addCommand(curveCommand)
  .addCommand(trigramsCommand);
