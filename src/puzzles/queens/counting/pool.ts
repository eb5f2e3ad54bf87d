// Room for the longest lists that a search found at N = 22, and half as much again. With all the
// buffers under 64 MB, making them does not start the collector.
export const MOST_HALVES = 5 << 18;
const MOST_FOR_FOUR_QUARTERS = 3 << 18;
const MOST_KEPT = 1 << 21;

// Every list of placements is a range of one buffer. The engine folds the address and length of a
// constant buffer into a loop, if the function names it before the loop. Pages that a count never
// reaches cost no memory.
const POOL = new BigInt64Array(MOST_KEPT + MOST_FOR_FOUR_QUARTERS + MOST_HALVES);
/** Each placement's low 32 bits, and then its high ones. */
export const POOL_WORDS = new Int32Array(POOL.buffer);
/** The first entry stays empty: it is the one way to fill no columns. */
export const EMPTY_PLACEMENT = 0;

let size = 1;

export function poolSize(): number {
  return size;
}

/** Whether another choice of columns might not fit. */
export function isPoolFull(): boolean {
  return size > MOST_KEPT;
}

/** Drops the placements from `start` on, or all but the empty one. */
export function dropFrom(start: number = 1): void {
  size = start;
}

/** Returns where it was put. */
export function append(placement: bigint): number {
  POOL[size] = placement;
  return size++;
}

/** Appends the union of each pair, one from each range, that has no diagonal in common. */
export function appendUnions(
  start: number,
  end: number,
  otherStart: number,
  otherEnd: number,
): void {
  const pool = POOL;
  const lastInner = otherEnd | 0;
  let to = size | 0;
  for (let outer = start | 0; outer < end; outer = (outer + 1) | 0) {
    const one = pool[outer];
    for (let inner = otherStart | 0; inner < lastInner; inner = (inner + 1) | 0) {
      const other = pool[inner];
      // Always written and only then kept or not, as no processor could predict the branch.
      pool[to] = one | other;
      to = (to + +(BigInt.asIntN(64, one & other) === 0n)) | 0;
    }
  }
  if (to >= pool.length) throw new RangeError('The pool of placements is full.');
  size = to;
}
