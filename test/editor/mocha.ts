import Mocha from 'mocha';
import { PATIENCE } from './until';

/** Rejects if a test fails. `EDITOR_TESTS` is a pattern that picks tests by title. */
export async function runMocha(files: readonly string[]): Promise<void> {
  const mocha = new Mocha({ timeout: 3 * PATIENCE, slow: PATIENCE, grep: process.env.EDITOR_TESTS });
  for (const file of files) mocha.addFile(file);
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} editor tests failed.`);
}
