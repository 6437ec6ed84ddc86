import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { InputError } from '../core/errors';
import { PART_NAMES, type Model } from '../core/model/model';
import { bundledModelFolder, openModel, readManifest } from '../host/model-folder';

async function resolveFolder(connection: Connection, setting: string, uri: string): Promise<string> {
  if (/^~[\\/]/.test(setting)) return join(homedir(), setting.slice(2));
  if (isAbsolute(setting)) return setting;
  const roots = ((await connection.workspace.getWorkspaceFolders()) ?? []).map((folder) => folder.uri);
  const innermostFirst = roots.toSorted((a, b) => b.length - a.length);
  const root = innermostFirst.find((folder) => uri.startsWith(`${folder}/`)) ?? roots.at(0);
  if (!root) throw new InputError(`${setting}: a relative path needs an open folder`);
  return resolve(URI.parse(root).fsPath, setting);
}

/** Reads a user's model whole, so that a damaged one is refused at once and not halfway through a note. */
function openCheckedModel(folder: string): Model {
  const model = openModel(folder);
  const bundledParts = readManifest(bundledModelFolder()).parts;
  for (const name of PART_NAMES) if (name in bundledParts) model(name);
  return model;
}

/** Gives the model that the `longhand.model` setting names for a note, opening each folder once. */
export function createModels(connection: Connection): (setting: string, uri: string) => Promise<Model> {
  let bundled: Model | undefined;
  const opened = new Map<string, Model>();
  return async (setting, uri) => {
    if (setting === '') return (bundled ??= openModel());
    const folder = await resolveFolder(connection, setting, uri);
    const model = opened.get(folder) ?? openCheckedModel(folder);
    opened.set(folder, model);
    return model;
  };
}
