import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import which from 'which';
import { startCodeServer, type ServerOptions } from './code-server';
import { PATIENCE, until } from './until';

const CHROMIUM_FLAGS = [
  ...['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-background-networking'],
  ...['--disable-component-update', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
];

export interface WorkbenchOptions extends ServerOptions {
  /** The workspace folder's files, by relative path. */
  files?: Record<string, string>;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
}

export type Workbench = Awaited<ReturnType<typeof startWorkbench>>;

/** A real VS Code window with longhand.vsix installed. Call `visit` to load it, and `close` when done. */
export async function startWorkbench({ files = {}, viewport, deviceScaleFactor, ...options }: WorkbenchOptions = {}) {
  const home = mkdtempSync(join(tmpdir(), 'longhand-'));
  const folder = join(home, 'ward notes');
  function write(name: string, text: string) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) write(name, text);

  const server = await startCodeServer(home, options);
  const executablePath = process.env.CHROMIUM ?? which.sync('chromium');
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  const page = await browser.newPage({ viewport: viewport ?? { width: 1280, height: 760 }, deviceScaleFactor });
  page.setDefaultTimeout(PATIENCE);
  const remote = (path: string) => `vscode-remote://${server.host}${encodeURI(path)}`;
  const editor = page.locator('.editor-group-container.active .editor-instance .view-lines').first();

  async function visit(payload: Record<string, string> = {}, workspaceFile?: string) {
    const place = workspaceFile ? { workspace: join(folder, workspaceFile) } : { folder };
    const query = new URLSearchParams({ ...place, payload: JSON.stringify(Object.entries(payload)) });
    await page.goto(`http://${server.host}/?${query}`);
    await page.locator('.statusbar-item').first().waitFor();
  }

  /** Types into the open pick list, and takes the row that holds these words. */
  async function pick(typed: string, row = typed, timeout = PATIENCE) {
    await page.locator('.quick-input-box input').fill(typed, { timeout });
    await page.locator('.quick-input-list .monaco-list-row', { hasText: row }).first().click({ timeout });
  }

  /** An editor that is still opening may take the focus, which closes the palette. */
  const inPalette = (typed: string, row: string) =>
    until(async () => {
      await page.keyboard.press('F1');
      await pick(typed, row, PATIENCE / 6);
    });

  const command = (title: string) => inPalette(`>${title}`, title);

  async function open(name: string) {
    await inPalette(join(folder, name), basename(name));
    await page.locator('.tab.active', { hasText: basename(name) }).waitFor();
    await editor.waitFor();
  }

  /** The middle of a word in the active editor, counting its uses from the top. */
  async function pointAt(word: string, use = 0) {
    await editor.getByText(word).first().waitFor();
    const points = await editor.evaluate((lines, wanted) => {
      const walker = document.createTreeWalker(lines, NodeFilter.SHOW_TEXT);
      const found = [];
      while (walker.nextNode()) {
        for (const { index } of walker.currentNode.textContent!.matchAll(new RegExp(`\\b${wanted}\\b`, 'g'))) {
          const range = document.createRange();
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + wanted.length);
          const { x, y, width, height } = range.getBoundingClientRect();
          found.push({ x: x + width / 2, y: y + height / 2 });
        }
      }
      return found;
    }, word);
    return points.sort((a, b) => a.y - b.y || a.x - b.x)[use];
  }

  async function hover(word: string, use = 0) {
    const { x, y } = await pointAt(word, use);
    await page.keyboard.press('Escape');
    await page.mouse.move(0, 0);
    await page.mouse.move(x, y, { steps: 2 });
    const shown = page.locator('.monaco-editor .monaco-hover:not(.hidden)', { hasText: word });
    await shown.waitFor();
    return shown;
  }

  /** Opens the quick fix menu on a word, and gives its rows. */
  async function quickFixes(word: string, use = 0) {
    const { x, y } = await pointAt(word, use);
    await page.mouse.click(x, y);
    const rows = page.locator('.action-widget .monaco-list-row.action');
    // Moving the cursor asks for the light bulb, which can cancel a request for the menu.
    await until(async () => {
      if ((await rows.count()) === 0) await page.keyboard.press('Control+.');
      await rows.first().waitFor({ timeout: 5000 });
    });
    return rows;
  }

  async function close() {
    await browser.close();
    await server.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  return {
    ...{ page, editor, home, folder, server, remote },
    ...{ write, visit, pick, command, open, pointAt, hover, quickFixes, close },
    /** Appears once the server has answered for the active note. */
    status: page.locator('.statusbar-item[id$="longhand.status"]'),
    underlines: page.locator('.editor-group-container.active .view-overlays [class*="TextEditorDecorationType"]'),
    /** The words that Tag Document has coloured. */
    decorations: editor.locator('[class*="TextEditorDecorationType"]'),
  };
}
