import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { DeidentifyRequest, type Decisions } from '../../server/src/protocol';
import { startEditor } from './harness';

async function deidentify(text: string, decisions: Partial<Decisions> = {}, dictionary = '{}') {
  const folder = mkdtempSync(join(tmpdir(), 'longhand-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'longhand.json'), dictionary);
  const editor = await startEditor({ folders: [pathToFileURL(folder).href] });
  const { uri } = await editor.open(text, { uri: pathToFileURL(join(folder, 'a.txt')).href, languageId: 'plaintext' });
  return editor.connection.sendRequest(DeidentifyRequest, { uri, kept: [], removed: [], ...decisions });
}

it('keeps the one span that the reader keeps', async () => {
  const answer = await deidentify('Ana called; Ana left\r\n', { kept: [{ start: 0, end: 3 }] });
  expect(answer).toMatchObject({ text: 'Ana called; [NAME-1] left\r\n' });
});

it('removes what the reader removes, everywhere', async () => {
  const answer = await deidentify('boots rang; ask boots', { removed: [{ start: 0, end: 5, type: 'ORGANIZATION' }] });
  expect(answer).toMatchObject({ text: '[ORGANIZATION-1] rang; ask [ORGANIZATION-1]' });
});

it("uses the folder's own names", async () => {
  const answer = await deidentify('saw back today', {}, '{ "deidentify": { "names": ["Back"] } }');
  expect(answer).toMatchObject({ text: 'saw [NAME-1] today' });
});

it('refuses while the dictionary cannot be read, as when a pattern is a regular expression', async () => {
  const answer = await deidentify('saw back today', {}, '{ "deidentify": { "patterns": ["RX-[0-9]+"] } }');
  expect(answer).toEqual({ refusal: expect.stringContaining('longhand.json') });
});
