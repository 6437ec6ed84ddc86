import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const folders = (...names) => ({
  regex: `^\\.\\./(.*/)?(${names.join('|')})(/|$)`,
  message: 'Imports point one way: see docs/architecture.md.',
});
const platform = {
  regex: `^(node:|vscode|(${builtinModules.join('|')})$)`,
  message: 'The core knows neither Node nor the editor.',
};
const editor = { regex: '^vscode', message: 'Only lsp/ and the client know the editor.' };
const OUTER = ['lsp', 'cli', 'client'];
const AROUND_CORE = [...OUTER, 'host', 'learn', 'protocol'];
const FEATURES = ['abbreviations', 'tagging', 'terms', 'privacy', 'site', 'warnings', 'analyze', 'engine'];

const forbid = (files, ...patterns) => ({
  files: [`${files}/**/*.ts`],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['client/**/*.ts', 'server/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  forbid('client/src', { regex: '/server/src/(?!protocol$)', message: 'The client imports protocol.ts alone.' }),
  forbid('server/src/cli', folders('client'), editor),
  forbid('server/src/lsp', folders('cli', 'client')),
  forbid('server/src/host', folders(...OUTER, 'learn'), editor),
  forbid('server/src/learn', folders(...OUTER, 'host'), editor),
  forbid('server/src/core', folders(...AROUND_CORE), platform),
  forbid('server/src/core/model', folders(...AROUND_CORE, ...FEATURES), platform),
  forbid('server/src/core/text', folders(...AROUND_CORE, ...FEATURES, 'model'), platform),
  { files: ['server/src/core/**/*.ts'], rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'console'] } },
);
