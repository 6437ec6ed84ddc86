import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { OpenDocument } from '../../server/src/lsp/open-document';

const text = fc.string({
  unit: fc.constantFrom('a', 'bc', '🙂', '\n', '\n', '\r\n', '\r'),
  maxLength: 40,
  size: 'max',
});
const position = fc.record({ line: fc.nat(30), character: fc.nat(5) });
const change = fc.oneof(
  { weight: 9, arbitrary: fc.record({ range: fc.record({ start: position, end: position }), text }) },
  { weight: 1, arbitrary: fc.record({ text }) },
);

const documentOf = (content: string) => TextDocument.create('a', 'clinical-note', 1, content);

it("has the text and positions of the library's document after any edits", () => {
  fc.assert(
    fc.property(text, fc.array(change), fc.integer({ min: 1, max: 8 }), (initial, changes, blockLength) => {
      const document = new OpenDocument('a', 'clinical-note', 1, initial, blockLength);
      const snapshot = document.snapshot();
      // Made afresh each time, as the library loses count of its lines after an edit past the last one.
      const expected = changes.reduce(
        (before, each) => documentOf(TextDocument.update(before, [each], 2).getText()),
        documentOf(initial),
      );
      document.update(changes, 2);

      const whole = expected.getText();
      expect([document.getText(), document.version]).toEqual([whole, 2]);
      expect(snapshot.slice(0, snapshot.length)).toBe(initial);
      const offsets = Array.from({ length: whole.length + 2 }, (_, offset) => offset);
      const positions = offsets.map((offset) => ({ line: offset >> 2, character: offset % 4 }));
      const readings = (either, slice) => [
        offsets.map((offset) => [either.positionAt(offset), slice(offset, offset + (offset % 9))]),
        positions.map((each) => either.offsetAt(each)),
      ];
      expect(readings(document, document.snapshot().slice)).toEqual(readings(expected, whole.slice.bind(whole)));
    }),
    { numRuns: 500 },
  );
});
