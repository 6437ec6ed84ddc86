import { spawnSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { BUNDLE_OPTIONS } from './bundle';

// Bundled as the product is, since a loader's module wrappers would slow the engine down.
buildSync({ ...BUNDLE_OPTIONS, entryPoints: ['test/bench/*.main.ts'], outdir: '.cache/bench', external: ['wink-*'] });
const run = spawnSync(process.execPath, ['.cache/bench/run.main.js', ...process.argv.slice(2)], { stdio: 'inherit' });
process.exitCode = run.status ?? 1;
