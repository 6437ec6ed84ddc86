import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { vectorsStage } from '../../server/src/cli/train/vectors';
import { vocabularyKey } from '../../server/src/core/model/vectors';
import { tokenize } from '../../server/src/core/text/tokens';
import { LONGHAND, milliseconds, notesPath, readNotes, report } from './measure';

/** Both train from a file, on the same tokens with the same settings. Longhand's time includes tokenizing. */
export async function skipGram(data: string, scratch: string) {
  const lines = readNotes(data, 'vaers').map((note) =>
    tokenize(note)
      .map(({ word }) => vocabularyKey(word))
      .join(' '),
  );
  const input = join(scratch, 'tokens.txt');
  writeFileSync(input, lines.join('\n'));
  const { dimensions, window, negatives, subsampling, epochs, learningRate, minCount } = vectorsStage.settings;
  const flags = {
    ...{ input, output: join(scratch, 'fasttext'), thread: availableParallelism(), maxn: 0, bucket: 0, verbose: 0 },
    ...{ dim: dimensions, ws: window, neg: negatives, t: subsampling, epoch: epochs, lr: learningRate, minCount },
  };
  const run = (command: string, args: string[]) => milliseconds(() => execFileSync(command, args, { stdio: 'pipe' }));
  const fasttext = await run('fasttext', [
    'skipgram',
    ...Object.entries(flags).flatMap(([flag, value]) => [`-${flag}`, String(value)]),
  ]);
  const longhand = await run(process.execPath, [
    LONGHAND,
    'train',
    '--only',
    'vectors',
    '--prose',
    notesPath(data, 'vaers'),
    '--out',
    join(scratch, 'model'),
  ]);
  report(
    'Skip-gram training',
    fasttext / longhand,
    { atLeast: 1 },
    `${(longhand / 1000).toFixed(1)} s against fasttext's ${(fasttext / 1000).toFixed(1)}`,
  );
}
