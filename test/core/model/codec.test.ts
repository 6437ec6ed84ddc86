import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../../server/src/core/errors';
import { decodeTables, encodeTables } from '../../../server/src/core/model/codec';
import { packStringIndex, readStringIndex } from '../../../server/src/core/model/strings';

const table = fc.oneof(fc.int8Array(), fc.uint16Array(), fc.int32Array(), fc.float32Array());
const tables = fc.dictionary(fc.stringMatching(/^[a-z.]{1,8}$/), table, { noNullPrototype: true });

describe('the model codec', () => {
  it('reads what it wrote', () => {
    fc.assert(fc.property(tables, (written) => void expect(decodeTables(encodeTables(written))).toEqual(written)));
  });

  it('answers damage with tables or a clear error', () => {
    fc.assert(
      fc.property(tables, fc.nat(), fc.nat(255), fc.nat(20), (written, at, byte, lost) => {
        const bytes = encodeTables(written);
        bytes[at % bytes.length] = byte;
        let result;
        try {
          result = decodeTables(bytes.slice(0, bytes.length - lost));
        } catch (error) {
          result = error;
        }
        expect(result instanceof InputError || Object.values(result).every(ArrayBuffer.isView)).toBe(true);
      }),
    );
  });

  it('finds every string that it stored, and no other', () => {
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.string({ unit: 'grapheme', maxLength: 4 }), { minLength: 1 }),
        ([absent, ...strings]) => {
          const index = readStringIndex(decodeTables(encodeTables(packStringIndex('words', strings))), 'words');
          expect(strings.map((text) => index.at(index.indexOf(text)))).toEqual(strings);
          expect(index.indexOf(absent)).toBe(-1);
        },
      ),
    );
  });
});
