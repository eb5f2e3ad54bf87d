// A search that fills in a grid of numbers goes from cell to cell too, but it is no walk.
import { atStep, type Execution, type State } from '../execution';
import type { Trail } from '../trail';
import { cellsOf, gridsIn, tally } from './grids';
import { valueAt } from '../place';

const [SHORTEST_SIDE, LONGEST_SIDE] = [4, 26];

/** Whether only one value, the blank, stands twice in a line. Walls and marks both would. */
function isLatin(rows: readonly number[][]): boolean {
  const columns = rows.map((_, col) => rows.map((row) => row[col]));
  const repeated = [...rows, ...columns].flatMap((line) =>
    line.filter((value, at) => line.indexOf(value) < at && !Number.isNaN(value)),
  );
  return new Set(repeated).size <= 1;
}

/** What each square array holds, of those that are Latin squares with at least two numbers in. */
function latinSquaresIn(state: State): Map<string, number[]> {
  const squares = new Map<string, number[]>();
  for (const grid of gridsIn(state)) {
    const root = valueAt(state, grid.place);
    const [side, width] = root ? grid.sizeOf(root) : [0, 0];
    if (side !== width || side < SHORTEST_SIDE || side > LONGEST_SIDE) continue;
    const read = cellsOf(state, grid);
    const places = [...Array(side).keys()];
    const rows = places.map((row) => places.map((col) => read(row, col)?.number ?? NaN));
    if (isLatin(rows) && tally(rows.flat()).length > 2) squares.set(grid.id, rows.flat());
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
