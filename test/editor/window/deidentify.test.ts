import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startWorkbench, type Workbench } from '../workbench';
import { shows } from './checks';

const NOTE = 'Ana Lind seen 3/4/21.\r\nboots rang; ask boots.\r\n';

describe('Show De-identified Note, in the window', () => {
  let bench: Workbench;
  const side = (name: string) => bench.page.locator(`.monaco-diff-editor .editor.${name} .view-lines[role]`);
  const click = (name: string) => bench.page.getByRole('button', { name }).click();
  const read = (name: string) => readFileSync(join(bench.folder, name), 'utf8');
  const notices = () => bench.page.locator('.notifications-toasts');

  before(async () => {
    bench = await startWorkbench({ files: { 'lind.note': NOTE } });
    await bench.visit();
    await bench.open('lind.note');
    await bench.status.waitFor();
  });
  after(() => bench.close());

  it('compares the note with its de-identified form', async () => {
    await bench.command('Show De-identified Note');
    await shows(side('modified'), /\[NAME-1\] seen \[DATE-1\]/);
  });

  it('keeps a span from the right side, and removes one from the left', async () => {
    await side('modified').getByText('DATE-1').click();
    await click('Keep This Text');
    await shows(side('modified'), /seen 3\/4\/21/);
    await side('original')
      .getByText('boots')
      .first()
      .click({ position: { x: 10, y: 5 } });
    await bench.command('Remove This Text');
    await bench.pick('Institution');
    await shows(side('modified'), /\[ORGANIZATION-1\] rang; ask\s*\[ORGANIZATION-1\]/);
  });

  it('carries both decisions over an edit of the note', async () => {
    await bench.page.locator('.tab', { hasText: 'lind.note' }).first().click();
    await bench.editor.click();
    await bench.page.keyboard.press('Control+Home');
    await bench.page.keyboard.type('Dr Roux: ');
    await bench.command('Show De-identified Note');
    await shows(side('modified'), /Dr \[NAME-1\]: \[NAME-2\] seen 3\/4\/21/);
  });

  it('saves a new file, and leaves the original alone', async () => {
    await click('Save De-identified Note');
    await shows(bench.page.locator('.quick-input-list'), /lind\.note/);
    await bench.page.keyboard.press('Enter');
    await shows(notices(), /Saved deidentified-1\.note/);
    assert.equal(
      read('deidentified-1.note'),
      'Dr [NAME-1]: [NAME-2] seen 3/4/21.\r\n[ORGANIZATION-1] rang; ask [ORGANIZATION-1].\r\n',
    );
    assert.equal(read('lind.note'), NOTE);
  });

  it('compares, mends and saves an untitled note', async () => {
    await bench.command('File: New Untitled Text File');
    await bench.page.locator('.tab.active', { hasText: 'Untitled-1' }).waitFor();
    await bench.editor.click();
    await bench.page.keyboard.type('Raj Patel seen 5/6/22.');
    await bench.command('Show De-identified Note');
    await shows(side('modified'), /\[NAME-1\] seen \[DATE-1\]/);
    await side('modified').getByText('DATE-1').click();
    await click('Keep This Text');
    await shows(side('modified'), /seen 5\/6\/22/);
    await click('Save De-identified Note');
    await shows(bench.page.locator('.quick-input-list'), /lind\.note/);
    await bench.page.keyboard.press('Enter');
    await shows(notices(), /Saved deidentified-2\.note/);
    assert.equal(read('deidentified-2.note'), '[NAME-1] seen 5/6/22.');
  });
});
