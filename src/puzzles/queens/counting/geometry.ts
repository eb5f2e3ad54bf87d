import { bitCount } from './bits';
import { lineSetsBySize } from './plan';

// A placement of queens is reduced to 64 bits, one for each diagonal that it uses. From the lowest:
// the rest of the diagonals that reach the other half of the board, the tie bit, the key (the most
// contested of those diagonals), and the diagonals that stay within the half. The sign is unused.

/** Marks a half whose rows tie in rank with the columns. */
export const TIE_BIT = 31;
export const FIRST_KEY_BIT = 32;
export const MOST_KEY_BITS = 11;

/** The rest is spread evenly over four bytes, each of which indexes a small table. */
const FIELDS = 4;

export type Half = 'top' | 'bottom';
export type Wing = 'left' | 'right';

/** How a board is cut in four. The middle lines of an odd board go to the top and to the left. */
export class Geometry {
  /** The number of lines on each side of the middle. */
  readonly side: number;
  /** A bit for each of those lines, from the edge inwards. */
  readonly allLines: number;
  /** For each size, the sets of that many lines, by rank. */
  readonly lineSets: number[][];
  /** The place of each set of lines among those of its size. */
  readonly places: Int32Array;
  readonly keyBits: number;
  /** The most bits that the key or a byte of the rest has. */
  readonly tableBits: number;
  private readonly bitsOfDiagonals: bigint[];
  /** For each bit, the columns that its diagonal passes through in the top half and in the bottom. */
  private readonly columnsAbove = new Int32Array(64);
  private readonly columnsBelow = new Int32Array(64);

  constructor(readonly n: number) {
    this.side = n >> 1;
    this.allLines = (1 << this.side) - 1;
    this.lineSets = lineSetsBySize(this.side);
    this.places = new Int32Array(this.allLines + 1);
    for (const sets of this.lineSets) sets.forEach((lines, place) => (this.places[lines] = place));
    const above = this.columnsOnDiagonals(0, n - this.side);
    const below = this.columnsOnDiagonals(n - this.side, n);
    const diagonals = [...above.keys()];
    const pairs = (diagonal: number): number =>
      bitCount(above[diagonal]) * bitCount(below[diagonal]);
    const crossing = diagonals.filter(pairs).sort((a, b) => pairs(b) - pairs(a));
    // More keys skip more pairs, but each costs a visit; longer lists repay more of them. With
    // fewer, the rest would not fit below the tie bit at N = 22.
    const keyBits = (this.keyBits = Math.max(0, n - 11));
    const width = Math.ceil((crossing.length - keyBits) / FIELDS);
    this.tableBits = Math.max(keyBits, width);
    const bits = (this.bitsOfDiagonals = diagonals.map(() => 0n));
    crossing.forEach((diagonal, place) => {
      const turn = place - keyBits;
      const bit = turn < 0 ? FIRST_KEY_BIT + place : 8 * Math.floor(turn / width) + (turn % width);
      bits[diagonal] = 1n << BigInt(bit);
      this.columnsAbove[bit] = above[diagonal];
      this.columnsBelow[bit] = below[diagonal];
    });
    for (const columns of [above, below]) {
      diagonals
        .filter((diagonal) => bitCount(columns[diagonal]) > 1 && !pairs(diagonal))
        .forEach((diagonal, at) => (bits[diagonal] = 1n << BigInt(FIRST_KEY_BIT + keyBits + at)));
    }
  }

  /** The placement of each single queen of a quarter, by its row and column from the corner. */
  queensFrom(half: Half, wing: Wing): bigint[][] {
    const { n, side, bitsOfDiagonals: bits } = this;
    const lines = (isFirst: boolean): number[] =>
      Array.from({ length: side + 1 }, (_, line) => (isFirst ? line : n - 1 - line));
    const cols = lines(wing === 'left');
    return lines(half === 'top').map((row) =>
      cols.map((col) => this.diagonalsOf(row, col).reduce((all, each) => all | bits[each], 0n)),
    );
  }

  /** A bit for each column of the board that the top half uses, given those of each side. */
  columnsOfTop(left: number, right: number): number {
    return left | (right << this.side) | (1 << (2 * this.side));
  }

  /** How many pairs of squares on a bit's diagonal the two halves could both fill. */
  clashesOn(bit: number, columnsOfTop: number): number {
    const above = bitCount(this.columnsAbove[bit] & columnsOfTop);
    return above * bitCount(this.columnsBelow[bit] & ~columnsOfTop);
  }

  /** Numbers the diagonals of both directions from 0 up to 4n. */
  private diagonalsOf(row: number, col: number): [number, number] {
    return [row + col, 3 * this.n + row - col];
  }

  /** Columns have their bits as in `columnsOfTop`. */
  private columnsOnDiagonals(firstRow: number, endRow: number): Int32Array {
    const { n, side } = this;
    const columns = new Int32Array(4 * n);
    for (let col = 0; col < n; col++) {
      const bit = 1 << (col < side ? col : side + n - 1 - col);
      for (let row = firstRow; row < endRow; row++) {
        for (const diagonal of this.diagonalsOf(row, col)) columns[diagonal] |= bit;
      }
    }
    return columns;
  }
}
