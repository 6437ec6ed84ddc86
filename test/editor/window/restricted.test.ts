import { startWorkbench, type Workbench } from '../workbench';
import { shows } from './checks';

describe('in an untrusted multi-root workspace', () => {
  let bench: Workbench;

  before(async () => {
    const files = {
      'wards.code-workspace': JSON.stringify({ folders: [{ path: 'adults' }, { path: 'children' }] }),
      'adults/.vscode/settings.json': JSON.stringify({ 'longhand.model': 'absent', 'longhand.expand.style': 'first' }),
      'adults/adult.note': 'Has HTN.',
      'children/child.note': 'Has HTN.',
    };
    bench = await startWorkbench({ files, trusted: false });
    await bench.visit({}, 'wards.code-workspace');
    await shows(bench.page.locator('.statusbar'), /Restricted Mode/);
  });
  after(() => bench.close());

  it("follows each folder's settings, but not its model", async () => {
    for (const [name, expected] of [
      ['children/child.note', /Has hypertension\./],
      ['adults/adult.note', /Has hypertension \(HTN\)\./],
    ] as const) {
      await bench.open(name);
      await bench.underlines.first().waitFor();
      await bench.command('Expand All Abbreviations');
      await shows(bench.editor, expected);
    }
  });

  it('takes the model setting once trusted, and refuses a folder that holds none', async () => {
    await bench.command('Manage Workspace Trust');
    await bench.page
      .locator('.workspace-trust-editor .monaco-button', { hasText: /^Trust/ })
      .first()
      .click();
    await bench.page.locator('.statusbar').getByText('Restricted Mode').waitFor({ state: 'hidden' });
    await bench.page.locator('.statusbar-item').first().waitFor();
    await bench.open('adults/adult.note');
    await shows(bench.status, /model refused/);
  });
});
