import { bitCount, grayCode, lowestBit, transpose } from './bits';
import { FIRST_KEY_BIT, MOST_KEY_BITS, TIE_BIT, type Geometry } from './geometry';
import { RESTS, STARTS, type Halves } from './halves';
import { MOST_HALVES } from './pool';

// One list is taken in blocks, and a 64-bit mask names any subset of a block. The engine keeps such
// BigInts in registers, but gives that up for good once it meets -2⁶³, so the sign bit stays unused.
const BLOCK = 63;
const EVERYONE = FIRST_KEY_BIT + MOST_KEY_BITS;

/** For each bit of a placement, the halves of the block that have it. Then the whole block. */
const USERS = new BigInt64Array(EVERYONE + 1);
/** The same masks as two lanes each: the block's even halves, and its odd ones. */
const USER_LANES = new Int32Array(USERS.buffer);

const table = (): BigInt64Array => new BigInt64Array(1 << MOST_KEY_BITS);
// For each key, and each value of each byte of the rest, the halves that have none of its bits.
const KEY_FITS = table();
const FITS_0 = table();
const FITS_1 = table();
const FITS_2 = table();
const FITS_3 = table();

/** For each half that the last probe found partners for: their mask, and its own rest. */
const HITS = new BigInt64Array(MOST_HALVES);
const HIT_LANES = new Int32Array(HITS.buffer);
const HIT_RESTS = new Int32Array(MOST_HALVES);

/** Counts the pairs of halves with no diagonal in common: once if either is tied, else twice. */
export function countPairs(geometry: Geometry, first: Halves, second: Halves): number {
  const blocked = first.size < second.size ? first : second;
  const probed = blocked === first ? second : first;
  const { firstKey } = blocked;
  const end = STARTS[firstKey] + blocked.size;
  let total = 0;
  for (let from = STARTS[firstKey], place = 0; from < end; from += BLOCK) {
    while (STARTS[firstKey + place + 1] <= from) place++;
    loadRests(from);
    loadKeys(firstKey, place, from, Math.min(from + BLOCK, end));
    tabulate(geometry.tableBits);
    total += countHits(probe(probed.firstKey, 1 << geometry.keyBits));
  }
  return total;
}

/** What lies past the end of the list is loaded too, but is no part of `EVERYONE`. */
function loadRests(from: number): void {
  const lanes = USER_LANES;
  const rests = RESTS;
  for (let at = 0, first = from | 0; at < BLOCK; at++) lanes[at] = rests[(first + at) | 0];
  lanes[BLOCK] = 0;
  transpose(lanes);
}

/** Adds or removes the first halves of the block, at least one, as users of a bit. */
function flip(bit: number, count: number): void {
  USER_LANES[2 * bit] ^= ~(-2 << ((count - 1) >> 1));
  USER_LANES[2 * bit + 1] ^= ~(-1 << (count >> 1));
}

/** Starts from the block's last key. Each key before it differs from the next in one bit. */
function loadKeys(firstKey: number, firstPlace: number, from: number, to: number): void {
  for (let lane = 2 * FIRST_KEY_BIT; lane < USER_LANES.length; lane++) USER_LANES[lane] = 0;
  flip(EVERYONE, to - from);
  let place = firstPlace;
  while (STARTS[firstKey + place + 1] < to) {
    place++;
    flip(FIRST_KEY_BIT + lowestBit(place), STARTS[firstKey + place] - from);
  }
  for (let key = grayCode(place); key !== 0; key &= key - 1) {
    flip(FIRST_KEY_BIT + lowestBit(key), to - from);
  }
}

/** Doubles the tables once for each bit. Tables of one length share their bounds checks. */
function tabulate(bits: number): void {
  const users = USERS;
  const keyFits = KEY_FITS;
  const fits0 = FITS_0;
  const fits1 = FITS_1;
  const fits2 = FITS_2;
  const fits3 = FITS_3;
  const everyone = users[EVERYONE];
  keyFits[0] = fits0[0] = fits1[0] = fits2[0] = fits3[0] = everyone;
  for (let bit = 0; bit < bits; bit++) {
    const keyFree = BigInt.asIntN(64, everyone ^ users[FIRST_KEY_BIT + bit]);
    const free0 = BigInt.asIntN(64, everyone ^ users[bit]);
    const free1 = BigInt.asIntN(64, everyone ^ users[8 + bit]);
    const free2 = BigInt.asIntN(64, everyone ^ users[16 + bit]);
    const free3 = BigInt.asIntN(64, everyone ^ users[24 + bit]);
    for (let at = 0, size = 1 << bit; at < size; at = (at + 1) | 0) {
      const to = at | size;
      keyFits[to] = keyFits[at] & keyFree;
      fits0[to] = fits0[at] & free0;
      fits1[to] = fits1[at] & free1;
      fits2[to] = fits2[at] & free2;
      fits3[to] = fits3[at] & free3;
    }
  }
}

/** Tests the halves of the other list against the whole block. Returns the number of hits. */
function probe(firstKey: number, keys: number): number {
  const keyFits = KEY_FITS;
  const fits0 = FITS_0;
  const fits1 = FITS_1;
  const fits2 = FITS_2;
  const fits3 = FITS_3;
  const starts = STARTS;
  const rests = RESTS;
  const hits = HITS;
  const hitRests = HIT_RESTS;
  let found = 0;
  for (
    let place = 0, first = firstKey | 0, stop = keys | 0;
    place < stop;
    place = (place + 1) | 0
  ) {
    const candidates = keyFits[grayCode(place)];
    if (candidates === 0n) continue;
    const end = starts[(first + place + 1) | 0];
    for (let at = starts[(first + place) | 0]; at < end; at = (at + 1) | 0) {
      const rest = rests[at];
      const partners = BigInt.asIntN(
        64,
        candidates &
          fits0[rest & 255] &
          fits1[(rest >>> 8) & 255] &
          fits2[(rest >>> 16) & 255] &
          fits3[(rest >>> 24) & 127],
      );
      // Always written, and only then kept or not.
      hits[found] = partners;
      hitRests[found] = rest;
      found = (found + 1 - +(partners === 0n)) | 0;
    }
  }
  return found;
}

/** Twice every pair, less once those in which either half is tied. */
function countHits(found: number): number {
  const lanes = HIT_LANES;
  const hitRests = HIT_RESTS;
  const evenTied = USER_LANES[2 * TIE_BIT];
  const oddTied = USER_LANES[2 * TIE_BIT + 1];
  let count = 0;
  for (let hit = 0, stop = found | 0; hit < stop; hit = (hit + 1) | 0) {
    const even = lanes[hit << 1];
    const odd = lanes[(hit << 1) | 1];
    const allIfTied = hitRests[hit] >> TIE_BIT;
    const evenOnce = even & (evenTied | allIfTied);
    const oddOnce = odd & (oddTied | allIfTied);
    count = (count + ((bitCount(even) + bitCount(odd)) << 1)) | 0;
    if ((evenOnce | oddOnce) !== 0) count = (count - bitCount(evenOnce) - bitCount(oddOnce)) | 0;
  }
  return count;
}
