import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runMocha } from '../mocha';

/** VS Code calls this inside its extension host. A host that crashes reports success, hence the marker. */
export async function run(): Promise<void> {
  await runMocha([join(__dirname, 'extension.test.js')]);
  writeFileSync(join(__dirname, 'passed'), '');
}
