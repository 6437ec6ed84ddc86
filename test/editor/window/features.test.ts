import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { until } from '../until';
import { startWorkbench, type Workbench } from '../workbench';
import { lacks, shows } from './checks';

describe('in the window', () => {
  let bench: Workbench;
  const press = (key: string) => bench.page.keyboard.press(key);
  const find = (selector: string) => bench.page.locator(selector);

  async function open(name: string, text: string) {
    bench.write(name, text);
    await bench.open(name);
    await bench.status.waitFor();
  }

  before(async () => {
    bench = await startWorkbench({
      settings: { 'longhand.trace.server': 'verbose', 'workbench.editorLargeFileConfirmation': 100 },
    });
    await bench.visit();
  });
  after(() => bench.close());

  it('applies an expansion by a click in the hover', async () => {
    await open('hover.note', '\n\nSats 94% on RA.');
    await bench.underlines.first().waitFor();
    await (await bench.hover('RA')).getByText('room air').first().click();
    await shows(bench.editor, /94% on room air\./);
  });

  it('applies a quick fix in plain text, as one undo step', async () => {
    await open('fix.txt', 'Had an MI.');
    await shows(await bench.quickFixes('MI'), /^Expand MI to "myocardial infarction"/);
    assert.equal(await bench.underlines.count(), 0);
    await press('Enter');
    await shows(bench.editor, /Had a myocardial infarction\./);
    await press('Control+z');
    await shows(bench.editor, /Had an MI\./);
  });

  it('withdraws the quick fixes when the note changes under them', async () => {
    await open('stale.note', 'Had an MI.');
    const menu = await bench.quickFixes('MI');
    bench.write('stale.note', 'Take 20 mg daily.');
    await shows(bench.editor, /Take 20/);
    await lacks(menu, /Expand/);
  });

  it('tags a document through typing and scrolling, with a legend, until the second call', async () => {
    await open('tags.txt', `She slept.\n${'It is a quiet night on the ward.\n'.repeat(600)}He coughed`);
    await bench.command('Longhand: Tag Document');
    await shows(bench.decorations, /slept/);
    await shows(find('.statusbar'), /noun.*verb.*adjective/s);
    await shows(await bench.hover('slept'), /verb, past tense/);
    await press('Control+End');
    await bench.page.keyboard.type(' loudly');
    await shows(bench.decorations, /coughed.*loudly/s);
    await bench.command('Longhand: Tag Document');
    await lacks(bench.decorations, /./);
    await lacks(find('.statusbar'), /noun/);
  });

  it('expands all in one undo step, and reviews the rest from the keyboard', async () => {
    await open('review.note', 'Has HTN and CHF. Saw ZQX, then QZV, then ZQX.');
    await bench.command('Expand All Abbreviations');
    await shows(find('.notifications-toasts'), /Expanded 2 abbreviations\. Left 3: 3 unknown\./);
    await press('Control+z');
    await shows(bench.editor, /Has HTN and CHF/);

    await bench.command('Review Uncertain');
    await shows(find('.quick-input-title'), /«ZQX».*1\/3/);
    await bench.page.keyboard.type('zinc quotient');
    await shows(find('.quick-input-list .focused'), /zinc quotient\s*as typed/);
    await press('Enter');
    await shows(find('.quick-input-title'), /«QZV».*2\/3/);
    await shows(find('.quick-input-list .focused'), /Skip/);
    await press('Enter');
    await shows(find('.quick-input-list .focused'), /zinc quotient/);
    await press('Enter');
    await shows(bench.editor, /Saw zinc quotient, then QZV, then zinc quotient\./);
  });

  it('lists a glossary, goes to a place and copies it', async () => {
    await open('glossary.note', 'Seen today.\n\nHas HTN. Treat HTN.');
    await bench.status.click();
    await bench.pick('Show Glossary');
    await find('.sidebar .monaco-list-row')
      .filter({ hasText: /hypertension · 2×/ })
      .click();
    await shows(find('.statusbar'), /Ln 3, Col 8 \(3 selected\)/);
    await bench.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await bench.command('Copy Glossary as CSV');
    await until(async () =>
      assert.match(await bench.page.evaluate('navigator.clipboard.readText()'), /HTN,hypertension,2/),
    );
  });

  it('makes plain text clinical from the status bar', async () => {
    await open('plain.txt', 'Has HTN.');
    await bench.status.click();
    await bench.pick('Treat as Clinical Note');
    await bench.underlines.first().waitFor();
  });

  it('keeps the tags and hints of a document that becomes clinical, and can still switch them off', async () => {
    await open('kept.txt', 'Has HTN.');
    await bench.command('Longhand: Tag Document');
    await bench.command('Toggle Inline Expansions');
    await shows(bench.editor, /hypertension/);
    await bench.command('Treat as Clinical Note');
    await bench.editor.click();
    await press('Control+End');
    await bench.page.keyboard.type(' Also CHF and she slept.');
    await shows(bench.editor, /heart failure/);
    await shows(bench.decorations, /slept/);
    await bench.command('Toggle Inline Expansions');
    await lacks(bench.editor, /heart failure/);
  });

  it('recovers its tags and hints when the server is killed', async () => {
    await open('killed.txt', 'Has HTN.');
    await bench.command('Longhand: Tag Document');
    await bench.command('Toggle Inline Expansions');
    await shows(bench.editor, /hypertension/);
    const pid = execFileSync('pgrep', ['-g', `${bench.server.pid}`, '-f', 'longhand.*dist/server.js']);
    process.kill(Number(pid), 'SIGKILL');
    await bench.editor.click();
    await press('Control+End');
    await bench.page.keyboard.type(' Also CHF and she slept.');
    await shows(bench.editor, /heart failure/);
    await shows(bench.decorations, /slept/);
    await shows(await bench.hover('slept'), /verb, past tense/);
  });

  it('writes no note text to its log, even at the Trace level', async () => {
    await bench.command('Developer: Set Log Level');
    await bench.pick('Trace');
    await open('private.note', '\n\nZorblefax has HTN.');
    await bench.hover('HTN');
    await bench.command('Longhand: Restart Server');
    await bench.command('Expand All Abbreviations');
    await shows(bench.editor, /has hypertension/);
    const logs = globSync('**/Longhand*.log', { cwd: bench.home, absolute: true, dot: true });
    assert.notEqual(logs.length, 0);
    for (const log of logs) assert.doesNotMatch(readFileSync(log, 'utf8'), /Zorblefax/);
  });

  it('opens a sample from the walkthrough', async () => {
    await bench.command('Welcome: Open Walkthrough');
    await bench.pick('Get Started with Longhand');
    await bench.page.getByText('Open the GP Note').click();
    await bench.underlines.first().waitFor();
  });

  it('says in the status bar that a file is over the size limit', async () => {
    await open('large.note', `${'Has HTN. '.repeat(100)}\n`.repeat(24_000));
    await shows(bench.status, /too large/);
  });
});
