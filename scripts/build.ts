import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';

const workers = globSync('server/src/**/*.worker.ts').map((path) => [basename(path, '.ts'), path]);

buildSync({
  entryPoints: {
    longhand: 'server/src/cli/main.ts',
    server: 'server/src/lsp/main.ts',
    extension: 'client/src/extension.ts',
    ...Object.fromEntries(workers),
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The ES module builds bundle whole, and only they can be pruned.
  mainFields: ['module', 'main'],
  // Some of them look for their own file, which `createRequire` also takes as a path.
  define: { 'import.meta.url': '__filename' },
  external: ['vscode'],
  logLevel: 'warning',
});

execFileSync(
  process.execPath,
  [
    'node_modules/assemblyscript/bin/asc.js',
    'server/src/learn/embeddings/kernel.as.ts',
    ...['--outFile', 'dist/skipgram.wasm', '-O3', '--noAssert', '--runtime', 'stub', '--enable', 'simd,threads'],
    ...['--importMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '32768'],
  ],
  { stdio: 'inherit' },
);
