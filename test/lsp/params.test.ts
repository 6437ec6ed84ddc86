import { describe, expect, it } from 'vitest';
import { ErrorCodes } from 'vscode-languageserver';
import { GlossaryTextRequest, ServerCommand, StatusRequest, TagsRequest } from '../../server/src/protocol';
import { openNote, startEditor } from './harness';

const uri = 'file:///notes/0.note';
const invalid = (words: string) => ({ code: ErrorCodes.InvalidParams, message: expect.stringContaining(words) });

describe('parameters', () => {
  it.each([
    ['longhand.nothing', [], 'Unknown command'],
    [ServerCommand.expandNote, [], '"uri"'],
    [ServerCommand.expandNote, [null], '"uri"'],
    [ServerCommand.expandNote, [uri], 'takes one object'],
    [ServerCommand.expandNote, [{ uri, ranges: [{ start: 0, end: 1 }] }], '"ranges.0.start"'],
    [ServerCommand.applyExpansion, [{ uri, version: 1, offset: 4 }], '"text"'],
    [ServerCommand.show, [{ uri, tags: 'yes' }], '"tags"'],
    [ServerCommand.changeDictionary, [], '"define"'],
    [ServerCommand.changeDictionary, [{ ignore: 'ACME' }], '"ignore"'],
    [ServerCommand.showDictionary, [{ uri: 1 }], '"uri"'],
    [ServerCommand.importList, [{}], '"list"'],
  ])('of the command %s are refused as %j', async (command, args, words) => {
    await expect((await startEditor()).execute(command, ...args)).rejects.toMatchObject(invalid(words));
  });

  it.each([
    [StatusRequest.method, {}, '"uri"'],
    [TagsRequest.method, { uri, range: {} }, '"range.start"'],
    [GlossaryTextRequest.method, { uri, format: 'pdf' }, '"format"'],
  ])('of the request %s are refused as %j', async (method, params, words) => {
    await expect((await startEditor()).connection.sendRequest(method, params)).rejects.toMatchObject(invalid(words));
  });

  it('may have null for a field that is left out', async () => {
    const note = await openNote('Has HTN.');
    await note.editor.execute(ServerCommand.expandNote, { uri: note.uri, ranges: null });
    expect(note.text()).toBe('Has hypertension.');
  });
});
