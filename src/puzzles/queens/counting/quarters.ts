import { bitCount, highestBit } from './bits';
import type { Geometry, Half, Wing } from './geometry';
import type { Middle } from './plan';
import { append, appendUnions, EMPTY_PLACEMENT, poolSize } from './pool';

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

const NO_COLUMNS: Quarter = Int32Array.of(EMPTY_PLACEMENT, EMPTY_PLACEMENT + 1);

/** Lists the placements of one corner. Lines count from that corner, so the middle one is `side`. */
export class Corner {
  private readonly queens: bigint[][];
  private readonly kept: Record<Middle, Map<number, Quarter>> = {
    none: new Map([[0, NO_COLUMNS]]),
    centre: new Map(),
    apart: new Map(),
  };

  constructor(
    private readonly geometry: Geometry,
    half: Half,
    wing: Wing,
  ) {
    this.queens = geometry.queensFrom(half, wing);
  }

  /** What this gives and remembers lies in the pool, so emptying the pool calls for a new corner. */
  list(columns: number, middle: Middle = 'none'): Quarter {
    let quarter = this.kept[middle].get(columns);
    if (!quarter) {
      const { lineSets, places } = this.geometry;
      quarter = grow(this.additionsFor(columns, middle), lineSets[bitCount(columns)], places);
      this.kept[middle].set(columns, quarter);
    }
    return quarter;
  }

  /** The ways to fill the middle lines or, if there are none, the innermost column. */
  private additionsFor(columns: number, middle: Middle): Addition[] {
    const { queens } = this;
    const { side } = this.geometry;
    if (middle === 'centre') {
      return [{ queens: append(queens[side][side]), rows: 0, smaller: this.list(columns) }];
    }
    const additions: Addition[] = [];
    const isApart = middle === 'apart';
    for (let col = isApart ? 0 : highestBit(columns); col < side; col++) {
      if (((columns >> col) & 1) === 0) continue;
      const smaller = this.list(columns ^ (1 << col));
      for (let row = 0; row < (isApart ? col : side); row++) {
        const added = isApart ? queens[side][col] | queens[row][side] : queens[row][col];
        additions.push({ queens: append(added), rows: 1 << row, smaller });
      }
    }
    return additions;
  }
}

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
