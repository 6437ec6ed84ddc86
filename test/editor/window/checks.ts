import assert from 'node:assert/strict';
import type { Locator } from 'playwright-core';
import { until } from '../until';

/** The editor draws spaces as no-break spaces. */
const textOf = async (part: Locator) => (await part.allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');

export const shows = (part: Locator, pattern: RegExp) => until(async () => assert.match(await textOf(part), pattern));

export const lacks = (part: Locator, pattern: RegExp) =>
  until(async () => assert.doesNotMatch(await textOf(part), pattern));
