import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../server/src/core/errors';
import { decodeTables, encodeTables, type Tables } from '../../server/src/core/model/codec';
import { openModel, writeModel } from '../../server/src/host/model-folder';
import { scratchFolder } from '../scratch';

const TABLES = { counts: Uint32Array.of(1, 2, 3), weights: Int8Array.of(-1, 5) };
const write = (folder: string, tables: Tables) =>
  writeModel(folder, new Map([['terms', { tables, sources: [], settings: {} }]]));

/** The bytes, cut short or with some changed. */
const damaged = (bytes: Uint8Array) =>
  fc.oneof(
    fc.nat(bytes.length - 1).map((length) => bytes.slice(0, length)),
    fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 }).map((changes) => {
      return changes.reduce((copy, [at, value]) => copy.with(at, value), new Uint8Array(bytes));
    }),
  );

describe('a model folder', () => {
  it('survives being written and read', () => {
    const folder = scratchFolder();
    const table = fc.oneof(fc.int8Array(), fc.uint16Array(), fc.int32Array(), fc.float32Array());
    fc.assert(
      fc.property(fc.dictionary(fc.stringMatching(/^[a-z.]{1,8}$/), table, { noNullPrototype: true }), (tables) => {
        write(folder, tables);
        expect(openModel(folder)('terms')).toEqual(tables);
      }),
    );
  });

  it.each(['manifest.json', 'terms.bin'])('gives its own tables or a clear error when %s is damaged', (name) => {
    const folder = scratchFolder();
    write(folder, TABLES);
    const path = join(folder, name);
    fc.assert(
      fc.property(damaged(readFileSync(path)), (bytes) => {
        writeFileSync(path, bytes);
        try {
          expect(openModel(folder)('terms')).toEqual(TABLES);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect((error as Error).message).toContain(folder);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('decodes any bytes to tables or a clear error', () => {
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), damaged(encodeTables(TABLES))), (bytes) => {
        try {
          decodeTables(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 500 },
    );
  });
});
