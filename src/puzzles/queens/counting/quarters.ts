import { bitCount, highestBit } from './bits';
import type { Geometry, Half, Wing } from './geometry';
import { lineSetsBySize, type Middle } from './plan';
import { append, appendUnions, dropFrom, EMPTY_PLACEMENT, poolSize } from './pool';

/**
 * Every way to fill some columns of a quarter, grouped by the set of rows that it uses. The group
 * of the set at a place in its list lies in the pool from `starts[place]` to `starts[place + 1]`.
 */
export type Quarter = Int32Array;

/** One or two queens in the pool, the row that they take, and the quarter that they are added to. */
interface Addition {
  readonly queens: number;
  readonly rows: number;
  readonly smaller: Quarter;
}

const MOST_KEPT = 3 << 20;

/** Lists the placements of the corners. Lines count from the corner, so the middle one is `side`. */
export class Quarters {
  /** For each size, the sets of that many lines, by rank. */
  readonly lineSets: number[][];
  /** The place of each set of lines among those of its size. */
  readonly places: Int32Array;
  private readonly kept = new Map<number, Quarter>();

  constructor(private readonly geometry: Geometry) {
    this.lineSets = lineSetsBySize(geometry.side);
    this.places = new Int32Array(geometry.allLines + 1);
    for (const sets of this.lineSets) sets.forEach((lines, place) => (this.places[lines] = place));
    dropFrom();
  }

  /** Keeps the pool within its budget. No quarter that was listed before may be used after. */
  makeRoom(): void {
    if (poolSize() < MOST_KEPT) return;
    this.kept.clear();
    dropFrom();
  }

  list(half: Half, wing: Wing, columns: number, middle: Middle = 'none'): Quarter {
    const corner = Number(half === 'top') + 2 * Number(wing === 'left');
    const name = 16 * columns + 4 * MIDDLES.indexOf(middle) + corner;
    let quarter = this.kept.get(name);
    if (!quarter) this.kept.set(name, (quarter = this.build(half, wing, columns, middle)));
    return quarter;
  }

  private build(half: Half, wing: Wing, columns: number, middle: Middle): Quarter {
    if (columns === 0 && middle === 'none')
      return Int32Array.of(EMPTY_PLACEMENT, EMPTY_PLACEMENT + 1);
    const { geometry } = this;
    const { side } = geometry;
    const queenAt = (row: number, col: number): bigint => geometry.queenAt(half, wing, row, col);
    const additions: Addition[] = [];
    const add = (queens: bigint, rows: number, others: number): void => {
      additions.push({ queens: append(queens), rows, smaller: this.list(half, wing, others) });
    };
    if (middle === 'centre') add(queenAt(side, side), 0, columns);
    else if (middle === 'apart') {
      for (let col = 0; col < side; col++) {
        for (let row = 0; row < col && (columns >> col) & 1; row++) {
          add(queenAt(side, col) | queenAt(row, side), 1 << row, columns ^ (1 << col));
        }
      }
    } else {
      const col = highestBit(columns);
      for (let row = 0; row < side; row++) add(queenAt(row, col), 1 << row, columns ^ (1 << col));
    }
    return grow(additions, this.lineSets[bitCount(columns)], this.places);
  }
}

const MIDDLES: readonly Middle[] = ['none', 'centre', 'apart'];

function grow(
  additions: readonly Addition[],
  rowSets: readonly number[],
  places: Int32Array,
): Quarter {
  const starts = new Int32Array(rowSets.length + 1);
  starts[0] = poolSize();
  for (let place = 0; place < rowSets.length; place++) {
    for (let at = 0; at < additions.length; at++) {
      const { queens, rows, smaller } = additions[at];
      if ((rowSets[place] & rows) !== rows) continue;
      const group = places[rowSets[place] ^ rows];
      appendUnions(queens, queens + 1, smaller[group], smaller[group + 1]);
    }
    starts[place + 1] = poolSize();
  }
  return starts;
}
