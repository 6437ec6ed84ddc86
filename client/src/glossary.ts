import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient';
import {
  GlossaryRequest,
  GlossaryTextRequest,
  type Certainty,
  type GlossaryEntry,
  type GlossaryFormat,
} from '../../server/src/protocol';
import { registerNoteCommand } from './active-note';
import { isClinical } from './languages';
import { latestOnly } from './requests';
import { uriOf, type Session } from './session';

const VIEW = 'longhand.glossary';
const PAUSE_MILLISECONDS = 250;
const EXCERPT_REACH = 24;
const ICONS: Record<Certainty, string> = { confident: 'check', unsure: 'question', unknown: 'circle-slash' };
const COPY_COMMANDS: Record<string, GlossaryFormat> = {
  'longhand.copyGlossaryAsMarkdown': 'markdown',
  'longhand.copyGlossaryAsCsv': 'csv',
};

interface Row extends vscode.TreeItem {
  readonly children?: () => Row[];
}

function goTo({ uri }: vscode.TextDocument, { start, end }: Range): vscode.Command {
  const selection = new vscode.Range(start.line, start.character, end.line, end.character);
  return { title: 'Go to', command: 'vscode.open', arguments: [uri, { selection }] };
}

function placeRow(document: vscode.TextDocument, place: Range): Row {
  const { line, character } = place.start;
  const around = new vscode.Range(line, Math.max(0, character - EXCERPT_REACH), line, character + 2 * EXCERPT_REACH);
  return { label: `Line ${line + 1}`, description: document.getText(around).trim(), command: goTo(document, place) };
}

function entryRow(document: vscode.TextDocument, entry: GlossaryEntry): Row {
  const { shortForm, sense, certainty, confidence, count, places } = entry;
  const facts = `${count}× · ${confidence}`;
  return {
    id: [document.uri, shortForm, sense, certainty].join('\n'),
    label: shortForm,
    description: sense ? `${sense} · ${facts}` : facts,
    tooltip: `${shortForm}: ${sense || 'no known meaning'}\nUses: ${count}\nConfidence: ${confidence}`,
    iconPath: new vscode.ThemeIcon(
      ICONS[certainty],
      certainty === 'confident' ? undefined : new vscode.ThemeColor('list.warningForeground'),
    ),
    collapsibleState: count > 1 ? vscode.TreeItemCollapsibleState.Collapsed : vscode.TreeItemCollapsibleState.None,
    command: goTo(document, places[0]),
    children: () => places.map((place) => placeRow(document, place)),
  };
}

export function registerGlossary(session: Session): void {
  const { client, context, serves } = session;
  const changes = new vscode.EventEmitter<void>();
  let rows: Row[] = [];
  const view = vscode.window.createTreeView<Row>(VIEW, {
    treeDataProvider: {
      onDidChangeTreeData: changes.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children?.() : rows),
    },
  });
  const offerView = (): Thenable<unknown> => vscode.commands.executeCommand('setContext', 'longhand.hasGlossary', true);

  const update = latestOnly(session, PAUSE_MILLISECONDS, async (token) => {
    const active = vscode.window.activeTextEditor?.document;
    const note = active && serves(active) ? active : undefined;
    if (note && isClinical(note)) await offerView();
    if (!view.visible) return;
    const entries = note ? await client.sendRequest(GlossaryRequest, { uri: uriOf(client, note) }, token) : [];
    if (token.isCancellationRequested) return;
    rows = note ? entries.map((entry) => entryRow(note, entry)) : [];
    view.description = note?.uri.path.split('/').at(-1);
    changes.fire();
  });

  context.subscriptions.push(
    view,
    changes,
    view.onDidChangeVisibility(update),
    session.onDidChangeNote(update),
    vscode.window.onDidChangeActiveTextEditor(update),
  );

  registerNoteCommand(session, 'longhand.showGlossary', async () => {
    await offerView();
    await vscode.commands.executeCommand(`${VIEW}.focus`);
  });
  for (const [command, format] of Object.entries(COPY_COMMANDS)) {
    registerNoteCommand(session, command, async ({ document }) => {
      const text = await client.sendRequest(GlossaryTextRequest, { uri: uriOf(client, document), format });
      await vscode.env.clipboard.writeText(text);
      vscode.window.setStatusBarMessage('The glossary is on the clipboard.', 3000);
    });
  }
}
