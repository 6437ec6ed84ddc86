import {
  DidChangeConfigurationNotification,
  TextDocumentSyncKind,
  type CancellationToken,
  type CodeAction,
  type CodeActionContext,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { version } from '../../../package.json';
import type { Span } from '../core/text/span';
import { RefreshNotification, ServerCommand, type InitializationOptions, type ShowParams } from '../protocol';
import { followFolders, type Folders } from './folders';
import { guardHandlers } from './guard';
import { createModels } from './models';
import { createNotes, type Note, type Notes } from './notes';
import { checkedParams, invalidParams, type CommandName } from './params';
import { parseSettings, type Settings } from './settings';

export type CodeActionProvider = (
  note: Note,
  span: Span,
  context: CodeActionContext,
) => CodeAction[] | Promise<CodeAction[]>;

export type CommandHandler = (argument: never, token: CancellationToken) => unknown;

export interface Editor extends InitializeParams {
  readonly ownClient: boolean;
}

/** What every feature is given. Features add to it before the editor connects. */
export interface Server {
  /** A handler that fails on it never quotes a note. Run other work through `inBackground`. */
  readonly connection: Connection;
  readonly notes: Notes;
  /** Resolves once the editor is ready for requests and registrations. */
  readonly editor: Promise<Editor>;
  readonly folders: Promise<Folders>;
  readonly capabilities: ServerCapabilities;
  /** Asked in order, and only where a light bulb is wanted or the user asked. */
  readonly codeActions: CodeActionProvider[];
  /** For `workspace/executeCommand`, each with one checked argument. VS Code registers them, so the client must not. */
  readonly commands: Map<CommandName, CommandHandler>;
}

export function createServer(unguarded: Connection): Server {
  const connection = guardHandlers(unguarded);
  const capabilities: ServerCapabilities = {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
  const commands = new Map<CommandName, CommandHandler>();
  let pushedSettings: unknown;

  const editor = new Promise<Editor>((resolve) => {
    connection.onInitialize((params) => {
      const ownClient = (params.initializationOptions as InitializationOptions | undefined)?.ownClient === true;
      connection.onInitialized(async () => {
        resolve({ ...params, ownClient });
        if (params.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
          await connection.client.register(DidChangeConfigurationNotification.type, { section: 'longhand' });
        }
      });
      return {
        capabilities: { ...capabilities, executeCommandProvider: { commands: [...commands.keys()] } },
        serverInfo: { name: 'longhand', version },
      };
    });
  });

  async function readSettings(scopeUri: string): Promise<Settings> {
    if (!(await editor).capabilities.workspace?.configuration) return parseSettings(pushedSettings);
    return parseSettings(await connection.workspace.getConfiguration({ scopeUri, section: 'longhand' }));
  }

  const folders = editor.then((params) => followFolders(connection, params));
  const notes = createNotes(connection, readSettings, createModels(folders));
  connection.onDidChangeConfiguration(({ settings }) => {
    pushedSettings = settings?.longhand;
    notes.refreshAll();
  });
  notes.onDidChange(async (uri, change) => {
    if (change !== 'edit' && (await editor).ownClient) await connection.sendNotification(RefreshNotification, { uri });
  });
  commands.set(ServerCommand.show, ({ uri, ...shown }: ShowParams) => notes.show(uri, shown));
  connection.onExecuteCommand(({ command, arguments: args }, token) => {
    const handler = commands.get(command as CommandName);
    if (!handler) throw invalidParams(`Unknown command. The commands are ${[...commands.keys()].join(', ')}.`);
    return handler(checkedParams(command, args?.[0]) as never, token);
  });

  return { connection, notes, editor, folders, capabilities, codeActions: [], commands };
}
