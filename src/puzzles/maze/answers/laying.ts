import { indexOfCell } from '../../../core/cell';
import type { Maze } from '../maze';
import { MOST_SLIPS } from './walk';

/** The maze laid over one place in a text: the symbol on each site, and how often each is where. */
export class Laying {
  readonly symbols: string[];
  readonly onWalls = new Map<string, number>();
  readonly onOpen = new Map<string, number>();
  /** The start and the goal may have signs of their own, so they are not counted. */
  readonly ends: number[];
  private readonly walls: Uint8Array;

  constructor({ walls, start, goal, cols }: Maze) {
    this.walls = walls;
    this.symbols = new Array<string>(walls.length).fill('');
    this.ends = [start, goal].map((end) => indexOfCell(end, cols));
  }

  begin(): void {
    this.onWalls.clear();
    this.onOpen.clear();
  }

  /** False once this cannot be the maze, whichever symbol is the wall. Most places fail in a few cells. */
  put(site: number, symbol: string): boolean {
    const { onWalls, onOpen, ends } = this;
    this.symbols[site] = symbol;
    if (site === ends[0] || site === ends[1]) return true;
    const counts = this.walls[site] ? onWalls : onOpen;
    const before = counts.get(symbol) ?? 0;
    counts.set(symbol, before + 1);
    if (before > MOST_SLIPS) return true;
    let shared = 0;
    for (const [each, count] of onWalls) if (count > MOST_SLIPS && onOpen.has(each)) shared++;
    return shared < 2;
  }
}
