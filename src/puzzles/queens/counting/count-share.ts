import { bitCount } from './bits';
import { Geometry } from './geometry';
import { Halves } from './halves';
import { countPairs } from './join';
import { planShares, rankOf, type Share } from './plan';
import { Quarters } from './quarters';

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

class BoardCounter {
  readonly shares: readonly Share[];
  private readonly geometry: Geometry;
  private readonly quarters: Quarters;
  private readonly top: Halves;
  private readonly bottom: Halves;

  constructor(readonly n: number) {
    this.shares = planShares(n);
    this.geometry = new Geometry(n);
    this.quarters = new Quarters(this.geometry);
    this.top = new Halves(this.geometry, this.quarters, 'top');
    this.bottom = new Halves(this.geometry, this.quarters, 'bottom');
  }

  count({ middle, left, rights }: Share): Tally {
    const { geometry, quarters, top, bottom } = this;
    const { allLines, side } = geometry;
    const topRows = quarters.lineSets[bitCount(left)];
    const bottomRows = quarters.lineSets[side - bitCount(left)];
    // Transposing a solution exchanges its row sets and column sets, so only those whose row sets
    // do not outrank the columns are listed. Queens apart have used that symmetry already.
    const bound = middle === 'apart' ? allLines + 1 : left;
    let solutions = 0;
    let halves = 0;
    for (const right of rights) {
      quarters.makeRoom();
      const topLeft = quarters.list('top', 'left', left, middle);
      top.list(topLeft, quarters.list('top', 'right', right), topRows, bound);
      const bottomLeft = quarters.list('bottom', 'left', allLines ^ left);
      bottom.list(
        bottomLeft,
        quarters.list('bottom', 'right', allLines ^ right),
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
