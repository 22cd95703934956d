/** Reads the numbers and names of Wasm's binary format, which DWARF shares. Reading past the end throws. */
export class ByteReader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new RangeError("The bytes end too soon");
    return byte;
  }

  take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length) throw new RangeError("The bytes end too soon");
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** A run of bytes that starts with its length. */
  sized(): Uint8Array {
    return this.take(this.unsigned());
  }

  /** Little-endian, in so many bytes. */
  fixed(length: number): number {
    return this.take(length).reduceRight((value, byte) => value * 256 + byte, 0);
  }

  /** LEB128. */
  unsigned(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
  }

  signed(): number {
    const start = this.at;
    const value = this.unsigned();
    const range = 128 ** (this.at - start);
    return value >= range / 2 ? value - range : value;
  }

  /** Calls `read` for each item of a vector. */
  each(read: () => unknown): void {
    for (let left = this.unsigned(); left > 0; left--) read();
  }
}

/** LEB128 for a whole number, in a form that reads the same as signed or unsigned. */
export function leb128(value: number): number[] {
  return value < 0x40 ? [value] : [0x80 | (value % 0x80), ...leb128(Math.floor(value / 0x80))];
}

export function joinBytes(parts: ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
