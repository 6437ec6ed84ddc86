import { execFileSync } from 'node:child_process';
import { startWorkbench, type Workbench } from '../workbench';
import { shows } from './checks';

describe('a git diff of a note', () => {
  let bench: Workbench;

  before(async () => {
    const settings = { 'diffEditor.useInlineViewWhenSpaceIsLimited': false };
    bench = await startWorkbench({ settings, files: { 'orders.note': '\n\nHas HTN. Give insulin 10 U daily.\n' } });
    for (const command of ['init', 'add .'])
      execFileSync('git', command.split(' '), { cwd: bench.folder, stdio: 'pipe' });
    bench.write('orders.note', '\n\nHas HTN. Give insulin 12 U daily.\n');
    await bench.visit();
  });
  after(() => bench.close());

  it('adds no duplicate warnings', async () => {
    const problems = bench.page.locator('.statusbar-item[id="status.problems"]');
    await bench.open('orders.note');
    await shows(problems, /^\s*0\s+1\s*$/);
    await bench.command('Git: Open Changes');
    await shows(bench.page.locator('.editor.original .view-lines'), /10 U/);
    // The hover shows that the server has the old side too.
    await bench.hover('HTN');
    await shows(problems, /^\s*0\s+1\s*$/);
  });
});
