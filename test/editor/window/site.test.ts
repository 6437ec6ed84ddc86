import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../until';
import { startWorkbench, type Workbench } from '../workbench';
import { lacks, shows } from './checks';

describe("a site's dictionary and the warnings, in the window", () => {
  let bench: Workbench;
  const press = (key: string) => bench.page.keyboard.press(key);
  const find = (selector: string) => bench.page.locator(selector);
  const dictionary = () => readFileSync(join(bench.folder, 'longhand.json'), 'utf8');
  const problems = () => find('.markers-panel .monaco-list-row');

  async function open(name: string, text: string) {
    bench.write(name, text);
    await bench.open(name);
    await bench.status.waitFor();
  }

  async function fix(word: string, title: RegExp) {
    const rows = await bench.quickFixes(word);
    const index = (await rows.allInnerTexts()).findIndex((text) => title.test(text));
    assert.notEqual(index, -1);
    for (let i = 0; i < index; i++) await press('ArrowDown');
    await press('Enter');
  }

  async function answer(question: RegExp, text: string) {
    await shows(find('.quick-input-widget'), question);
    await find('.quick-input-box input').fill(text);
    await press('Enter');
  }

  before(async () => {
    bench = await startWorkbench({ files: { 'longhand.json': '// Ward 4\n{\n  "version": 1\n}\n' } });
    await bench.visit();
    await bench.command('View: Focus Problems');
  });
  after(() => bench.close());

  it('warns of a dose, says why, and mends it', async () => {
    await open('dose.note', 'Aspirin 81 mg QD.\nCreatinine 1.0 mg/dL. Known MS.');
    await shows(problems(), /"QD" can be misread as QOD/);
    await lacks(problems(), /"1\.0"|"MS"/);
    await fix('QD', /^Replace QD with "daily"/);
    await shows(bench.editor, /81 mg daily\./);
    await lacks(problems(), /misread/);
  });

  it('defines an unknown abbreviation from its hover', async () => {
    await open('define.note', '\n\nMoved to ZQX.');
    await bench.underlines.first().waitFor();
    await (await bench.hover('ZQX')).getByText('Define it').click();
    await answer(/What it stands for/, 'zone Q annex');
    await bench.pick('Where', 'longhand.json');
    await answer(/nearby words/, 'moved, bed');
    await until(() => assert.match(dictionary(), /^\/\/ Ward 4\n[^]*"zone Q annex", "cues": \["moved", "bed"\]/));
    await shows(await bench.hover('ZQX'), /zone Q annex/);
  });

  it('always reads a sense, once told to', async () => {
    await open('always.note', '\n\nKnown CP.');
    await fix('CP', /^Always read CP as "cerebral palsy"/);
    await until(() => assert.match(dictionary(), /"cerebral palsy", "always": true/));
    await shows(await bench.hover('CP'), /^CP: cerebral palsy/);
  });

  it('keeps unsaved changes in the dictionary, and applies both on saving', async () => {
    await bench.open('longhand.json');
    await bench.page.keyboard.insertText('/* unsaved */');
    await open('ignore.note', 'Pump from ZQY.');
    await bench.underlines.first().waitFor();
    await fix('ZQY', /^Ignore ZQY/);
    await shows(find('.notifications-toasts'), /unsaved changes/);
    assert.doesNotMatch(dictionary(), /ZQY|unsaved/);
    await bench.command('File: Save All Files');
    await until(() => assert.match(dictionary(), /unsaved[^]*"ignore": \["ZQY"\]/));
    await bench.underlines.waitFor({ state: 'detached' });
  });

  it('imports a list, and shows what it skipped', async () => {
    bench.write('list.csv', 'Abbreviation;Meaning\r\nZQW;west wing\r\nZQV;\r\n');
    await bench.command('Import Abbreviation List');
    await shows(find('.quick-input-widget'), /list\.csv/);
    await find('.quick-input-list .monaco-list-row').filter({ hasText: 'list.csv' }).click();
    await shows(find('.quick-input-widget'), /Import into/);
    await press('Enter');
    await shows(bench.editor, /list\.csv:3: skipped: no expansion/);
    assert.match(dictionary(), /"west wing"/);
  });

  it("completes the dictionary's fields", async () => {
    bench.write('longhand.json', '{\n\n}');
    await bench.command('Open Dictionary');
    await bench.pick('longhand.json');
    await shows(bench.editor, /^\{\s+\}$/);
    for (const key of ['Control+Home', 'ArrowDown']) await press(key);
    await until(async () => {
      for (const key of ['Escape', 'Control+Space']) await press(key);
      await find('.suggest-widget').getByText('abbreviations').waitFor({ timeout: 2000 });
    });
    await press('Escape');
  });

  it('shows the line of a broken dictionary, and goes on with the built-in senses', async () => {
    bench.write('longhand.json', '{\n  "ignore": 4\n}');
    await open('broken.note', '\n\nHad an MI.');
    await shows(problems(), /not in use: expected a list[^]*Ln 2/);
    await shows(await bench.hover('MI'), /myocardial infarction/);
  });
});
