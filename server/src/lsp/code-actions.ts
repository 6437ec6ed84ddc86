import { CodeActionKind, CodeActionTriggerKind, type CodeAction } from 'vscode-languageserver';
import { describeError } from '../core/errors';
import type { Server } from './context';
import { spanOf } from './positions';

/** A kind of our own, so that an editor that runs `source.fixAll` on saving does not wait for us. */
const SOURCE_KIND = `${CodeActionKind.Source}.longhand`;

const isOfKind = ({ kind = '' }: CodeAction, wanted: string): boolean => `${kind}.`.startsWith(`${wanted}.`);

/** VS Code has our commands in its menus. Other editors reach them as code actions. */
export function sourceAction(title: string, command: string, argument: unknown): CodeAction {
  return { title, kind: SOURCE_KIND, command: { title, command, arguments: [argument] } };
}

export function registerCodeActions({ connection, notes, capabilities, codeActions }: Server): void {
  capabilities.codeActionProvider = { codeActionKinds: [CodeActionKind.QuickFix, SOURCE_KIND] };
  connection.onCodeAction(async ({ textDocument, range, context }) => {
    const note = await notes.get(textDocument.uri);
    if (!note || note.copy) return [];
    if (context.triggerKind === CodeActionTriggerKind.Automatic && !note.clinical) return [];
    const span = spanOf(note.document, range);
    const actions: CodeAction[] = [];
    for (const provider of codeActions) {
      try {
        actions.push(...(await provider(note, span, context)));
      } catch (error) {
        connection.console.error(describeError(error));
      }
    }
    if (note.isStale()) return [];
    // Where a warning has fixes, they alone say whether one is safe to apply unseen.
    if (actions.some(({ diagnostics }) => diagnostics)) {
      for (const action of actions) if (!action.diagnostics) action.isPreferred = false;
    }
    return actions.filter((action) => context.only?.some((wanted) => isOfKind(action, wanted)) ?? true);
  });
}
