import fc from 'fast-check';
import { expect, it } from 'vitest';
import { OutputBlocks } from '../../server/src/cli/output-blocks';

const piece = fc
  .tuple(fc.constantFrom('a', 'é', '↑', '🙂'), fc.oneof(fc.nat(50), fc.nat(120_000)))
  .map(([character, count]) => character.repeat(count));
const document = fc.record({ pieces: fc.array(piece, { maxLength: 4 }), fails: fc.boolean() });

function* output({ pieces, fails }) {
  yield* pieces;
  if (fails) throw new Error('failed');
}

it('holds the whole of each document that was made, and nothing of one that failed', () => {
  fc.assert(
    fc.property(fc.array(document, { maxLength: 6 }), (documents) => {
      const blocks = new OutputBlocks();
      for (const each of documents) {
        if (each.fails) expect(() => blocks.add(output(each))).toThrow('failed');
        else blocks.add(output(each));
      }
      const expected = documents.flatMap(({ pieces, fails }) => (fails ? [] : pieces)).join('');
      expect(Buffer.concat(blocks.blocks()).equals(Buffer.from(expected))).toBe(true);
      expect(new Set(blocks.blocks().map(({ buffer }) => buffer)).size).toBe(blocks.blocks().length);
    }),
  );
});
