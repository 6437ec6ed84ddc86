import { Command, InvalidArgumentError } from 'commander';
import { crossValidationSplits, tokenCount } from '../../learn/tagged-corpus/splits';
import { summarize, type Summary } from '../../learn/tagged-corpus/summary';
import { count, percent, table } from './report';
import { loadTrialData, runsTrials, runTrials, type TrialOptions } from './trials';

interface ValidateOptions extends TrialOptions {
  readonly goal: number;
}

interface Validation extends Summary {
  readonly tagger: string;
  readonly runs: readonly number[];
  readonly goalMet: boolean;
}

/** `95`, `95%` or `0.95`. */
function goalPercent(value: string): number {
  const goal = Number(value.replace(/%$/, ''));
  if (!(goal > 0 && goal <= 100)) throw new InvalidArgumentError('Expected a percentage, such as 95.');
  return goal < 1 ? goal * 100 : goal;
}

function describe(result: Validation, goal: number): string {
  const { accuracy, deviation, lowest, highest, known, unknown, unknownShare } = result;
  const confusions = result.confusions.map(({ right, given, share }) => [right, given, percent(share)]);
  return [
    `Tagger         ${result.tagger}`,
    `Accuracy       ${percent(accuracy)} ± ${deviation.toFixed(2)} (standard deviation of the folds, which go from ${percent(lowest)} to ${percent(highest)})`,
    `Runs           ${result.runs.map(percent).join(', ')}`,
    `Known words    ${percent(known)}`,
    `Unknown words  ${percent(unknown)} (${percent(unknownShare)} of the tokens)`,
    `Goal of ${goal}%`.padEnd(14) +
      (result.goalMet ? ' met' : ` not met: ${(goal - accuracy).toFixed(2)} points short`),
    ...(confusions.length > 0 ? ['', table(['Right tag', 'Given tag', 'Share of errors'], confusions)] : []),
  ].join('\n');
}

async function validate(paths: readonly string[], options: ValidateOptions): Promise<void> {
  const { folds, by, runs, seed, goal, multiWords = false } = options;
  const data = await loadTrialData(paths, options);
  const { sentences } = data.corpus;
  const trials = await runTrials(data, crossValidationSplits(sentences, options), options);
  const results = trials.map((byRun, i): Validation => {
    const summary = summarize(byRun.flat());
    return {
      tagger: options.tagger[i],
      ...summary,
      runs: byRun.map((run) => summarize(run).accuracy),
      goalMet: summary.accuracy >= goal,
    };
  });
  const tokens = tokenCount(sentences);
  if (options.format === 'json') {
    console.log(JSON.stringify({ tokens, sentences: sentences.length, folds, by, seed, multiWords, goal, results }));
    return;
  }
  const size = `${count(tokens)} tokens in ${count(sentences.length)} sentences${multiWords ? ', with multi-words joined' : ''}`;
  const method = `${folds}-fold cross-validation by ${by}, ${runs} ${runs === 1 ? 'run' : 'runs'}`;
  console.log([`${size}; ${method}`, ...results.map((result) => describe(result, goal))].join('\n\n'));
}

export const validateCommand = runsTrials(new Command('validate'))
  .description('cross-validate a tagger on a corpus, and say whether it meets a goal')
  .option('--goal <percent>', 'the accuracy to reach', goalPercent, 95)
  .action(validate);
