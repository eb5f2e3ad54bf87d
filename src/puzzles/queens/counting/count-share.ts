import { bitCount } from './bits';
import { Geometry, type Half, type Wing } from './geometry';
import { Halves } from './halves';
import { countPairs } from './join';
import { Key } from './key';
import { planShares, rankOf, type Share } from './plan';
import { dropFrom, isPoolFull } from './pool';
import { Corner } from './quarters';

/** One share of the count for a board, by its place in `planShares(n)`. */
export interface CountJob {
  readonly n: number;
  readonly share: number;
}

/** Whole numbers far below 2⁵³, so their sums are exact. */
export interface Tally {
  readonly solutions: number;
  /** The half-boards that were listed, as a measure of the work. */
  readonly halves: number;
}

type Corners = Record<Half, Record<Wing, Corner>>;

/** Empties the pool, and so ends the use of any earlier corners. */
function freshCorners(geometry: Geometry): Corners {
  dropFrom();
  const wings = (half: Half): Record<Wing, Corner> => ({
    left: new Corner(geometry, half, 'left'),
    right: new Corner(geometry, half, 'right'),
  });
  return { top: wings('top'), bottom: wings('bottom') };
}

class BoardCounter {
  readonly shares: readonly Share[];
  private readonly geometry: Geometry;
  private readonly key: Key;
  private readonly top: Halves;
  private readonly bottom: Halves;
  private corners: Corners;

  constructor(readonly n: number) {
    this.shares = planShares(n);
    this.geometry = new Geometry(n);
    this.key = new Key(this.geometry);
    this.top = new Halves(this.geometry, this.key, 'top');
    this.bottom = new Halves(this.geometry, this.key, 'bottom');
    this.corners = freshCorners(this.geometry);
  }

  count({ middle, left, rights }: Share): Tally {
    const { geometry, top, bottom } = this;
    const { allLines, side, lineSets } = geometry;
    const topRows = lineSets[bitCount(left)];
    const bottomRows = lineSets[side - bitCount(left)];
    // Transposing a solution exchanges its row sets and column sets, so only those whose row sets
    // do not outrank the columns are listed. Queens apart have used that symmetry already.
    const bound = middle === 'apart' ? allLines + 1 : left;
    let solutions = 0;
    let halves = 0;
    for (const right of rights) {
      if (isPoolFull()) this.corners = freshCorners(geometry);
      const { top: above, bottom: below } = this.corners;
      this.key.choose(left, right);
      top.list(above.left.list(left, middle), above.right.list(right), topRows, bound);
      bottom.list(
        below.left.list(allLines ^ left),
        below.right.list(allLines ^ right),
        bottomRows,
        bound,
      );
      solutions += this.imagesOf(right, bound) * countPairs(geometry, top, bottom);
      halves += top.size + bottom.size;
    }
    return { solutions, halves };
  }

  /** How many choices of columns this one stands for, under the mirror and the flip. */
  private imagesOf(right: number, bound: number): number {
    if (rankOf(right, this.geometry.allLines) < bound) return 4;
    return this.n === 1 ? 1 : 2;
  }
}

// Jobs of one count follow each other, and share its tables.
let latest: BoardCounter | undefined;

export function countShare({ n, share }: CountJob): Tally {
  if (latest?.n !== n) latest = new BoardCounter(n);
  return latest.count(latest.shares[share]);
}
