import { describe, expect, it } from 'vitest';
import {
  ExpandedTextRequest,
  ReviewItemRequest,
  ServerCommand,
  UncertainRequest,
  type ExpandSummary,
} from '../../server/src/protocol';
import { openNote } from './harness';

async function check(marked: string, expected: string, expand = {}) {
  const { editor, uri, range, text, document } = await openNote(marked, { settings: { expand } });
  const ranges = marked.includes('$0') ? [range] : [];
  const summary = (await editor.execute(ServerCommand.expandNote, { uri, ranges })) as ExpandSummary;
  expect(text()).toBe(expected);
  if (ranges.length === 0) await editor.execute(ServerCommand.expandNote, { uri });
  expect(document.version, 'one edit, and none the second time').toBe(2);
  return summary;
}

describe('Expand All', () => {
  it('applies the confident expansions, and says what it left and why', async () => {
    expect(await check('Has HTN. Takes 5 mg. ZQX noted.', 'Has hypertension. Takes 5 mg. ZQX noted.')).toEqual({
      message: 'Expanded 1 abbreviation. Left 2: 1 unknown, 1 unit.',
      uncertain: 1,
    });
  });

  it('keeps to the selection', () => check('Has HTN, $0CHF$0.', 'Has HTN, congestive heart failure.'));

  it('mends what stands just before a selection', async () => {
    await check('Had an $0MI$0.', 'Had a myocardial infarction.');
    await check('Takes 40$0mg$0 daily.', 'Takes 40 milligrams daily.', { units: true });
  });

  it('leaves an abbreviation that is only partly selected', () =>
    check('Has H$0TN, CHF$0.', 'Has HTN, congestive heart failure.'));

  it('follows the style setting', async () => {
    await check('Has HTN. Treat HTN.', 'Has hypertension (HTN). Treat HTN.', { style: 'first' });
    await check('Has HTN. Treat HTN.', 'Has hypertension (HTN). Treat hypertension (HTN).', { style: 'every' });
    await check('Takes 5 mg.', 'Takes 5 milligrams.', { units: true });
  });

  it.each([
    ['replace', [0, 12, 4, 8, 4, 8], 'Has hypertension, congestive heart failure. Treat HTN. Watch HTN.'],
    ['replace', [5, 7, 4, 6], 'Has hypertension, CHF. Treat HTN. Watch HTN.'],
    ['replace', [7, 4], 'Has hypertension, CHF. Treat HTN. Watch HTN.'],
    ['first', [31, 34, 4, 7], 'Has hypertension (HTN), CHF. Treat HTN. Watch HTN.'],
    ['first', [9, 12, 31, 34], 'Has HTN, congestive heart failure (CHF). Treat HTN. Watch hypertension (HTN).'],
    ['every', [4, 7, 31, 34], 'Has hypertension (HTN), CHF. Treat HTN. Watch hypertension (HTN).'],
  ])('in style %s, takes the selections %j as one', async (style, offsets, expected) => {
    const settings = { expand: { style } };
    const { editor, uri, document, text } = await openNote('Has HTN, CHF. Treat HTN. Watch HTN.', { settings });
    const positions = offsets.map((offset) => document.positionAt(offset));
    const ranges = positions.flatMap((start, i) => (i % 2 === 0 ? [{ start, end: positions[i + 1] }] : []));
    await editor.execute(ServerCommand.expandNote, { uri, ranges });
    expect(text()).toBe(expected);
  });

  it('covers a note of many passages', () => check('Has HTN.\n\n'.repeat(3000), 'Has hypertension.\n\n'.repeat(3000)));

  it('is a code action in other editors', async () => {
    const note = await openNote('Has HTN.', { ownClient: false });
    await note.fix('Expand all');
    expect(note.text()).toBe('Has hypertension.');
    expect(note.editor.sent('window/showMessage')).toMatchObject([{ message: 'Expanded 1 abbreviation.' }]);
  });
});

describe('the expanded view', () => {
  it('marks what it leaves, and does not change the note', async () => {
    const { editor, uri, document } = await openNote('Has HTN. ZQX noted.');
    expect(await editor.connection.sendRequest(ExpandedTextRequest, { uri })).toBe('Has hypertension. ZQX[?] noted.');
    expect(document.version).toBe(1);
  });
});

describe('a review', () => {
  it("lets a choice inform the abbreviation's other uses, in that note only", async () => {
    const { editor, uri, text } = await openNote('Has HTN and CHF. ZQX noted. Then ZQX again.');
    const other = await editor.open('ZQX noted.');
    const [offset, ...rest] = await editor.connection.sendRequest(UncertainRequest, { uri });
    expect([offset, ...rest]).toEqual([17, 33]);

    const choice = 'zinc quotient';
    await editor.execute(ServerCommand.applyExpansion, { uri, version: 1, offset, text: choice, chosenSense: choice });
    expect(text()).toBe('Has HTN and CHF. Zinc quotient noted. Then ZQX again.');
    const next = await editor.connection.sendRequest(ReviewItemRequest, { uri, offset: text().indexOf('ZQX') });
    expect(next!.options[0].text).toBe(choice);
    expect(next!.excerpt).toBe('… CHF. Zinc quotient noted. Then «ZQX» again.');
    expect(await other.hover()).toContain('unknown');
  });
});
