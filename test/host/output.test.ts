import { Readable } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { writeOutput } from '../../server/src/host/output';

vi.mock('node:fs', async (original) => ({
  ...(await original<object>()),
  fstatSync() {
    throw Object.assign(new Error('illegal operation on a directory'), { code: 'EISDIR' });
  },
}));

it('writes to a standard output that cannot be described, as a Windows console cannot', async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  await writeOutput(Readable.from(['Fine.']), undefined, ['-']);
  expect(write).toHaveBeenCalledWith('Fine.');
});
