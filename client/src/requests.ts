import * as vscode from 'vscode';
import { ErrorCodes, ExecuteCommandRequest, LSPErrorCodes, ResponseError } from 'vscode-languageclient';
import type { Session } from './session';

/** Each of these is followed by a change of the note or a restart, which asks again. */
const SUPERSEDED: readonly number[] = [
  LSPErrorCodes.RequestCancelled,
  LSPErrorCodes.ContentModified,
  ErrorCodes.PendingResponseRejected,
  ErrorCodes.ConnectionInactive,
];

function isSuperseded(error: unknown): boolean {
  return error instanceof ResponseError && SUPERSEDED.includes(error.code);
}

export function runOnServer<T>({ client }: Session, command: string, argument: unknown): Promise<T> {
  return client.sendRequest(ExecuteCommandRequest.type, { command, arguments: [argument] });
}

/** Keeps a view up to date: each call waits for a pause, and cancels the work of the call before. */
export function latestOnly(
  { client, context }: Session,
  pauseMilliseconds: number,
  work: (token: vscode.CancellationToken) => Promise<void>,
): () => void {
  let timer: NodeJS.Timeout | undefined;
  let running: vscode.CancellationTokenSource | undefined;
  function stop(): void {
    clearTimeout(timer);
    running?.cancel();
    running?.dispose();
  }
  context.subscriptions.push({ dispose: stop });
  return () => {
    stop();
    const { token } = (running = new vscode.CancellationTokenSource());
    timer = setTimeout(() => {
      work(token).catch((error: unknown) => {
        if (!isSuperseded(error)) client.error('A view could not be updated.', error, false);
      });
    }, pauseMilliseconds);
  };
}
