import { grayCode } from './bits';
import { MOST_KEY_BITS, TIE_BIT, type Geometry, type Half } from './geometry';
import { rankOf } from './plan';
import { appendUnions, dropFrom, MOST_HALVES, POOL_WORDS, poolSize } from './pool';
import type { Quarter } from './quarters';

const MOST_KEYS = 1 << MOST_KEY_BITS;

/** The low 32 bits of the top halves, and of the bottom ones. Like the pool, these are constants. */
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
    countKeys(start, end, 1 << keyBits);
    placeKeys(this.firstKey, 1 << keyBits);
    scatter(start, end, 1 << keyBits);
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

function countKeys(start: number, end: number, keys: number): void {
  const words = POOL_WORDS;
  const counts = NEXT;
  const mask = (keys - 1) | 0;
  counts.fill(0, 0, keys);
  for (let at = (start << 1) | 1, stop = end << 1; at < stop; at = (at + 2) | 0)
    counts[words[at] & mask]++;
}

function placeKeys(firstKey: number, keys: number): void {
  const next = NEXT;
  const starts = STARTS;
  for (let place = 0, end = starts[firstKey]; place < keys; place++) {
    const key = grayCode(place);
    const count = next[key];
    next[key] = end;
    starts[firstKey + place + 1] = end += count;
  }
}

function scatter(start: number, end: number, keys: number): void {
  const words = POOL_WORDS;
  const next = NEXT;
  const rests = RESTS;
  const mask = (keys - 1) | 0;
  for (let at = start << 1, stop = end << 1; at < stop; at = (at + 2) | 0) {
    rests[next[words[at | 1] & mask]++] = words[at];
  }
}
