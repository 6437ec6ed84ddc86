import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';

it('gives headings, numbers and placeholders the scopes that scopes.note states', () => {
  const runner = 'node_modules/vscode-tmgrammar-test/dist/unit.js';
  const { status, stdout } = spawnSync(process.execPath, [runner, 'test/syntaxes/scopes.note'], { encoding: 'utf8' });
  expect(status, stdout).toBe(0);
});
