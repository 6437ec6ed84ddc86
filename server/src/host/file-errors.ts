import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/errors';

/** Turns a failure of the file system or of gzip into a line that names the file. Other errors pass unchanged. */
export function fileError(path: string, error: unknown): unknown {
  const { code, errno } = error as NodeJS.ErrnoException;
  if (typeof code === 'string' && code.startsWith('Z_')) return new InputError(`${path}: not a whole gzip file`);
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause ? new InputError(`${path}: ${cause}`) : error;
}

/** Runs a file operation, naming the file if it fails. */
export function onFile<T>(path: string, operation: (path: string) => T): T {
  try {
    return operation(path);
  } catch (error) {
    throw fileError(path, error);
  }
}
