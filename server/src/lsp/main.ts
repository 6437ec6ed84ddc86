import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { describeError } from '../core/errors';
import { startServer } from './server';

// By default the heap grows to four times what is live before it is collected.
setFlagsFromString('--heap-growing-percent=60');

// Node's own report would print the error's message, which may quote a note, and end the server.
process.on('uncaughtException', (error) => console.error(describeError(error)));

startServer(createConnection());
