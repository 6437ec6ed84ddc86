import type * as vscode from 'vscode';
import { createSession, type Session } from './session';

/** A file for each feature. */
const FEATURES: readonly ((session: Session) => void)[] = [];

let session: Session | undefined;

export function activate(context: vscode.ExtensionContext): void {
  session = createSession(context, {});
  for (const register of FEATURES) register(session);
}

export async function deactivate(): Promise<void> {
  if (session?.client.isRunning()) await session.client.stop();
}
