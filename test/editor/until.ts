import { setTimeout } from 'node:timers/promises';

/** A guard against hangs, long enough for a busy machine. */
export const PATIENCE = 90_000;

/** Repeats an assertion until it holds. */
export async function until(assertion: () => unknown): Promise<void> {
  for (const deadline = Date.now() + PATIENCE; ; await setTimeout(100)) {
    try {
      return void (await assertion());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
