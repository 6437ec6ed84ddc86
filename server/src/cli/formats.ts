import type { Document } from '../host/documents';

/** In pieces, made as they are asked for, where the whole might be longer than a string can be. */
export type Output = string | Generator<string>;

export const textOf = (output: Output): string => (typeof output === 'string' ? output : [...output].join(''));

/** An array that is made in runs, so that it is never held whole. */
type Runs = Generator<readonly object[]>;

const ITEMS_PER_RUN = 5000;

/** An id on one line, with nothing that a terminal would obey. */
export const printable = (id: string): string => id.replace(/\p{Cc}/gu, ' ');

export function* inRuns(items: readonly object[]): Runs {
  for (let from = 0; from < items.length; from += ITEMS_PER_RUN) yield items.slice(from, from + ITEMS_PER_RUN);
}

/** A document's line of JSON Lines. */
export function* jsonLine(
  { id, hasNumericId }: Pick<Document, 'id' | 'hasNumericId'>,
  fields: Readonly<Record<string, string | Runs>>,
): Generator<string> {
  yield `{"id":${hasNumericId ? id : JSON.stringify(id)}`;
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === 'string') {
      yield `,"${name}":${JSON.stringify(value)}`;
      continue;
    }
    yield `,"${name}":[`;
    let separator = '';
    for (const run of value) {
      if (run.length === 0) continue;
      yield separator + JSON.stringify(run).slice(1, -1);
      separator = ',';
    }
    yield ']';
  }
  yield '}\n';
}

/** A document's text. Unless it is alone, it gets a heading as `head` would write it. */
export function textBlock({ id, isAlone }: { readonly id: string; readonly isAlone: boolean }, text: string): string {
  if (isAlone) return text;
  const ending = text === '' || text.endsWith('\n') ? '' : '\n';
  return `==> ${printable(id)} <==\n${text.replace(/^\ufeff/, '')}${ending}\n`;
}
