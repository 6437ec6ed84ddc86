import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { InputError } from '../core/errors';
import { decodeTables, encodeTables, type Tables } from '../core/model/codec';
import { MODEL_FORMAT, PART_NAMES, type Model, type PartName } from '../core/model/model';
import { onFile } from './file-errors';
import { packagePath } from './package';

const MANIFEST = 'manifest.json';

const partSchema = z.object({
  sha256: z.string(),
  sources: z.array(z.string()),
  settings: z.record(z.string(), z.unknown()),
});
const versionSchema = z.object({ format: z.number() });
const manifestSchema = z.object({ format: z.number(), parts: z.record(z.string(), partSchema) });

export type Manifest = z.infer<typeof manifestSchema>;

/** A part with the record of how it was made. */
export interface TrainedPart extends Omit<z.infer<typeof partSchema>, 'sha256'> {
  readonly tables: Tables;
}

export const bundledModelFolder = (): string => packagePath('server', 'model');

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const damaged = (path: string, cause: string): InputError => new InputError(`${path}: the model is damaged: ${cause}`);

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST);
  const text = onFile(path, () => readFileSync(path, 'utf8'));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged(path, 'its manifest is not JSON');
  }
  const format = versionSchema.safeParse(json).data?.format;
  if (format !== undefined && format !== MODEL_FORMAT) {
    throw new InputError(
      `${path}: unknown model format ${format}; this version of Longhand reads format ${MODEL_FORMAT}`,
    );
  }
  const manifest = manifestSchema.safeParse(json).data;
  if (!manifest) throw damaged(path, 'its manifest lacks the format or the parts');
  return manifest;
}

export function readPart(
  folder: string,
  manifest: Manifest,
  name: PartName,
  read: (path: string) => Uint8Array = readFileSync,
): TrainedPart {
  if (!Object.hasOwn(manifest.parts, name)) throw damaged(join(folder, MANIFEST), `it has no part "${name}"`);
  const { sha256: checksum, sources, settings } = manifest.parts[name];
  const path = join(folder, `${name}.bin`);
  const bytes = onFile(path, () => read(path));
  if (sha256(bytes) !== checksum) throw damaged(path, 'the file does not match its checksum');
  try {
    return { tables: decodeTables(bytes), sources, settings };
  } catch (error) {
    throw damaged(path, (error as InputError).message);
  }
}

export type LoadedParts = Partial<Record<PartName, Tables>>;

function readShared(path: string): Uint8Array {
  const bytes = readFileSync(path);
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** All of a model's parts, in memory that any number of threads can use without a copy. */
export function readSharedParts(folder: string = bundledModelFolder()): LoadedParts {
  const manifest = readManifest(folder);
  const names = PART_NAMES.filter((name) => Object.hasOwn(manifest.parts, name));
  return Object.fromEntries(names.map((name) => [name, readPart(folder, manifest, name, readShared).tables]));
}

/** Checks the manifest now, and reads each part that is not yet loaded on first use. */
export function openModel(folder: string = bundledModelFolder(), loaded: LoadedParts = {}): Model {
  const manifest = readManifest(folder);
  return (name) => (loaded[name] ??= readPart(folder, manifest, name).tables);
}

/** Nothing in the folder is replaced until every new file is on disk. */
export function writeModel(folder: string, parts: ReadonlyMap<PartName, TrainedPart>): void {
  const manifest: Manifest = { format: MODEL_FORMAT, parts: {} };
  const files = new Map<string, Uint8Array | string>();
  for (const [name, { tables, sources, settings }] of parts) {
    const bytes = encodeTables(tables);
    manifest.parts[name] = { sources, settings, sha256: sha256(bytes) };
    files.set(join(folder, `${name}.bin`), bytes);
  }
  files.set(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  onFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    for (const [path, content] of files) writeFileSync(`${path}.partial`, content);
    for (const path of files.keys()) renameSync(`${path}.partial`, path);
  });
}
