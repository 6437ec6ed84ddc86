import type * as vscode from 'vscode';
import { registerCommands } from './commands';
import { registerDeidentify } from './deidentify/commands';
import { registerDictionary } from './dictionary';
import { registerExpandAll } from './expand-all';
import { registerExpandedNote } from './expanded-note';
import { registerGlossary } from './glossary';
import { registerInlineExpansions } from './inline-expansions';
import { registerReview } from './review';
import { registerSamples } from './samples';
import { createSession, type Session } from './session';
import { registerShown } from './shown';
import { registerStaleFixes } from './stale-fixes';
import { registerStatusBar } from './status-bar';
import { registerTagLegend } from './tag-legend';
import { registerTags } from './tags';
import { registerUnderlines } from './underlines';

/** A file for each feature. */
const FEATURES: readonly ((session: Session) => void)[] = [
  registerTags,
  registerTagLegend,
  registerShown,
  registerStatusBar,
  registerCommands,
  registerSamples,
  registerUnderlines,
  registerInlineExpansions,
  registerExpandAll,
  registerReview,
  registerExpandedNote,
  registerGlossary,
  registerDeidentify,
  registerDictionary,
  registerStaleFixes,
];

let session: Session | undefined;

export function activate(context: vscode.ExtensionContext): void {
  session = createSession(context);
  for (const register of FEATURES) register(session);
}

export async function deactivate(): Promise<void> {
  if (session?.client.isRunning()) await session.client.stop();
}
