import { lowestBit } from './bits';
import { MOST_KEY_BITS, TIE_BIT, type Geometry, type Half } from './geometry';
import type { Key } from './key';
import { rankOf } from './plan';
import { appendUnions, dropFrom, MOST_HALVES, POOL_WORDS, poolSize } from './pool';
import type { Quarter } from './quarters';

const EACH_BYTE = 0x01010101;
const MOST_KEYS = 1 << MOST_KEY_BITS;

/** The rests and tie bits of the top halves, and of the bottom ones. Like the pool, these are constants. */
export const RESTS = new Int32Array(2 * MOST_HALVES);
/** Where the halves of each key start in `RESTS`. */
export const STARTS = new Int32Array(2 * (MOST_KEYS + 1));
const NEXT = new Int32Array(MOST_KEYS);

/**
 * The half-boards on one set of columns. They are sorted by key in the order of the Gray code, in
 * which neighbours have the most diagonals in common.
 */
export class Halves {
  size = 0;
  /** Where this list's part of `STARTS` begins. */
  readonly firstKey: number;

  constructor(
    private readonly geometry: Geometry,
    private readonly key: Key,
    half: Half,
  ) {
    this.firstKey = half === 'top' ? 0 : MOST_KEYS + 1;
    STARTS[this.firstKey] = half === 'top' ? 0 : MOST_HALVES;
  }

  /** `rowSets` are the rows that the left quarter may take, by rank. None may outrank `bound`. */
  list(left: Quarter, right: Quarter, rowSets: readonly number[], bound: number): void {
    const { allLines, keyBits, places } = this.geometry;
    const start = poolSize();
    for (let at = 0; at < rowSets.length; at++) {
      const rows = rowSets[at];
      const rank = rankOf(rows, allLines);
      if (rank > bound) break;
      const first = poolSize();
      combine(left, places[rows], right, places[allLines ^ rows]);
      if (rank === bound) markTied(first, poolSize());
    }
    const end = poolSize();
    this.size = end - start;
    if (this.size >= MOST_HALVES) throw new RangeError('The list of halves is full.');
    countKeys(start, end, this.key.swaps, 1 << keyBits);
    placeKeys(this.firstKey, this.key.order);
    scatter(start, end);
    dropFrom(start);
  }
}

/** The longer group goes in the inner loop. */
function combine(left: Quarter, leftGroup: number, right: Quarter, rightGroup: number): void {
  const leftStart = left[leftGroup];
  const leftEnd = left[leftGroup + 1];
  const rightStart = right[rightGroup];
  const rightEnd = right[rightGroup + 1];
  if (leftEnd - leftStart < rightEnd - rightStart)
    appendUnions(leftStart, leftEnd, rightStart, rightEnd);
  else appendUnions(rightStart, rightEnd, leftStart, leftEnd);
}

function markTied(start: number, end: number): void {
  for (let at = start; at < end; at++) POOL_WORDS[2 * at] |= 1 << TIE_BIT;
}

/** Leaves each half as its rest and its key alone, with the chosen bits swapped between them. */
function countKeys(start: number, end: number, swaps: number, keys: number): void {
  const words = POOL_WORDS;
  const counts = NEXT;
  const mask = (keys - 1) | 0;
  const swapped = swaps | 0;
  for (let key = 0; key <= mask; key++) counts[key] = 0;
  for (let at = start << 1, stop = end << 1; at < stop; at = (at + 2) | 0) {
    const rest = words[at];
    const high = words[at | 1];
    // One product copies a byte to all four, and the other adds up four in the highest.
    const changes = (rest ^ Math.imul(high & 255, EACH_BYTE)) & swapped;
    const key = (high ^ (Math.imul(changes, EACH_BYTE) >>> 24)) & mask;
    words[at] = rest ^ changes;
    words[at | 1] = key;
    counts[key]++;
  }
}

/** From here on a key is known by its place alone, and its bits count as if they were in `order`. */
function placeKeys(firstKey: number, order: Int32Array): void {
  const next = NEXT;
  const starts = STARTS;
  for (let place = 1, key = 0, end = starts[firstKey]; ; key ^= order[lowestBit(place++)]) {
    const count = next[key];
    next[key] = end;
    starts[firstKey + place] = end += count;
    if (place === 1 << order.length) return;
  }
}

function scatter(start: number, end: number): void {
  const words = POOL_WORDS;
  const next = NEXT;
  const rests = RESTS;
  for (let at = start << 1, stop = end << 1; at < stop; at = (at + 2) | 0) {
    rests[next[words[at | 1]]++] = words[at];
  }
}
