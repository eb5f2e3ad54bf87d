// A search that fills in a grid of numbers goes from cell to cell too, but it is no walk.
import type { Board } from '../../model';
import { atStep, type Execution, type State } from '../execution';
import type { Trail } from '../trail';
import { cellsOf, gridsIn, tally, type Grid } from './grids';
import { valueAt } from '../place';

type Extent = Pick<Board, 'origin' | 'rows' | 'cols'>;

const [SHORTEST_SIDE, LONGEST_SIDE] = [4, 26];

function rowsOf(state: State, grid: Grid, { origin, rows, cols }: Extent): number[][] {
  const read = cellsOf(state, grid);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => read(origin[0] + row, origin[1] + col)?.number ?? NaN),
  );
}

/** How often a value other than the blank stands again in a line. Walls and marks often do. */
function repeatsIn(rows: readonly number[][]): number {
  const columns = rows[0].map((_, col) => rows.map((row) => row[col]));
  const repeated = [...rows, ...columns].flatMap((line) =>
    line.filter((value, at) => line.indexOf(value) < at && !Number.isNaN(value)),
  );
  return repeated.length - (tally(repeated)[0]?.[1] ?? 0);
}

/** Whether numbers, and not walls, fill this part of an array. One on trial may repeat twice. */
export function holdsNumbers(state: State, grid: Grid, part: Extent): boolean {
  if (Math.max(part.rows, part.cols) > LONGEST_SIDE) return false;
  const rows = rowsOf(state, grid, part);
  return repeatsIn(rows) <= 2 && tally(rows.flat()).length > 3;
}

/** What each square array holds, of those that are Latin squares with at least two numbers in. */
function latinSquaresIn(state: State): Map<string, number[]> {
  const squares = new Map<string, number[]>();
  for (const grid of gridsIn(state)) {
    const root = valueAt(state, grid.place);
    const [side, width] = root ? grid.sizeOf(root) : [0, 0];
    if (side !== width || side < SHORTEST_SIDE || side > LONGEST_SIDE) continue;
    const rows = rowsOf(state, grid, { origin: [0, 0], rows: side, cols: side });
    if (repeatsIn(rows) === 0 && tally(rows.flat()).length > 2) squares.set(grid.id, rows.flat());
  }
  return squares;
}

/** Whether a Latin square that was there at the first push has been written to, and still is one. */
export function fillsLatinSquare(execution: Execution, trail: Trail): boolean {
  const steps = trail.pushes().map((frame) => trail.steps[frame]);
  const before = atStep(execution, steps[0], latinSquaresIn);
  if (before.size === 0) return false;
  return [steps[steps.length >> 1], steps[steps.length - 1]].some((step) =>
    [...atStep(execution, step, latinSquaresIn)].some(
      // Pieces or steps that are numbered in turn never use a number twice.
      ([id, now]) => before.has(id) && `${now}` !== `${before.get(id)}` && tally(now)[1][1] > 1,
    ),
  );
}
