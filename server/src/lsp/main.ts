import { setFlagsFromString } from 'node:v8';
import { createConnection } from 'vscode-languageserver/node';
import { describeError } from '../core/errors';
import { startServer } from './server';

// Each keystroke drops a copy of the text. By default the heap grows fourfold before those are collected.
setFlagsFromString('--heap-growing-percent=60 --semi-space-growth-factor=1');

// Node's own report would print the error's message, which may quote a note, and end the server.
process.on('uncaughtException', (error) => console.error(describeError(error)));

startServer(createConnection());
