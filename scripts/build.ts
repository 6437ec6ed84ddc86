import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { BUNDLE_OPTIONS } from './bundle';

const workers = globSync('server/src/**/*.worker.ts').map((path) => [basename(path, '.ts'), path]);

const { metafile } = buildSync({
  entryPoints: {
    longhand: 'server/src/cli/main.ts',
    server: 'server/src/lsp/main.ts',
    extension: 'client/src/extension.ts',
    ...Object.fromEntries(workers),
  },
  outdir: 'dist',
  ...BUNDLE_OPTIONS,
  metafile: true,
});

// The bundled libraries' licences ask to travel with their code.
const libraries = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences = [...libraries]
  .sort()
  .flatMap((folder) =>
    globSync('{licen[cs]e,notice}*', { cwd: folder, caseSensitiveMatch: false }).map(
      (file) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`,
    ),
  );
writeFileSync('dist/third-party-licences.txt', licences.join(`\n${'='.repeat(80)}\n`));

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
