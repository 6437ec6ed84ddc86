import type { Output } from './formats';

const BLOCK_BYTES = 256 * 1024;
const MAX_BYTES_PER_CODE_UNIT = 3;

/**
 * A batch's output as UTF-8, written once into blocks that can be handed to another thread. JSON is thirty times the
 * size of its note, and each further copy of it would bring on full collections.
 */
export class OutputBlocks {
  private readonly full: Uint8Array[] = [];
  private block = Buffer.alloc(0);
  private used = 0;

  /** Adds all of a document's output or, if making it fails, none. */
  add(output: Output): void {
    const [count, block, used] = [this.full.length, this.block, this.used];
    try {
      for (const piece of typeof output === 'string' ? [output] : output) {
        if (this.used + piece.length * MAX_BYTES_PER_CODE_UNIT > this.block.length)
          this.makeRoom(Buffer.byteLength(piece));
        this.used += this.block.write(piece, this.used);
      }
    } catch (error) {
      [this.full.length, this.block, this.used] = [count, block, used];
      throw error;
    }
  }

  /** Each has an `ArrayBuffer` of its own. */
  blocks(): Uint8Array[] {
    return this.used > 0 ? [...this.full, this.block.subarray(0, this.used)] : [...this.full];
  }

  private makeRoom(bytes: number): void {
    if (this.used + bytes <= this.block.length) return;
    if (this.used > 0) this.full.push(this.block.subarray(0, this.used));
    // A passage's tokens take most of a block, and the rest of it would be wasted.
    [this.block, this.used] = [Buffer.allocUnsafeSlow(bytes > BLOCK_BYTES / 4 ? bytes : BLOCK_BYTES), 0];
  }
}
