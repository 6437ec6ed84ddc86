import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import * as lsp from 'vscode-languageserver/node';
import { startServer } from '../../server/src/lsp/server';

export interface EditorOptions {
  /** The nested `longhand` section, or a function that gives it for a document. */
  settings?: object | ((uri: string) => object);
  /** Workspace folders, as URIs. */
  folders?: string[];
  /** False for an editor other than VS Code. */
  ownClient?: boolean;
  capabilities?: lsp.ClientCapabilities;
}

const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: {
    ...{ applyEdit: true, configuration: true, workspaceFolders: true },
    workspaceEdit: { documentChanges: true },
    inlayHint: { refreshSupport: true },
  },
  textDocument: { hover: { contentFormat: ['markdown'] }, documentSymbol: { hierarchicalDocumentSymbolSupport: true } },
  window: { showDocument: { support: true } },
};

/** Runs the real server in this process, and plays the editor. It ends with the test. */
export async function startEditor({
  settings = {},
  folders = [],
  ownClient = true,
  capabilities = CAPABILITIES,
}: EditorOptions = {}) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const server = startServer(lsp.createConnection(new lsp.StreamMessageReader(up), new lsp.StreamMessageWriter(down)));
  const connection = lsp.createMessageConnection(new lsp.StreamMessageReader(down), new lsp.StreamMessageWriter(up));
  const documents = new Map<string, TextDocument>();
  const workspaceFolders = folders.map((uri) => ({ uri, name: uri }));
  /** Every notification from the server, and every request that has no handler of its own. */
  const received: { method: string; params: never }[] = [];

  const appliedEdits: lsp.WorkspaceEdit[] = [];

  async function change(uri: string, edits: lsp.TextEdit[]) {
    const document = documents.get(uri)!;
    const contentChanges = edits.toReversed().map(({ range, newText }) => ({ range, text: newText }));
    TextDocument.update(document, contentChanges, document.version + 1);
    const textDocument = { uri, version: document.version };
    await connection.sendNotification('textDocument/didChange', { textDocument, contentChanges });
  }

  async function applyEdit(edit: lsp.WorkspaceEdit) {
    for (const [uri, edits] of Object.entries(edit.changes ?? {})) await change(uri, edits);
    for (const { textDocument, edits } of (edit.documentChanges ?? []) as lsp.TextDocumentEdit[]) {
      if (textDocument.version !== documents.get(textDocument.uri)!.version) return false;
      await change(textDocument.uri, edits as lsp.TextEdit[]);
    }
    return true;
  }

  const execute = (command: string, ...args: unknown[]) =>
    connection.sendRequest('workspace/executeCommand', { command, arguments: args });

  /** Opens a note. `$0` in the text marks the cursor, and a second one the end of a selection. */
  async function open(
    marked: string,
    { uri = `file:///notes/${documents.size}.note`, languageId = 'clinical-note' } = {},
  ) {
    const [before, selected, after] = marked.split('$0');
    const document = TextDocument.create(uri, languageId, 1, marked.replaceAll('$0', ''));
    const position = document.positionAt(selected === undefined ? 0 : before.length);
    const end = after === undefined ? position : document.positionAt(before.length + selected.length);
    const range = { start: position, end };
    const textDocument = { uri };
    documents.set(uri, document);
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId, version: 1, text: document.getText() },
    });
    const diagnostics = (): lsp.Diagnostic[] | undefined =>
      sent<lsp.PublishDiagnosticsParams>('textDocument/publishDiagnostics').findLast((params) => params.uri === uri)
        ?.diagnostics;
    const actions = (context: Partial<lsp.CodeActionContext> = {}) =>
      connection.sendRequest<lsp.CodeAction[]>('textDocument/codeAction', {
        ...{ textDocument, range },
        context: { diagnostics: diagnostics() ?? [], triggerKind: lsp.CodeActionTriggerKind.Invoked, ...context },
      });
    return {
      ...{ uri, document, position, range, actions },
      /** The last ones published; undefined before the first. Wait for them with `expect.poll`. */
      diagnostics,
      text: () => document.getText(),
      whole: () => ({ start: document.positionAt(0), end: document.positionAt(Infinity) }),
      type: (newText: string, at = range) => change(uri, [{ range: at, newText }]),
      close: () => connection.sendNotification('textDocument/didClose', { textDocument }),
      async hover() {
        const hover = await connection.sendRequest<lsp.Hover | null>('textDocument/hover', { textDocument, position });
        return (hover?.contents as lsp.MarkupContent | undefined)?.value;
      },
      /** Applies the first quick fix whose title holds these words. */
      async fix(title = '') {
        const { edit, command } = (await actions()).find((action) => action.title.includes(title))!;
        if (edit) await applyEdit(edit);
        if (command) await execute(command.command, ...(command.arguments ?? []));
      },
    };
  }

  const sent = <T>(method: string): T[] => received.filter((one) => one.method === method).map((one) => one.params);

  connection.onNotification((method, params) => void received.push({ method, params: params as never }));
  connection.onRequest((method, params) => void received.push({ method, params: params as never }));
  connection.onRequest('window/showDocument', (params) => {
    received.push({ method: 'window/showDocument', params: params as never });
    return { success: true };
  });
  connection.onRequest('workspace/applyEdit', async (params: lsp.ApplyWorkspaceEditParams) => {
    appliedEdits.push(params.edit);
    return { applied: await applyEdit(params.edit) };
  });
  connection.onRequest('workspace/configuration', ({ items }: lsp.ConfigurationParams) =>
    items.map(({ scopeUri }) => (typeof settings === 'function' ? settings(scopeUri!) : settings)),
  );
  connection.listen();
  onTestFinished(() => connection.dispose());
  await connection.sendRequest('initialize', {
    ...{ processId: null, rootUri: folders.at(0) ?? null, capabilities },
    workspaceFolders: capabilities.workspace?.workspaceFolders ? workspaceFolders : undefined,
    initializationOptions: { ownClient },
  });
  await connection.sendNotification('initialized', {});

  return {
    ...{ server, connection, received, sent, open, execute, applyEdit, appliedEdits },
    configure(next: object) {
      settings = next;
      return connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
    },
  };
}

/** One note in a fresh editor. */
export async function openNote(marked: string, options?: EditorOptions) {
  const editor = await startEditor(options);
  return { editor, ...(await editor.open(marked)) };
}
