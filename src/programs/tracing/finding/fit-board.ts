// The board is the array that explains a walk: alike where it went, different where it did not.
import { countUpTo } from '../../../core/sorted';
import { STOP, type Execution, type State } from '../execution';
import { colOf, rowOf, sidesOf } from '../keys';
import { mainSearch, type Lineage } from './lineage';
import { NONE, type Trail } from '../trail';
import { cellsOf, gridsIn, tally, type Grid } from './grids';
import { turnKey, type Turn } from './guess';

const MOST_CELLS = 200;
const TURNS = [0, -1, 1].flatMap((shift) => [false, true].map((swaps) => ({ swaps, shift })));

export interface Fit {
  readonly grid: Grid;
  readonly turn: Turn;
  /** When the array was read. */
  readonly step: number;
  readonly open: number;
  /** From 0 to about 1. An array that is the same everywhere gets 0.05. */
  score: number;
  /** Whether the search writes to the cells that it enters. */
  isMarked: boolean;
}

/** The cells that a search went on from, in order. */
export function expandedIn(trail: Trail, parents: Int32Array): number[] {
  return [
    ...new Set(
      Array.from(
        parents.filter((each) => each !== NONE),
        (each) => trail.keys[each],
      ),
    ),
  ];
}

function fitsAt(state: State, expanded: readonly number[], marked: readonly number[]): Fit[] {
  const went = new Set(expanded);
  const fresh = expanded.filter((key) => !marked.includes(key)).slice(0, MOST_CELLS);
  const around = fresh.flatMap(sidesOf);
  const shunned = [...new Set(around)].filter((key) => !went.has(key));
  return gridsIn(state).flatMap((grid) => {
    const read = cellsOf(state, grid);
    const fits = TURNS.flatMap((turn): Fit[] => {
      const valueOf = (key: number): number => {
        const cell = turnKey(key, turn);
        return read(rowOf(cell), colOf(cell))?.number ?? NaN;
      };
      const values = fresh.map(valueOf);
      const [[open, count] = [NaN, 0]] = tally(values);
      // A faulty search may wander off its board, but it starts on it.
      if (values.slice(0, 3).some(Number.isNaN) || count === 0) return [];
      const inside = values.filter((value) => !Number.isNaN(value)).length;
      const beside = shunned.map(valueOf);
      // The walls are all alike, where a number in each cell would differ from its neighbours too.
      const [[, walls] = [NaN, 0]] = tally(beside.filter((value) => value !== open));
      const outside = beside.filter(Number.isNaN).length;
      const contrast = walls / Math.max(1, beside.length - outside / 2);
      const isFlat = grid.pathTo(0, 0).length === 1;
      const plainness = (turn.swaps ? 0.98 : 1) * (turn.shift ? 0.7 : 1) * (isFlat ? 0.8 : 1);
      const score =
        (count / inside) ** 4 * (inside / values.length) * (0.05 + contrast) * plainness;
      // Shifted coordinates and a flat array are believed only for the walls that they explain.
      if ((turn.shift !== 0 || isFlat) && (score < 0.15 || (isFlat && turn.shift !== 0))) return [];
      return [{ grid, turn, step: state.step, open, score, isMarked: false }];
    });
    return fits.sort((a, b) => b.score - a.score).slice(0, 1);
  });
}

/** The arrays that could be the board of a walk, the best first. */
export function fitBoards(execution: Execution, trail: Trail, lineage: Lineage): Fit[] {
  const [start, end] = mainSearch(trail, lineage);
  const expanded = expandedIn(trail, lineage.parents.subarray(start, end));
  const pushes = trail.pushes().filter((frame) => frame >= start && frame < end);
  const fits = new Map<string, Fit>();
  // The start may be pushed before the board is read in. By the third push, marks have begun.
  const looks = [0, 1, 3].filter((count) => count < pushes.length);
  const steps = [...new Set(looks.map((count) => trail.steps[pushes[count]]))];
  execution.play({
    first: steps[0],
    visit(state) {
      const marked = trail.keys.slice(start, countUpTo(trail.steps, state.step));
      for (const fit of fits.values()) {
        const read = cellsOf(state, fit.grid);
        const values = marked
          .map((key) => turnKey(key, fit.turn))
          .map((key) => read(rowOf(key), colOf(key))?.number);
        fit.isMarked ||= values.some((value) => value !== undefined && value !== fit.open);
      }
      for (const fit of fitsAt(state, expanded, expanded.length > marked.length ? marked : [])) {
        if (fit.score > 2 * (fits.get(fit.grid.id)?.score ?? 0)) fits.set(fit.grid.id, fit);
      }
      return steps.find((step) => step > state.step) ?? STOP;
    },
  });
  // Of a picture and the copy that is worked on, the copy is the board.
  for (const fit of fits.values()) fit.score *= fit.isMarked ? 1.05 : 1;
  return [...fits.values()].sort((a, b) => b.score - a.score);
}
