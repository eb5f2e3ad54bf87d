export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the highest set bit. */
export function highestBit(word: number): number {
  return 31 - Math.clz32(word);
}

export function lowestBit(word: number): number {
  return highestBit(word & -word);
}

/** Counts so that each number differs from the last in one bit. */
export function grayCode(place: number): number {
  return place ^ (place >> 1);
}

/** Transposes in place the even and the odd of 64 words, by swapping ever smaller blocks. */
export function transpose(words: Int32Array): void {
  for (let size = 16, mask = 0xffff; size > 0; size >>= 1, mask ^= mask << size) {
    const apart = size << 1;
    for (let at = 0; at < 64; at = (at + apart + 1) & ~apart) {
      const upper = words[at];
      const lower = words[at | apart];
      const difference = ((upper >>> size) ^ lower) & mask;
      words[at] = upper ^ (difference << size);
      words[at | apart] = lower ^ difference;
    }
  }
}
