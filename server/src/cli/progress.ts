import { SingleBar } from 'cli-progress';
import type { Progress } from '../learn/progress';

const STEPS = 1000;
const LOG_INTERVAL_MS = 30_000;

/** A bar on standard error. In a log it becomes a line now and then. */
export function progressBar(format: string): SingleBar {
  return new SingleBar({
    format,
    barsize: 24,
    // The terminal's own wrapping stays on, as an interrupted run could not restore it.
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL_MS,
  });
}

/** Runs a job with a bar for each of its steps. */
export async function withProgress<T>(job: (progress: Progress) => Promise<T> | T): Promise<T> {
  let current: { step: string; bar: SingleBar; drawnAt: number } | undefined;
  const progress: Progress = (step, fraction) => {
    if (current?.step !== step) {
      current?.bar.update(STEPS);
      current?.bar.stop();
      const bar = progressBar('{bar} {percentage}% {duration_formatted} {step}');
      bar.start(STEPS, 0, { step });
      current = { step, bar, drawnAt: Date.now() };
    }
    current.bar.update(Math.round(fraction * STEPS));
    // In a log the bar draws on a timer alone, which never fires during a step that awaits nothing.
    if (Date.now() - current.drawnAt < LOG_INTERVAL_MS) return;
    current.drawnAt = Date.now();
    current.bar.render();
  };
  try {
    const result = await job(progress);
    current?.bar.update(STEPS);
    return result;
  } finally {
    current?.bar.stop();
  }
}
