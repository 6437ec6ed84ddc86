import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { capabilities, contributes } from '../../package.json';
import { parseSettings } from '../../server/src/lsp/settings';
import { ServerCommand, StatusRequest } from '../../server/src/protocol';
import { startEditor } from './harness';

describe('settings', () => {
  it('have the defaults that package.json states', () => {
    for (const [key, value = false] of Object.entries(parseSettings(null))) {
      expect(contributes.configuration.properties[`longhand.${key}`].default, key).toEqual(value);
    }
  });

  it('fall back to them for a value of the wrong kind', () => {
    expect(parseSettings({ languages: 'markdown', model: 3, expand: { style: 'x' } })).toEqual(parseSettings({}));
  });

  it('are read for each workspace folder', async () => {
    const editor = await startEditor({
      settings: (uri) => ({ expand: { style: uri.includes('/a/') ? 'first' : null } }),
    });
    const notes = [await editor.open('Has HTN.', { uri: 'file:///a/1.note' }), await editor.open('Has HTN.')];
    for (const { uri } of notes) await editor.execute(ServerCommand.expandNote, { uri });
    expect(notes.map((note) => note.text())).toEqual(['Has hypertension (HTN).', 'Has hypertension.']);
  });
});

describe('longhand.model', () => {
  async function withModel(damage: (folder: string) => void) {
    const root = mkdtempSync(join(tmpdir(), 'longhand '));
    onTestFinished(() => rmSync(root, { recursive: true }));
    cpSync('server/model', join(root, 'ours'), { recursive: true });
    damage(join(root, 'ours'));
    const editor = await startEditor({ settings: { model: 'ours' }, folders: [URI.file(root).toString()] });
    const note = await editor.open('Has H$0TN.', { uri: URI.file(join(root, 'a.note')).toString() });
    const { refusal } = await editor.connection.sendRequest(StatusRequest, { uri: note.uri });
    return { editor, note, refusal };
  }

  it('names a folder, from the workspace', async () => {
    const { note, refusal } = await withModel(() => undefined);
    expect(refusal).toBeUndefined();
    expect(await note.hover()).toContain('hypertension');
  });

  it.each([
    [/manifest\.json: no such file/, (folder: string) => rmSync(folder, { recursive: true })],
    [/senses\.bin: the model is damaged/, (folder: string) => writeFileSync(join(folder, 'senses.bin'), 'x')],
    [/unknown model format 99/, (folder: string) => writeFileSync(join(folder, 'manifest.json'), '{"format":99}')],
  ])('is refused, with no silent fall-back: %s', async (cause, damage) => {
    const { editor, note, refusal } = await withModel(damage);
    expect(refusal!.message).toMatch(cause);
    expect(await note.hover()).toContain('longhand.model');
    await editor.configure({});
    expect(await note.hover()).toContain('hypertension');
  });

  it('cannot be set by an untrusted workspace', () => {
    expect(capabilities.untrustedWorkspaces.restrictedConfigurations).toContain('longhand.model');
  });
});
