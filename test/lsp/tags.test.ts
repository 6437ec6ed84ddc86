import { describe, expect, it } from 'vitest';
import { InlayHintRequest } from 'vscode-languageserver';
import { contributes } from '../../package.json';
import { ServerCommand, TagsRequest, WORD_CLASSES } from '../../server/src/protocol';
import { openNote } from './harness';

async function check(text: string, tags: object, expected: string) {
  const { editor, uri, document } = await openNote(text, { settings: { tags } });
  const found = await editor.connection.sendRequest(TagsRequest, { uri });
  expect(found.map((tag) => `${document.getText(tag.range)}/${tag.label ?? tag.wordClass}`).join(' ')).toBe(expected);
}

describe('Tag Document', () => {
  it('classes each word, and no punctuation', () =>
    check('She slept well.', {}, 'She/function slept/verb well/adverb'));
  it('takes a term as one', () =>
    check('She has otitis media.', { labels: 'penn' }, 'She/PRP has/VBZ otitis media/NN'));
  it('shows the classes chosen', () =>
    check('She slept well.', { wordClasses: ['verb'], labels: 'universal' }, 'slept/VERB'));

  it('explains a tag in the hover only while it is on', async () => {
    const { editor, uri, hover } = await openNote('She slept$0.');
    await editor.execute(ServerCommand.show, { uri, tags: true });
    expect(await hover()).toMatch(/^\*\*slept\*\*: verb, past tense · VBD · VERB · >?\d+%$/);
    await editor.execute(ServerCommand.show, { uri, tags: false });
    expect(await hover()).toBeUndefined();
  });

  it('reaches other editors as inlay hints', async () => {
    const { editor, uri, fix, whole } = await openNote('She slept.', { ownClient: false });
    await fix('Tag the note');
    const hints = await editor.connection.sendRequest(InlayHintRequest.type, { textDocument: { uri }, range: whole() });
    expect(hints!.map((hint) => hint.label)).toEqual(['/PRP', '/VBD']);
  });
});

describe('a concept in the hover', () => {
  it.each(['She has oti$0tis media.', 'She has H$0TN.'])('is given for %j', async (marked) => {
    expect(await (await openNote(marked)).hover()).toMatch(/MeSH: (Otitis Media|Hypertension) \(disease, D\d+\)/);
  });
});

describe('the colours', () => {
  const BACKGROUNDS = { dark: '#1f1f1f', light: '#ffffff', highContrast: '#000000', highContrastLight: '#ffffff' };

  /** As WCAG 2 defines it. */
  const luminance = (color: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => {
      const channel = parseInt(color.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
      return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
    }, 0.05);

  it.each(WORD_CLASSES)('are readable in every kind of theme: %s', (wordClass) => {
    const { defaults } = contributes.colors.find(({ id }) => id === `longhand.${wordClass}`)!;
    for (const [theme, background] of Object.entries(BACKGROUNDS)) {
      const ratio = luminance(defaults[theme]) / luminance(background);
      expect(Math.max(ratio, 1 / ratio), theme).toBeGreaterThan(theme.startsWith('high') ? 7 : 4.5);
    }
  });
});
