import { NO_SITE, type Path, type Site } from '../../core/search/choice';
import { wantedSites, type StackOrders } from './puzzle';

/** A move of the puzzle's own stack. It is a choice's value, and the item moved is its site. */
export const OUT = 0;
export const IN = 1;
export type Move = typeof OUT | typeof IN;

export type Refusal = 'empty' | 'unwanted' | 'none-waiting' | 'full';

/** An item's mark. One that is out has FIRST_OUT plus its place in the output. */
export const WAITING = 0;
export const STACKED = 1;
export const FIRST_OUT = 2;

/** Where the items are. The stack is listed from the bottom. */
export interface Position {
  readonly waiting: readonly Site[];
  readonly stack: readonly Site[];
  readonly out: readonly Site[];
}

export function judgePop(top: Site, wanted: Site): Refusal | 'free' {
  if (top === NO_SITE) return 'empty';
  return wanted === NO_SITE || wanted === top ? 'free' : 'unwanted';
}

export function judgePush(next: Site, height: number, capacity: number): Refusal | 'free' {
  if (next === NO_SITE) return 'none-waiting';
  return height < capacity ? 'free' : 'full';
}

export function movedBy({ waiting, stack }: Position, move: Move): Site {
  return (move === IN ? waiting[0] : stack.at(-1)) ?? NO_SITE;
}

export function wantedNext(puzzle: StackOrders, { out }: Position): Site {
  return wantedSites(puzzle)[out.length] ?? NO_SITE;
}

export function judgeMove(puzzle: StackOrders, position: Position, move: Move): Refusal | 'free' {
  const site = movedBy(position, move);
  return move === IN
    ? judgePush(site, position.stack.length, puzzle.capacity ?? Infinity)
    : judgePop(site, wantedNext(puzzle, position));
}

/** The items that lie on the one wanted next, and so keep it in for good. */
export function blockers(puzzle: StackOrders, position: Position): Site[] {
  const place = position.stack.indexOf(wantedNext(puzzle, position));
  return place < 0 ? [] : position.stack.slice(place + 1);
}

export function pathOf(moves: readonly Move[]): Path {
  const stack: Site[] = [];
  let next = 0;
  const sites = Int32Array.from(moves, (move) => {
    if (move === OUT) return stack.pop() ?? NO_SITE;
    stack.push(next);
    return next++;
  });
  return { sites, values: Int32Array.from(moves) };
}

export const movesOf = ({ values }: Path): Move[] => [...values] as Move[];

export function outputOf({ sites, values }: Path): Site[] {
  return [...sites].filter((_, place) => values[place] === OUT);
}

export function positionAfter({ items }: StackOrders, moves: readonly Move[]): Position {
  const out = outputOf(pathOf(moves));
  const sites = [...items.keys()];
  const arrived = moves.length - out.length;
  const stack = sites.slice(0, arrived).filter((site) => !out.includes(site));
  return { waiting: sites.slice(arrived), stack, out };
}

/** How many items the stack holds before any move, and after each. */
export function heightsOf(moves: readonly Move[]): number[] {
  const heights = [0];
  for (const move of moves) heights.push(heights[heights.length - 1] + (move === IN ? 1 : -1));
  return heights;
}

/** An order leaves no choice: push until the next item is on top. It stops at one that is buried. */
function movesToward(order: readonly Site[]): Move[] {
  const moves: Move[] = [];
  const stack: Site[] = [];
  let next = 0;
  for (const site of order) {
    for (; next <= site; moves.push(IN)) stack.push(next++);
    if (stack.pop() !== site) break;
    moves.push(OUT);
  }
  return moves;
}

/** The moves that led to these marks. Only one sequence can have. */
export function movesOfMarks(marks: Uint8Array): Move[] {
  const arrived = [...marks.keys()].filter((site) => marks[site] !== WAITING);
  const out = arrived.filter((site) => marks[site] >= FIRST_OUT);
  const moves = movesToward(out.sort((a, b) => marks[a] - marks[b]));
  while (moves.length < arrived.length + out.length) moves.push(IN);
  return moves;
}

export interface Trial {
  /** As far as the order can be followed within the capacity. */
  readonly moves: readonly Move[];
  readonly outcome: 'possible' | 'buried' | 'full';
  /** The least capacity that allows the order, or null if none does. */
  readonly needs: number | null;
}

/** Tries an order of all the items. */
export function tryOrder(order: readonly Site[], capacity: number = Infinity): Trial {
  const moves = movesToward(order);
  const heights = heightsOf(moves);
  const needs = moves.length === 2 * order.length ? Math.max(...heights) : null;
  const tooHigh = heights.indexOf(capacity + 1);
  if (tooHigh >= 0) return { moves: moves.slice(0, tooHigh - 1), outcome: 'full', needs };
  return { moves, outcome: needs === null ? 'buried' : 'possible', needs };
}

export const tryWanted = (puzzle: StackOrders): Trial =>
  tryOrder(wantedSites(puzzle), puzzle.capacity);
