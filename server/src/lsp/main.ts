import { createConnection } from 'vscode-languageserver/node';
import { describeError } from '../core/errors';
import { startServer } from './server';

// Node's own report would print the error's message, which may quote a note, and end the server.
process.on('uncaughtException', (error) => console.error(describeError(error)));

startServer(createConnection());
