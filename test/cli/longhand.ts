import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { resolve } from 'node:path';

const LONGHAND = resolve('dist/longhand.js');

/** The developer's own dictionary stays out of it. */
const inFolder = (folder: string, env?: NodeJS.ProcessEnv) => ({
  cwd: folder,
  env: { ...process.env, XDG_CONFIG_HOME: folder, ...env },
});

/** Runs the built command line. Its arguments are parted by spaces. */
export function longhand(folder: string, command: string, { env, ...options }: SpawnSyncOptions = {}) {
  const { stdout, stderr, status } = spawnSync(process.execPath, [LONGHAND, ...command.split(' ')], {
    ...inFolder(folder, env),
    maxBuffer: Infinity,
    ...options,
  });
  return { bytes: stdout as Buffer, stdout: String(stdout), stderr: String(stderr), status };
}

export function startLonghand(folder: string, command: string, env?: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, [LONGHAND, ...command.split(' ')], inFolder(folder, env));
  let stderr = '';
  child.stderr.on('data', (bytes) => (stderr += bytes));
  const ended = new Promise((done) => child.on('close', (status) => done({ status, stderr })));
  return { child, ended };
}

export const rowsOf = (output: string) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
