import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import spawn from 'cross-spawn';
import which from 'which';

const SAMPLE = resolve('samples/icu.note');
const EDITORS = [
  'code',
  'code-insiders',
  'codium',
  '/Applications/Visual Studio Code.app/Contents/Resources/app/bin/code',
];

/** Whether an editor opened the sample, with the extension loaded from this folder. */
function openInEditor(): boolean {
  const editor = EDITORS.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
  if (!editor) return false;
  return spawn.sync(editor, [`--extensionDevelopmentPath=${resolve('.')}`, SAMPLE], { stdio: 'inherit' }).status === 0;
}

function showInTerminal(): void {
  console.log(`VS Code could not be opened, so here is a sample note:\n\n${readFileSync(SAMPLE, 'utf8')}`);
  console.log('And the same note with its confident expansions applied:\n');
  const { status } = spawn.sync(process.execPath, ['dist/longhand.js', 'expand', SAMPLE], { stdio: 'inherit' });
  process.exitCode = status ?? 1;
  console.log('\nTo use Longhand in VS Code:\n\n  npm run package\n  code --install-extension longhand.vsix\n');
  console.log('Or run "Extensions: Install from VSIX..." in VS Code, and choose longhand.vsix.');
}

if (!openInEditor()) showInTerminal();
