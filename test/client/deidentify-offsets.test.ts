import { expect, it } from 'vitest';
import { afterEdit, inOriginal } from '../../client/src/deidentify/offsets';

// "Ana saw Bo" is shown as "[NAME-1] saw [NAME-2]".
const ana = { start: 0, end: 3, type: 'NAME', placeholder: '[NAME-1]' } as const;
const bo = { start: 8, end: 10, type: 'NAME', placeholder: '[NAME-2]' } as const;

it('finds a selection of the de-identified text in the original', () => {
  expect(inOriginal([ana, bo], { start: 9, end: 12 })).toEqual({ start: 4, end: 7 });
  expect(inOriginal([ana, bo], { start: 15, end: 15 })).toEqual({ start: 8, end: 10 });
});

it('moves decisions with an edit before them', () => {
  const { kept, removed } = afterEdit({ kept: [ana], removed: [bo] }, { start: 4, end: 7 }, 6);
  expect([...kept, ...removed]).toMatchObject([ana, { start: 11, end: 13 }]);
});

it('stops keeping an edited span, and removes all of an edited removal', () => {
  expect(afterEdit({ kept: [ana], removed: [] }, { start: 1, end: 1 }, 2).kept).toEqual([]);
  expect(afterEdit({ kept: [], removed: [bo] }, { start: 9, end: 9 }, 2).removed).toMatchObject([
    { start: 8, end: 12 },
  ]);
});
