import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { URI } from 'vscode-uri';
import { InputError } from '../core/errors';
import { PART_NAMES, type Model } from '../core/model/model';
import { bundledModelFolder, openModel, readManifest } from '../host/model-folder';
import type { Folders } from './folders';

function resolveFolder(folders: Folders, setting: string, uri: string): string {
  if (/^~[\\/]/.test(setting)) return join(homedir(), setting.slice(2));
  if (isAbsolute(setting)) return setting;
  const root = folders.holding(uri) ?? folders.all().at(0);
  if (!root) throw new InputError(`${setting}: a relative path needs an open folder`);
  return resolve(URI.parse(root.uri).fsPath, setting);
}

/** Reads a user's model whole, so that a damaged one is refused at once and not halfway through a note. */
function openCheckedModel(folder: string): Model {
  const model = openModel(folder);
  const bundledParts = readManifest(bundledModelFolder()).parts;
  for (const name of PART_NAMES) if (name in bundledParts) model(name);
  return model;
}

/** Gives the model that the `longhand.model` setting names for a note. */
export type ModelSource = (setting: string, uri: string) => Promise<Model>;

/** Opens each model folder once. */
export function createModels(folders: Promise<Folders>): ModelSource {
  let bundled: Model | undefined;
  const opened = new Map<string, Model>();
  return async (setting, uri) => {
    if (setting === '') return (bundled ??= openModel());
    const folder = resolveFolder(await folders, setting, uri);
    const model = opened.get(folder) ?? openCheckedModel(folder);
    opened.set(folder, model);
    return model;
  };
}
