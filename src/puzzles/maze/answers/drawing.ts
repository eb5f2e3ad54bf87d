import { cellAt, indexOfCell, type Cell } from '../../../core/cell';
import { tally } from '../../../core/grid/answers/drawn-rows';
import type { Bilingual } from '../../../core/language';
import type { Laying } from './laying';
import { neighboursOf, numberedPath, reached, threadings } from './marks';
import { MOVE_OF } from './moves';
import { WAYS } from './text';
import { inDoubt, judgeWalk, MOST_SLIPS, type Judged, type Rules } from './walk';

/** What programs leave an unmarked cell as, the likeliest first. */
const BLANKS = ['', '0', '.', '_', '□', '·', '-', '1'];
const MOST_SYMBOLS = 10;

export interface Drawn extends Judged {
  readonly cells: readonly Cell[];
  readonly way: Bilingual;
}

/** `plain` is the maze with no path on it, and null is not this maze. */
export type Drawing = Drawn | 'plain' | null;

/** The symbols that together may be the path: one, the arrows, or all but that of dead ends. */
function markSets(symbols: string[]): string[][] {
  const arrows = symbols.filter((symbol) => MOVE_OF.has(symbol.toUpperCase()));
  const others = symbols.map((left) => symbols.filter((symbol) => symbol !== left));
  const several = [arrows, symbols, ...others].filter(({ length }) => length > 1);
  return [...symbols.map((symbol) => [symbol]), ...several];
}

/** Cells such as "#*" beside "##" were cut too wide: each is two. */
function isMiscut(symbols: readonly string[]): boolean {
  const signs = symbols.filter((symbol) => !/\d/.test(symbol));
  return signs.some(
    (mixed) =>
      new Set(mixed).size > 1 &&
      signs.some((other) => other !== mixed && [...mixed].some((part) => other.includes(part))),
  );
}

/** Reads drawings of one maze. */
export class DrawingReader {
  /** Two paths can cover the same cells, so marks that come again are threaded the next way. */
  private readonly threaded = new Map<
    string,
    { first?: Cell[]; rest: Iterator<Cell[], undefined> }
  >();

  /** `sites` are those that the drawings cover. */
  constructor(
    private readonly rules: Rules,
    private readonly sites: Int32Array,
  ) {}

  /** `around` is what is drawn just beyond the passages. */
  read({ symbols, onWalls, onOpen, ends }: Laying, around: string[]): Drawing {
    const { rules, sites } = this;
    const beyond = tally(around.filter(Boolean));
    const walled = new Map(onWalls);
    for (const [symbol, count] of beyond)
      if (count > MOST_SLIPS) walled.set(symbol, count + (onWalls.get(symbol) ?? 0));
    const most = Math.max(...walled.values());
    const commonest = [...walled.keys()].filter((symbol) => walled.get(symbol) === most);
    const wall = commonest.find((symbol) => !onOpen.has(symbol)) ?? commonest.at(0);
    // A symbol on both walls and passages is a path through a wall, or this is another maze.
    const strays = [...onWalls].filter(([symbol]) => symbol !== wall && onOpen.has(symbol));
    if (strays.reduce((sum, [, count]) => sum + count, 0) > MOST_SLIPS) return null;
    // If passages or marks go on beyond the edge, the maze was laid in the wrong place.
    const spills = [...beyond].filter(
      ([symbol, count]) => count > 1 && symbol !== wall && onOpen.has(symbol),
    );
    if (spills.some(([, count]) => count > MOST_SLIPS)) return null;
    const blank = BLANKS.find((symbol) => onOpen.has(symbol));
    if ([...strays, ...spills].some(([symbol]) => symbol === blank)) return null;
    const hasMoreWalls = wall !== undefined && onOpen.has(wall);
    const isSameMaze = !hasMoreWalls || onOpen.size === 2;
    const judge = (cells: Cell[], way: Bilingual): Drawn => {
      const judged = judgeWalk(cells, rules);
      return { cells, way, ...(isSameMaze ? judged : inDoubt(judged)) };
    };

    const numbered = numberedPath(symbols, rules);
    if (numbered) return judge(numbered, WAYS.steps);
    const marks = [...onOpen.keys()].filter((symbol) => symbol !== wall && symbol !== blank);
    if (marks.length > MOST_SYMBOLS || isMiscut([...onOpen.keys(), ...onWalls.keys()])) return null;
    const sets = markSets(marks).map((set) => {
      const marked = new Set(ends);
      for (const site of sites) if (set.includes(symbols[site])) marked.add(site);
      return { way: WAYS.marks(set.join(' ')), marked, before: reached(marked, rules) };
    });
    for (const { way, marked, before } of sets) {
      const cells = spills.length === 0 && before.size === marked.size && this.thread(marked);
      if (cells) return judge(cells, way);
    }
    const nearest = sets.sort((a, b) => b.before.size - a.before.size).at(0);
    if (!nearest || onOpen.size === 1) return hasMoreWalls ? null : 'plain';
    return wall === undefined ? null : { way: nearest.way, ...this.tangle(nearest.before) };
  }

  private thread(marked: ReadonlySet<number>): Cell[] | undefined {
    const key = [...marked].join();
    const known = this.threaded.get(key) ?? { rest: threadings(marked, this.rules) };
    const cells = known.rest.next().value;
    this.threaded.set(key, { first: known.first ?? cells, rest: known.rest });
    return cells ?? known.first;
  }

  /** Marks that are not one path: they stop short, or include dead ends. */
  private tangle(before: ReadonlyMap<number, number>): Omit<Drawn, 'way'> {
    const { rules } = this;
    const { cols, goal } = rules.maze;
    const goalSite = indexOfCell(goal, cols);
    const hasArrived = before.has(goalSite);
    const sites: number[] = [];
    let site = hasArrived ? goalSite : ([...before.keys()].at(-1) ?? -1);
    for (; site >= 0; site = before.get(site) ?? -1) sites.push(site);
    const cells = sites.reverse().map((each) => cellAt(each, cols));
    const onPath = new Set(sites);
    const fork = sites.find((each) =>
      neighboursOf(each, rules).some((next) => before.has(next) && !onPath.has(next)),
    );
    const breach = hasArrived
      ? ({ kind: 'branches', cell: cellAt(fork ?? sites[0], cols) } as const)
      : ({ kind: 'not-goal', cell: cells[cells.length - 1], other: goal } as const);
    return { cells, status: 'doubtful', breach };
  }
}
