import * as vscode from 'vscode';
import { LanguageClient, State, TransportKind } from 'vscode-languageclient/node';
import {
  DEFINE_COMMAND,
  RefreshNotification,
  ServerCommand,
  type InitializationOptions,
} from '../../server/src/protocol';
import { servedDocuments } from './languages';

/** What every part of the client is given. */
export interface Session {
  readonly context: vscode.ExtensionContext;
  readonly client: LanguageClient;
  /** Whether the server is told about this document. */
  serves(document: vscode.TextDocument): boolean;
  /** Fires when what the server says about a document may have changed: after an edit, a new setting or a restart. */
  readonly onDidChangeNote: vscode.Event<vscode.TextDocument>;
  /** Fires once the server has been told of a document: on opening, after a change of language and after a restart. */
  readonly onDidOpenNote: vscode.Event<vscode.TextDocument>;
}

/** The only commands that a link in a hover can run. */
const HOVER_COMMANDS = [DEFINE_COMMAND, ServerCommand.applyExpansion];

/** At the Trace level the library writes whole messages, and so whole notes, to the log. This log drops them. */
function logWithoutTraces(): vscode.LogOutputChannel {
  const log = vscode.window.createOutputChannel('Longhand', { log: true });
  return Object.create(log, { trace: { value: () => undefined } }) as vscode.LogOutputChannel;
}

export function createSession(context: vscode.ExtensionContext): Session {
  const documentSelector = servedDocuments();
  const outputChannel = logWithoutTraces();
  const openings = new vscode.EventEmitter<vscode.TextDocument>();
  const client = new LanguageClient(
    'longhand',
    'Longhand',
    { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc },
    {
      documentSelector,
      outputChannel,
      initializationOptions: { ownClient: true } satisfies InitializationOptions,
      markdown: { isTrusted: { enabledCommands: HOVER_COMMANDS } },
      middleware: { didOpen: (document, next) => next(document).then(() => openings.fire(document)) },
    },
  );
  const changes = new vscode.EventEmitter<vscode.TextDocument>();
  const serves = (document: vscode.TextDocument): boolean => vscode.languages.match(documentSelector, document) > 0;

  async function startIfNeeded(): Promise<void> {
    if (client.state === State.Stopped && vscode.workspace.textDocuments.some(serves)) await client.start();
  }

  /** The library reads the selector at each start. */
  async function followLanguages(): Promise<void> {
    const wanted = servedDocuments();
    if (JSON.stringify(wanted) === JSON.stringify(documentSelector)) return;
    documentSelector.splice(0, Infinity, ...wanted);
    await (client.isRunning() ? client.restart() : startIfNeeded());
  }

  context.subscriptions.push(
    outputChannel,
    changes,
    openings,
    client.onNotification(RefreshNotification, ({ uri }) => {
      const document = vscode.workspace.textDocuments.find((open) => uriOf(client, open) === uri);
      if (document) changes.fire(document);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (contentChanges.length > 0 && serves(document)) changes.fire(document);
    }),
    vscode.workspace.onDidOpenTextDocument(startIfNeeded),
    vscode.workspace.onDidChangeConfiguration(followLanguages),
    vscode.workspace.onDidChangeWorkspaceFolders(followLanguages),
  );
  void startIfNeeded();
  return { context, client, serves, onDidChangeNote: changes.event, onDidOpenNote: openings.event };
}

/** The name by which the server knows a document. */
export function uriOf(client: LanguageClient, document: vscode.TextDocument): string {
  return client.code2ProtocolConverter.asUri(document.uri);
}
