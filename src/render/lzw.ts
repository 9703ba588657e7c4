const CLEAR = 256;
const END = 257;
const CODE_LIMIT = 4096;
const SLOT_BITS = 14;
const BLOCK_LIMIT = 255;

/**
 * GIF's compression of eight-bit pixels. It takes a frame in parts, so its caller can pause, and needs about a fifth
 * of omggif's time: 14 ms against 65 ms for a 40-move game (`npm run bench -- animations`).
 */
export class LzwWriter {
  /** Open addressing. An entry is a prefix code (12 bits), the next pixel (8) and the code for both (12). */
  private readonly table = new Int32Array(2 ** SLOT_BITS);
  private nextCode = END + 1;
  private codeWidth = 9;
  private prefix = -1;
  private bits = 0;
  private bitCount = 0;
  private bytes: number[] = [];

  write(pixels: Uint8Array): void {
    const { table } = this;
    let at = 0;
    let { prefix } = this;
    if (prefix < 0) {
      this.clear();
      prefix = pixels[at++];
    }
    for (; at < pixels.length; at++) {
      const pair = (prefix << 8) | pixels[at];
      let slot = Math.imul(pair, 0x9e3779b1) >>> (32 - SLOT_BITS);
      while (table[slot] !== 0 && table[slot] >>> 12 !== pair) slot = (slot + 1) & (table.length - 1);
      if (table[slot] !== 0) {
        prefix = table[slot] & (CODE_LIMIT - 1);
        continue;
      }
      this.emit(prefix);
      if (this.nextCode === CODE_LIMIT) this.clear();
      else table[slot] = (pair << 12) | this.takeCode();
      prefix = pixels[at];
    }
    this.prefix = prefix;
  }

  /** The frame's image data, in GIF's blocks. The writer is then ready for the next frame. */
  finish(): Buffer {
    this.emit(this.prefix);
    // The decoder adds an entry for the last code too, and may widen its codes for it.
    if (this.nextCode < CODE_LIMIT) this.takeCode();
    this.emit(END);
    if (this.bitCount > 0) this.bytes.push(this.bits);
    const blocks = [Buffer.from([8])];
    for (let start = 0; start < this.bytes.length; start += BLOCK_LIMIT) {
      const block = this.bytes.slice(start, start + BLOCK_LIMIT);
      blocks.push(Buffer.from([block.length]), Buffer.from(block));
    }
    this.bytes = [];
    this.bits = 0;
    this.bitCount = 0;
    this.codeWidth = 9;
    this.prefix = -1;
    return Buffer.concat([...blocks, Buffer.from([0])]);
  }

  private takeCode(): number {
    if (this.nextCode === 1 << this.codeWidth) this.codeWidth++;
    return this.nextCode++;
  }

  private clear(): void {
    this.emit(CLEAR);
    this.table.fill(0);
    this.nextCode = END + 1;
    this.codeWidth = 9;
  }

  private emit(code: number): void {
    this.bits |= code << this.bitCount;
    for (this.bitCount += this.codeWidth; this.bitCount >= 8; this.bitCount -= 8) {
      this.bytes.push(this.bits & 255);
      this.bits >>= 8;
    }
  }
}
