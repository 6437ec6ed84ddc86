import { Command } from 'commander';
import { curveSplits } from '../../learn/tagged-corpus/splits';
import { summarize } from '../../learn/tagged-corpus/summary';
import { positiveInteger } from '../options';
import type { Line } from './chart';
import { chartOption } from './options';
import { count, percent, saveChart, table } from './report';
import { loadTrialData, runsTrials, runTrials, type TrialOptions } from './trials';

interface CurveOptions extends TrialOptions {
  readonly step: number;
  readonly chart?: string;
  readonly testOnly?: boolean;
}

async function curve(paths: readonly string[], options: CurveOptions): Promise<void> {
  const data = await loadTrialData(paths, options);
  const trials = await runTrials(data, curveSplits(data.corpus.sentences, options, options.step), options);
  const curves = trials.map((bySize, i) => ({
    tagger: options.tagger[i],
    points: bySize.map(summarize).map(({ trainingTokens, training, accuracy, unknownShare }) => {
      return { tokens: trainingTokens, training, test: accuracy, unknownShare };
    }),
  }));
  const measures = options.testOnly ? (['test'] as const) : (['training', 'test'] as const);
  const series = curves.flatMap(({ tagger, points }, group) =>
    measures.map((measure): Line => ({
      name: `${tagger}, ${measure}`,
      points: points.map((point) => [point.tokens, point[measure]]),
      group,
      dashed: measure === 'training',
    })),
  );
  const rows = curves[0].points.map(({ tokens, unknownShare }, i) => [
    count(tokens),
    ...series.map(({ points }) => percent(points[i][1])),
    percent(unknownShare),
  ]);
  const header = ['Tokens', ...series.map(({ name }) => name), 'Unknown words'];
  console.log(options.format === 'json' ? JSON.stringify({ curves }) : table(header, rows));
  if (rows.length === 1) console.error('The corpus is too small for a second step: try a smaller --step.');
  if (options.chart) {
    const title = `Accuracy as the training set grows${options.multiWords ? ', with multi-words joined' : ''}`;
    await saveChart(options.chart, { title, x: 'Training tokens', y: 'Accuracy (%)', lines: series });
  }
}

export const curveCommand = runsTrials(new Command('curve'))
  .description('measure training and test accuracy as the training set grows')
  .option('--step <tokens>', 'how much the training set grows at a time', positiveInteger, 5000)
  .option('--test-only', 'leave training accuracy out of the table and the chart')
  .addOption(chartOption())
  .action(curve);
