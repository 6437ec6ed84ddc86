import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file of the installed package, found the same way from the sources and from the bundles. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(__filename).resolve('longhand/package.json')), ...parts);
}
