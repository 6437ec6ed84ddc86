import { readFileSync } from 'node:fs';
import { startWorkbench } from './workbench';

/** Retakes the README's picture from longhand.vsix. */
async function main() {
  const { page, visit, open, underlines, hover, close } = await startWorkbench({
    files: { 'icu.note': readFileSync('samples/icu.note', 'utf8') },
    settings: {
      'workbench.activityBar.location': 'hidden',
      'breadcrumbs.enabled': false,
      'editor.lightbulb.enabled': 'off',
      'editor.hover.above': false,
    },
    viewport: { width: 920, height: 470 },
    deviceScaleFactor: 2,
  });
  try {
    await visit();
    await open('icu.note');
    await page.keyboard.press('Control+b');
    await underlines.first().waitFor();
    await hover('RA', 1);
    await page.screenshot({ path: 'docs/images/hover.png', animations: 'disabled' });
  } finally {
    await close();
  }
}

void main();
