import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { codeServerPrefix } from './code-server';
import { runMocha } from './mocha';
import { startWorkbench } from './workbench';

const BUILT = resolve('.cache/editor-tests');
const SUITE = join(BUILT, 'index.js');

async function runHostSuiteInCodeServer() {
  const { page, server, remote, visit, close } = await startWorkbench();
  try {
    const [installed] = globSync('longhand.*', { cwd: server.extensions, onlyDirectories: true, absolute: true });
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    await page.exposeFunction('codeAutomationExit', finish!);
    await page.exposeFunction('codeAutomationLog', (_level: string, args: unknown[]) => console.log(...args));
    await visit({ extensionDevelopmentPath: remote(resolve(installed)), extensionTestsPath: remote(SUITE) });
    await finished;
  } finally {
    await close();
  }
}

async function main() {
  rmSync(BUILT, { recursive: true, force: true });
  const entryPoints = ['test/editor/host/*.ts'];
  buildSync({ entryPoints, outdir: BUILT, bundle: true, platform: 'node', external: ['vscode', 'mocha'] });

  if (codeServerPrefix) await runHostSuiteInCodeServer();
  else await runTests({ extensionDevelopmentPath: resolve('.'), extensionTestsPath: SUITE });
  if (!existsSync(join(BUILT, 'passed'))) throw new Error('The extension-host suite did not pass.');

  if (codeServerPrefix) await runMocha(globSync('test/editor/window/*.test.ts', { absolute: true }).sort());
  else console.log('The tests that work the window need code-server: see docs/editor.md.');
}

process.on('SIGINT', () => process.exit(130));
main().catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
