import { describe, expect, it } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { MAX_DOCUMENT_LENGTH } from '../../server/src/core/limits';
import { inBackground } from '../../server/src/lsp/guard';
import {
  DeidentifyRequest,
  GlossaryRequest,
  ServerCommand,
  StatusRequest,
  UnderlinesRequest,
} from '../../server/src/protocol';
import { openNote, startEditor } from './harness';

describe('a failure in the server', () => {
  it('quotes no note in an answer or a log, and the next request works', async () => {
    const { editor, uri, actions } = await openNote('Zorblefax has CHF.');
    const { connection, notes, codeActions } = editor.server;
    const fail = () => JSON.parse('Zorblefax');
    connection.onRequest('fail', fail);
    connection.languages.moniker.on(async () => fail());
    connection.onNotification('fail', fail);
    codeActions.push(fail);
    notes.onDidChange(fail);
    notes.refreshAll();
    inBackground(connection, fail);

    await editor.connection.sendNotification('fail');
    for (const method of ['fail', 'textDocument/moniker']) {
      await expect(editor.connection.sendRequest(method, {})).rejects.toThrow(
        /^internal error \(SyntaxError[ \w.]*\)$/,
      );
    }
    await actions();
    expect(await editor.connection.sendRequest(StatusRequest, { uri })).toEqual({});
    await expect.poll(() => editor.sent('window/logMessage')).toHaveLength(4);
    expect(JSON.stringify(editor.received)).not.toContain('Zorb');
  });
});

describe('a 10,000-line note', () => {
  const LONG = `Has C$0HF.\n${'Pt with HTN and COPD, seen today, sats 94% on RA.\n'.repeat(10_000)}`;

  it('answers a hover while whole-note work goes on, and drops that work at an edit', async () => {
    const { editor, uri, hover, type } = await openNote(LONG);
    const glossary = editor.connection.sendRequest(GlossaryRequest, { uri });
    const outcome = expect(glossary).rejects.toMatchObject({ code: LSPErrorCodes.ContentModified });
    expect(await hover()).toContain('heart failure');
    await type('x');
    await outcome;
  });

  it.each([GlossaryRequest, DeidentifyRequest])(
    'drops $method when it is cancelled after a hover',
    async ({ method }) => {
      const { editor, uri, hover } = await openNote(LONG);
      const source = new CancellationTokenSource();
      const work = editor.connection.sendRequest(method, { uri, kept: [], removed: [] }, source.token);
      await hover();
      source.cancel();
      await expect(work).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
    },
  );

  it('is not expanded if it is edited meanwhile', async () => {
    const { editor, uri, hover, type, text } = await openNote(LONG);
    const expanding = editor.execute(ServerCommand.expandNote, { uri });
    await hover();
    await type('x');
    expect(await expanding).toMatchObject({ message: expect.stringContaining('The note changed') });
    expect(text()).not.toContain('hypertension');
  });

  it('never makes saving wait', async () => {
    expect((await startEditor()).server.capabilities.textDocumentSync).toEqual({ openClose: true, change: 2 });
  });
});

describe('a file over the size limit', () => {
  it('is refused in so many words, until it is cut down', async () => {
    const { editor, uri, hover, type, whole } = await openNote('x'.repeat(MAX_DOCUMENT_LENGTH + 1), {
      ownClient: false,
    });
    const status = () => editor.connection.sendRequest(StatusRequest, { uri });
    expect(await status()).toMatchObject({ refusal: { summary: 'too large' } });
    expect(await hover()).toContain('limit of 20 MB');
    expect(editor.sent('window/showMessage')).toHaveLength(1);
    await type('CHF', whole());
    expect(await status()).toEqual({});
  });
});

describe('the Problems panel', () => {
  it('stays empty for 300 known abbreviations', async () => {
    const { editor, uri, diagnostics } = await openNote('Has HTN, CHF and COPD.\n'.repeat(100));
    expect(await editor.connection.sendRequest(UnderlinesRequest, { uri })).toHaveLength(300);
    expect(diagnostics() ?? []).toEqual([]);
  });

  it('gets nothing from the old side of a diff, which can still be read', async () => {
    const old = await (await startEditor()).open('Has H$0TN. Give 10 U insulin QD.', { uri: 'git:/a.note?HEAD' });
    expect(await old.hover()).toMatch(/^(?!.*command:).*hypertension/s);
    expect(await old.actions()).toEqual([]);
    expect(old.diagnostics() ?? []).toEqual([]);
  });
});
