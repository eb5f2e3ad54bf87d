import { cellAt, indexOfCell, type Cell } from '../../../core/cell';
import { siteOf } from '../../../core/grid/answers/wording';
import { isSqueeze, moved, type Rules } from './walk';

/** Steps back allowed in threading marks, for each of them. */
const THREADING_EFFORT = 60;

export function neighboursOf(site: number, { maze, moves }: Rules): number[] {
  const cell = cellAt(site, maze.cols);
  const sites: number[] = [];
  for (const move of moves) {
    const next = moved(cell, move);
    const neighbour = siteOf(maze, next);
    if (neighbour !== null && !isSqueeze(maze, cell, next)) sites.push(neighbour);
  }
  return sites;
}

/** The marked sites that the start leads to, nearest first, each with the one before it. */
export function reached(marked: ReadonlySet<number>, rules: Rules): Map<number, number> {
  const before = new Map([[indexOfCell(rules.maze.start, rules.maze.cols), -1]]);
  for (const site of before.keys()) {
    for (const next of neighboursOf(site, rules)) {
      if (marked.has(next) && !before.has(next)) before.set(next, site);
    }
  }
  return before;
}

/** Each path from the start to the goal through all the marks. One that touches itself may have several. */
export function* threadings(
  marked: ReadonlySet<number>,
  rules: Rules,
): Generator<Cell[], undefined> {
  const { cols } = rules.maze;
  const [start, goal] = [rules.maze.start, rules.maze.goal].map((end) => indexOfCell(end, cols));
  const path = [start];
  const used = new Set(path);
  const waysOn = (site: number): number[] =>
    site === goal
      ? []
      : neighboursOf(site, rules).filter((next) => marked.has(next) && !used.has(next));
  // The mark with the fewest ways on is tried first, as it is the easiest to cut off.
  const choicesAt = (site: number): number[] => {
    const ways = waysOn(site);
    return ways.length < 2 ? ways : ways.sort((a, b) => waysOn(b).length - waysOn(a).length);
  };
  const choices = [choicesAt(start)];
  for (let effort = THREADING_EFFORT * marked.size; choices.length > 0 && effort > 0; effort--) {
    const next = choices[choices.length - 1].pop();
    if (next === undefined) {
      choices.pop();
      used.delete(path.pop() ?? -1);
    } else {
      path.push(next);
      used.add(next);
      choices.push(choicesAt(next));
      if (next === goal && path.length === marked.size)
        yield path.map((site) => cellAt(site, cols));
    }
  }
}

/** Follows step numbers down from the goal. The two ends may have signs of their own. */
export function numberedPath(symbols: readonly string[], rules: Rules): Cell[] | null {
  const { cols } = rules.maze;
  const [start, goal] = [rules.maze.start, rules.maze.goal].map((end) => indexOfCell(end, cols));
  const stepAt = (site: number): number => parseInt(symbols[site]);
  const path = [goal];
  let step = stepAt(goal) > 1 ? stepAt(goal) : Infinity;
  while (path.at(-1) !== start) {
    const around = neighboursOf(path[path.length - 1], rules);
    const lower = around.filter(
      (site) => site !== start && stepAt(site) > 0 && stepAt(site) < step,
    );
    const previous = lower.sort((a, b) => stepAt(b) - stepAt(a)).at(0);
    const isWall = previous !== undefined && rules.maze.walls[previous] && stepAt(previous) === 1;
    if (previous !== undefined && !isWall) path.push(previous);
    else if (around.includes(start) && step <= 3) path.push(start);
    else return null;
    step = stepAt(path[path.length - 1]);
  }
  return path.length > 4 ? path.reverse().map((site) => cellAt(site, cols)) : null;
}
