import { SingleBar } from 'cli-progress';
import type { Progress } from '../learn/progress';

const STEPS = 1000;
const LOG_INTERVAL_MS = 30_000;

/** Runs a job with a bar on standard error for each of its steps. In a log, a bar becomes a line now and then. */
export async function withProgress<T>(job: (progress: Progress) => Promise<T> | T): Promise<T> {
  let current: { step: string; bar: SingleBar } | undefined;
  const progress: Progress = (step, fraction) => {
    if (current?.step !== step) {
      current?.bar.update(STEPS);
      current?.bar.stop();
      const bar = new SingleBar({
        format: '{bar} {percentage}% {duration_formatted} {step}',
        barsize: 24,
        noTTYOutput: true,
        notTTYSchedule: LOG_INTERVAL_MS,
      });
      bar.start(STEPS, 0, { step });
      current = { step, bar };
    }
    current.bar.update(Math.round(fraction * STEPS));
  };
  try {
    const result = await job(progress);
    current?.bar.update(STEPS);
    return result;
  } finally {
    current?.bar.stop();
  }
}
