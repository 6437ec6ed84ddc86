import type { BuildOptions } from 'esbuild';

export const BUNDLE_OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  // The ES module builds bundle whole, and only they can be pruned.
  mainFields: ['module', 'main'],
  // Some of them look for their own file, which `createRequire` also takes as a path.
  define: { 'import.meta.url': '__filename' },
  external: ['vscode'],
  logLevel: 'warning',
} satisfies BuildOptions;
