import { TextDocumentContentChangeEvent, type Position } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { textOfPieces, type Piece, type SliceableText } from '../core/text/pieces';
import { firstEndingAfter } from '../core/text/span';
import { detach } from '../core/text/words';
import type { Positions } from './positions';

/** Below the size from which V8 gives a string pages of its own, which only a full collection frees. */
const BLOCK_LENGTH = 30_000;

/** Whole lines. Each block but the last ends in a line feed, and so in an empty line that is the next one's first. */
interface Block extends Piece {
  readonly firstLine: number;
  readonly lines: TextDocument;
}

function splitAtLines(text: string, blockLength: number): TextDocument[] {
  const blocks: TextDocument[] = [];
  let start = 0;
  do {
    // Up to twice the length stays whole, or typing at a block's end would leave a trail of tiny ones.
    const end = (text.length - start > 2 * blockLength && text.indexOf('\n', start + blockLength) + 1) || text.length;
    blocks.push(TextDocument.create('', '', 0, end - start < text.length ? detach(text.slice(start, end)) : text));
    start = end;
  } while (start < text.length);
  return blocks;
}

function placed(all: readonly TextDocument[]): Block[] {
  let [end, nextLine] = [0, 0];
  return all.map((lines) => {
    const [text, start, firstLine] = [lines.getText(), end, nextLine];
    [end, nextLine] = [start + text.length, firstLine + lines.lineCount - 1];
    return { start, end, text, firstLine, lines };
  });
}

const within = ({ firstLine }: Block, { line, character }: Position): Position => ({
  line: line - firstLine,
  character,
});

/**
 * An open document, held as a row of the library's documents. One of those copies all its text at each keystroke, and
 * in a long note that, with collecting the copies, takes longer than the analysis.
 */
export class OpenDocument implements Positions {
  private blocks: readonly Block[];

  constructor(
    readonly uri: string,
    readonly languageId: string,
    public version: number,
    text: string,
    private readonly blockLength = BLOCK_LENGTH,
  ) {
    this.blocks = placed(splitAtLines(text, blockLength));
  }

  /** The text as it is now. Later edits leave it alone. */
  snapshot(): SliceableText {
    return textOfPieces(this.blocks);
  }

  getText(): string {
    return this.snapshot().slice(0, Infinity);
  }

  positionAt(offset: number): Position {
    const { start, firstLine, lines } = this.blocks[this.indexAt(offset)];
    const { line, character } = lines.positionAt(offset - start);
    return { line: firstLine + line, character };
  }

  offsetAt(position: Position): number {
    const block = this.blocks[this.indexOfLine(position.line)];
    return block.start + block.lines.offsetAt(within(block, position));
  }

  update(changes: readonly TextDocumentContentChangeEvent[], version: number): this {
    for (const change of changes) this.blocks = placed(this.after(change));
    this.version = version;
    return this;
  }

  private indexAt(offset: number): number {
    return Math.min(firstEndingAfter(this.blocks, offset), this.blocks.length - 1);
  }

  private indexOfLine(line: number): number {
    return Math.max(
      0,
      this.blocks.findLastIndex(({ firstLine }) => firstLine <= line),
    );
  }

  private after(change: TextDocumentContentChangeEvent): TextDocument[] {
    if (!TextDocumentContentChangeEvent.isIncremental(change)) return splitAtLines(change.text, this.blockLength);
    const { blocks } = this;
    const offsets = [change.range.start, change.range.end].map((position) => this.offsetAt(position));
    const [start, end] = [Math.min(...offsets), Math.max(...offsets)];
    const [first, last] = [start, end].map((offset) => this.indexAt(offset));
    const text =
      blocks[first].text.slice(0, start - blocks[first].start) +
      change.text +
      blocks[last].text.slice(end - blocks[last].start);
    return blocks.map(({ lines }) => lines).toSpliced(first, last - first + 1, ...splitAtLines(text, this.blockLength));
  }
}
