import type { Connection } from 'vscode-languageserver';
import { registerCodeActions } from './code-actions';
import { createServer, type Server } from './context';
import { registerStatus } from './status';

/** A file for each feature. Quick fixes are listed in this order. */
const FEATURES: readonly ((server: Server) => void)[] = [registerStatus, registerCodeActions];

export function startServer(connection: Connection): Server {
  const server = createServer(connection);
  for (const register of FEATURES) register(server);
  connection.listen();
  return server;
}
