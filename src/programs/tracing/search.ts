// The search that a run makes: its board, its container, and every push and pop.
import { countUpTo } from '../../core/sorted';
import type { Board, Candidate, Choice, Container, Trial } from '../model';
import { atStep, type Execution } from './execution';
import { lineageOf, mainSearch } from './finding/lineage';
import { extentOf } from './finding/placement-score';
import { findContainers, type Offered } from './finding/find-containers';
import { expandedIn } from './finding/fit-board';
import { gridsIn, pictureOf, type Grid, type Picture } from './finding/grids';
import { turned, type Guess } from './finding/guess';
import { holdsNumbers } from './finding/latin-square';
import { withLastRow } from './finding/sources';
import { survey } from './finding/survey';
import { followAll, Follower } from './follower';
import { colOf, rowOf } from './keys';
import { holderAfter, NONE, shareFromFront, Trail } from './trail';

const MOST_EVENTS = 2_000_000;
/** How many frames may be read for each event, on average. */
const WORK_OF_ONE = 5;
const LARGEST_BLANK = 1 << 22;

export interface Search {
  readonly board: Board | null;
  readonly container: Container | null;
  readonly boards: readonly Candidate[];
  readonly containers: readonly Candidate[];
  readonly guess?: Guess;
  readonly offered?: Offered;
  /** The program's own board, the steps of the search made on it, and how well it explains them. */
  readonly array?: Picture & {
    readonly grid: Grid;
    readonly span: readonly [number, number];
    readonly score: number;
  };
  /** The arrays in which the search leaves marks, with what an unmarked cell holds. */
  readonly marked: readonly { readonly grid: Grid; readonly open: number }[];
  readonly trail: Trail;
  readonly parents: Int32Array;
  readonly followedTo: number;
}

/** Where a cell is in the board's own arrays, or -1. */
export function indexOn({ origin, rows, cols }: Board, key: number): number {
  const [row, col] = [rowOf(key) - origin[0], colOf(key) - origin[1]];
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}

function chosen<T>(
  all: readonly T[],
  id: string | null | undefined,
  idOf: (each: T) => string,
): T | undefined {
  return id === null ? undefined : (all.find((each) => idOf(each) === id) ?? all[0]);
}

const candidate = ({ id, name }: Candidate): Candidate => ({ id, name });
const containerOf = ({ id, source }: Guess): Candidate => ({ id, name: source.name });

function followed(
  execution: Execution,
  guess: Guess,
  from: number,
  most: number = MOST_EVENTS,
): Pick<Search, 'trail' | 'followedTo'> {
  const follower = new Follower(guess, from, Infinity);
  followAll(
    execution,
    [follower],
    ({ trail, work }) => trail.length > most || work > WORK_OF_ONE * most,
  );
  const trail = follower.trail.tidied(guess.shape === 'grid' && guess.source.kind !== 'calls');
  return { trail, followedTo: Math.min(follower.to, execution.ending.steps) };
}

/** A call that only finds that it may not be there is a test, and no push. */
function withoutTests(trail: Trail, board: Board): Trail {
  const { keys, frames } = trail;
  const isLeaf = (frame: number): boolean => frames[frame + 1] === frame;
  const [held, expanded] = [new Map<number, number>(), new Set<number>()];
  const [refused, seenBefore] = [new Set<number>(), new Set<number>()];
  keys.forEach((key, index) => {
    const isPush = trail.isPush(index);
    if (isPush && !isLeaf(index)) expanded.add(key);
    else if (isPush && (held.get(key) || board.walls[indexOn(board, key)] !== 0))
      refused.add(index);
    else if (isPush && expanded.has(key)) seenBefore.add(index);
    held.set(key, (held.get(key) ?? 0) + (isPush ? 1 : -1));
  });
  return refused.size === 0
    ? trail
    : trail.without((frame) => refused.has(frame) || seenBefore.has(frame));
}

function blankBoard(
  owner: Candidate,
  shape: Board['shape'],
  origin: Board['origin'],
  rows: number,
  cols: number,
): Board | null {
  if (rows * cols > LARGEST_BLANK) return null;
  return { ...candidate(owner), shape, origin, rows, cols, walls: new Uint8Array(rows * cols) };
}

type Part = Omit<Search, 'container' | 'containers' | 'parents'>;

/** `known` is the board of a run on another N than that from which the container was found. */
function placement(
  execution: Execution,
  offered: Offered,
  known?: { row: number; col: number; size: number },
): Part {
  const seen = extentOf(offered.trail);
  const lacksLastRow = seen.peak === seen.size - 1;
  const guess = lacksLastRow
    ? withLastRow(offered.guess, known?.size ?? seen.size, seen.col)
    : offered.guess;
  const whole = followed(execution, guess, known ? 0 : offered.from);
  const { row, col, size } = known ?? extentOf(whole.trail);
  const { outcome, steps } = execution.ending;
  if (guess.source.array && !guess.source.end && outcome === 'finished') {
    // Nested loops leave no sign of having ended, unless they stopped at a solution.
    const held = holderAfter(whole.trail, whole.trail.length).held();
    if (held.length < size) for (const frame of held.reverse()) whole.trail.pop(steps, frame);
  }
  const board = blankBoard(containerOf(guess), 'columns', [row, col], size, size);
  return { ...whole, guess, board, boards: [containerOf(guess)], marked: [] };
}

function walk(execution: Execution, offered: Offered, choice: Choice): Part {
  const fit = chosen(offered.fits, choice.board, ({ grid }) => grid.id);
  const guess = fit ? turned(offered.guess, fit.turn) : offered.guess;
  const { trail, followedTo } = followed(execution, guess, offered.from);
  const boards = offered.fits.map(({ grid }) => candidate(grid));
  const reached = [...new Set(trail.keys)];
  if (!fit) {
    const [rows, cols] = [rowOf, colOf].map((part) =>
      reached.reduce((most, key) => Math.max(most, part(key) + 1), 0),
    );
    const board = blankBoard(containerOf(guess), 'grid', [0, 0], rows, cols);
    return { trail, followedTo, guess, board, boards, marked: [] };
  }
  const { grid, step, open, score } = fit;
  const lineage = lineageOf(trail, guess);
  const [start, end] = mainSearch(trail, lineage);
  const expanded = expandedIn(trail, lineage.parents.subarray(start, end));
  const marked = trail.keys.slice(start, countUpTo(trail.steps, step));
  // Calls that test on entry reach just beyond the board.
  const testsOnEntry =
    guess.source.kind === 'calls' &&
    trail.keys.some((key, at) => key === trail.keys[lineage.parents[lineage.parents[at]]]);
  const walked = { open, expanded, marked, reached: testsOnEntry ? expanded : reached };
  const span = [trail.steps[start], trail.steps[end] ?? Infinity] as const;
  const picture = atStep(execution, step, (state) => pictureOf(state, grid, walked));
  return {
    trail: guess.source.kind === 'calls' ? withoutTests(trail, picture.board) : trail,
    followedTo,
    guess,
    board: picture.board,
    boards,
    array: { ...picture, grid, span, score },
    marked: offered.fits.filter(({ isMarked, turn }) => isMarked && turn.swaps === fit.turn.swaps),
  };
}

/** With no container to go by, a board is an array of a few values that is at least 4 by 4. */
function boardAlone(execution: Execution, step: number, choice: Choice): Part {
  const likely = atStep(execution, step, (state) =>
    gridsIn(state)
      .filter((grid) => grid.pathTo(0, 0).length > 1)
      .map((grid) => ({
        grid,
        span: [0, Infinity] as const,
        score: 0,
        ...pictureOf(state, grid, { expanded: [], marked: [], reached: [] }),
      }))
      .filter(({ board, wall }) => wall !== undefined && board.walls.includes(0))
      .filter(
        ({ board, grid }) =>
          Math.min(board.rows, board.cols) >= 4 && !holdsNumbers(state, grid, board),
      ),
  ).sort((a, b) => b.board.walls.length - a.board.walls.length);
  const array = chosen(likely, choice.board, ({ grid }) => grid.id);
  const boards = likely.map(({ grid }) => candidate(grid));
  const followedTo = execution.ending.steps;
  return { trail: new Trail(), followedTo, board: array?.board ?? null, boards, array, marked: [] };
}

function kindOf({ source }: Guess, trail: Trail): Container['kind'] {
  if (source.kind === 'calls') return 'calls';
  return shareFromFront(trail) > 0.5 ? 'queue' : 'stack';
}

/** Follows a run on another puzzle by the variables that were found in the program's own. */
export function followAgain(
  execution: Execution,
  own: Search,
  trial: Trial,
  most?: number,
): Search {
  const { offered, guess, array, container } = own;
  if (!offered || !guess || !container || !own.board) return own;
  if ('n' in trial) {
    const [row, col] = own.board.origin;
    const part = placement(execution, offered, { row, col, size: trial.n });
    return { ...own, ...part, parents: lineageOf(part.trail, guess).parents };
  }
  if (!array) return own;
  const board = { ...own.board, walls: trial.walls };
  const { trail: raw, followedTo } = followed(execution, guess, offered.from, most);
  const trail = guess.source.kind === 'calls' ? withoutTests(raw, board) : raw;
  const { holds, parents } = lineageOf(trail, guess);
  const [, second] = trail
    .pushes()
    .filter((frame) => parents[frame] === NONE && trail.steps[frame] >= array.span[0]);
  const span = [array.span[0], trail.steps[second] ?? Infinity] as const;
  return {
    ...{ ...own, board, trail, followedTo, parents },
    array: { ...array, board, span },
    container: holds === 'frontier' ? { ...container, holds } : container,
  };
}

/** Finds the candidates once, and returns what follows any choice among them. */
export function findSearch(execution: Execution): (choice: Choice) => Search {
  const { suspects, samples } = survey(execution);
  // A run that strays outside an array and never finishes may have overwritten its own container.
  const { outcome, incidents } = execution.ending;
  const stray = outcome !== 'finished' && incidents.find(({ kind }) => kind === 'index');
  const early = stray ? findContainers(execution, suspects, stray.step) : [];
  const offers = early.length > 0 ? early : findContainers(execution, suspects);
  const containers = offers.map(({ guess }) => containerOf(guess));
  return (choice) => {
    const offered = chosen(offers, choice.container, ({ guess }) => guess.id);
    let part: Part;
    if (!offered) {
      // A board may still be being read in, so the first of the largest is taken.
      const steps = [0.6, 0.8, 0.95].map(
        (share) => samples[Math.floor(samples.length * share)] ?? 0,
      );
      const sizeOf = ({ board }: Part): number => board?.walls.length ?? 0;
      [part] = [...steps, Math.max(0, (samples.at(-1) ?? 0) - 2)]
        .map((step) => boardAlone(execution, step, choice))
        .sort((a, b) => sizeOf(b) - sizeOf(a));
    } else if (offered.guess.shape === 'grid') part = walk(execution, offered, choice);
    else part = placement(execution, offered);
    const { guess, trail } = part;
    if (!guess) return { ...part, containers, container: null, parents: new Int32Array() };
    const { holds, parents } = lineageOf(trail, guess);
    const container = { ...containerOf(guess), kind: kindOf(guess, trail), holds };
    return { ...part, offered, containers, container, parents };
  };
}
