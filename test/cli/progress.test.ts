import { expect, it, onTestFinished, vi } from 'vitest';
import { withProgress } from '../../server/src/cli/progress';

it('logs how far a step has come even if it never lets a timer fire', async () => {
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  await withProgress((progress) => {
    for (const fraction of [0, 0.25, 0.5, 0.75]) {
      progress('training', fraction);
      vi.setSystemTime(Date.now() + 20_000);
    }
  });
  expect(write.mock.calls.join().match(/\d+%/g)).toEqual(['0%', '50%', '100%']);
});
