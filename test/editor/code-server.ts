import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import which from 'which';

const onPath = which.sync('code-server', { nothrow: true });

/** The conda environment that holds code-server, if there is one. */
export const codeServerPrefix = process.env.CODE_SERVER_PREFIX ?? (onPath ? dirname(dirname(onPath)) : undefined);

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Dark Modern',
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'editor.minimap.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
};

export interface ServerOptions {
  /** User settings. */
  settings?: object;
  /** False for Restricted Mode. */
  trusted?: boolean;
  vsix?: string;
}

/** Starts code-server on loopback, with the packaged extension installed and all its state under `home`. */
export async function startCodeServer(
  home: string,
  { settings, trusted = true, vsix = 'longhand.vsix' }: ServerOptions,
) {
  if (!codeServerPrefix) throw new Error('Put code-server on PATH, or set CODE_SERVER_PREFIX to its environment.');
  // bin/code-server picks the wrong Node, and splits its arguments on spaces.
  const node = join(codeServerPrefix, 'bin/node');
  const entry = join(codeServerPrefix, 'share/code-server/out/node/entry.js');
  const extensions = join(home, 'extensions');
  const base = [entry, '--user-data-dir', join(home, 'data'), '--extensions-dir', extensions];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  execFileSync(node, [...base, '--install-extension', vsix], { env, stdio: 'pipe' });

  const flags = [
    ...['--bind-addr', '127.0.0.1:0', '--auth', 'none', '--disable-telemetry', '--disable-update-check'],
    ...['--disable-proxy', '--disable-getting-started-override', '--ignore-last-opened'],
    ...(trusted ? ['--disable-workspace-trust'] : []),
  ];
  const child = spawn(node, [...base, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const kill = () => process.kill(-child.pid!, 'SIGKILL');
  process.once('exit', kill);
  for await (const line of createInterface(child.stdout)) {
    const host = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1];
    if (!host) continue;
    child.stdout.resume();
    async function stop() {
      process.off('exit', kill);
      kill();
      await once(child, 'exit');
    }
    return { host, extensions, pid: child.pid!, stop };
  }
  throw new Error('code-server ended before it listened.');
}
