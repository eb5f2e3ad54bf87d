import { atStep, type Execution } from '../execution';
import { followAll, Follower } from '../follower';
import { colOf, rowOf, sidesOf } from '../keys';
import { pathName, placesIn } from '../place';
import { shareFromFront, type Trail } from '../trail';
import { behaviourOf, type Behaviour } from './behaviour';
import { fitBoards, type Fit } from './fit-board';
import { guessOf } from './guess';
import { fillsLatinSquare } from './latin-square';
import { queued } from './sources';
import { countersAmong } from './suggest';
import type { Suspect } from './survey';

/** A guess is tried on the steps around the first sample that suggested it. */
const STEPS_AROUND = 20_000;
const MOST_EVENTS = 6_000;
const MOST_WORK = 100_000;
const MOST_OFFERED = 6;
const MOST_READINGS = 3;
const MOST_QUEUES = 4;

export interface Tried extends Suspect, Behaviour {
  readonly trail: Trail;
  /** The step from which to follow it. */
  readonly from: number;
  /** Whether it never shrinks by one frame, as the rear of a queue does not. */
  readonly onlyGrows: boolean;
}

export interface Offered extends Tried {
  readonly fits: readonly Fit[];
}

/** Frames come and go one at a time. A number that merely lies in range makes them leap. */
function isErratic({ leaps, shifts, trail }: Follower): boolean {
  return leaps > 4 + shifts / 2 || trail.length > 100 + 20 * shifts;
}

function tryOut(execution: Execution, suspects: readonly Suspect[], last: number): Tried[] {
  const followers = suspects.map(
    ({ guess, step }) =>
      new Follower(guess, Math.max(0, step - STEPS_AROUND), Math.min(last, step + STEPS_AROUND)),
  );
  followAll(
    execution,
    followers,
    (each) => each.trail.length > MOST_EVENTS || each.work > MOST_WORK || isErratic(each),
  );
  const tried = followers.map((follower, index) => {
    const { guess, from, trail: raw, insertions } = follower;
    const trail = raw.tidied(guess.shape === 'grid' && guess.source.kind !== 'calls');
    const behaviour = behaviourOf(trail, guess);
    // Of equals, prefer a container that the program names, with a variable that counts it.
    const { kind, array, end } = guess.source;
    const plainness =
      (kind === 'calls' ? 0.95 : 1) *
      (array && !end ? 0.9 : 1) *
      (insertions ? 0.8 : 1) *
      // The loop that prints a stack goes over the same frames, but later.
      (end && guess.shape === 'grid'
        ? 1 - (0.1 * (trail.steps[1] ?? 0)) / execution.ending.steps
        : 1) *
      (follower.shifts === 0 || (end && isErratic(follower)) ? 0 : 1);
    return {
      ...suspects[index],
      ...behaviour,
      trail,
      from,
      onlyGrows: follower.drops === 0,
      score: behaviour.score * plainness,
    };
  });
  return tried.sort((a, b) => b.score - a.score);
}

/** The cells that a queue has held, discounted unless each is new and beside an earlier one. */
function spreadOf(trail: Trail): number {
  const keys = trail.pushes().map((frame) => trail.keys[frame]);
  const seen = new Set<number>();
  const joined = keys.filter((key) => {
    const isJoined = !seen.has(key) && sidesOf(key).some((side) => seen.has(side));
    seen.add(key);
    return isJoined;
  });
  return seen.size * (0.01 + joined.length / keys.length) ** 4;
}

/** An array that grows, or is reset, may be a queue. Its front is whichever number keeps up with it. */
function queuesIn(execution: Execution, tried: readonly Tried[]): Suspect[] {
  const cells = ({ trail }: Tried): number => new Set(trail.keys).size;
  // A stack that has been found explains the counters that grow beside it.
  const known = tried[0]?.holds === 'path' && !tried[0].onlyGrows ? cells(tried[0]) : 0;
  const likeliest = tried
    .filter(
      ({ guess, onlyGrows }) =>
        guess.source.end && (guess.shape === 'grid' || (guess.isWhole && onlyGrows)),
    )
    .filter((each) => cells(each) > Math.max(3, known))
    .map((each) => ({ ...each, score: each.guess.isWhole ? cells(each) : spreadOf(each.trail) }))
    .sort((a, b) => b.score - a.score);
  return firstOfEach(likeliest, ({ onlyGrows }) => `${onlyGrows}`, MOST_QUEUES).flatMap(
    ({ guess, step }) => {
      const { array, end, id } = guess.source;
      if (!array || !end) return [];
      const reading = { ...guess, id: guess.id.slice(id.length + 1) };
      const counters = atStep(execution, step, (state) => countersAmong(placesIn(state)));
      return counters.flatMap((counter) =>
        [0, 1].map((plus) => ({
          step,
          guess: guessOf(queued(array, { counter, plus }, end), reading),
        })),
      );
    },
  );
}

/** Such as a second stack, filled to print the path that the first has found. */
function comesAfter({ trail }: Tried, { trail: earlier }: Tried): boolean {
  const before = new Set(earlier.keys.filter((_, index) => earlier.steps[index] < trail.steps[0]));
  return trail.keys.filter((key) => before.has(key)).length > 0.8 * trail.length;
}

/** Without a board, only a long walk in two dimensions is believed. */
function walksWidely({ trail, score }: Tried): boolean {
  return score > 6 && [rowOf, colOf].every((part) => new Set(trail.keys.map(part)).size > 2);
}

/** A short path is still a path. Chance gives the other kinds more easily. */
function leastScore({ guess, holds }: Tried): number {
  return guess.shape === 'grid' && holds === 'path' ? 1 : 2.5;
}

/** The first of each group, in order. */
function firstOfEach<T>(all: readonly T[], groupOf: (each: T) => string, most: number = 1): T[] {
  const counts = new Map<string, number>();
  return all.filter((each) => {
    const count = counts.get(groupOf(each)) ?? 0;
    counts.set(groupOf(each), count + 1);
    return count < most;
  });
}

const variableOf = ({ guess }: Tried): string => `${guess.source.name} ${guess.shape}`;
const readingOf = (tried: Tried): string =>
  `${variableOf(tried)} ${tried.holds} ${tried.guess.id.slice(tried.guess.source.id.length)}`;

/** The variables that behave like a search's container up to step `last`, the best first. */
export function findContainers(
  execution: Execution,
  suspects: readonly Suspect[],
  last: number = Infinity,
): Offered[] {
  const first = tryOut(execution, suspects, last);
  const queues = tryOut(execution, queuesIn(execution, first), last);
  // A list that shrinks by itself needs no counter to mark its top.
  const shrinking = new Set(
    first.flatMap(({ guess, onlyGrows }) => (onlyGrows ? [] : guess.source.id)),
  );
  const all = [
    ...first.filter(({ guess: { source } }) => !source.array || !shrinking.has(source.array.id)),
    ...queues.filter(({ trail }) => shareFromFront(trail) > 0.9),
  ];
  const ranked = all.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const best = firstOfEach(ranked, variableOf).slice(0, MOST_OFFERED);
  // A column and a direction can pass for a cell. Only the board tells which fields are meant.
  const rivals = firstOfEach(firstOfEach(ranked, readingOf), variableOf, MOST_READINGS).filter(
    (tried) =>
      best.some((lead) => variableOf(lead) === variableOf(tried) && tried.score > lead.score / 2),
  );
  const offered = rivals.flatMap((tried): Offered[] => {
    const own = tried.guess.source.name;
    // The directions in the frames of a walk can pass for columns.
    const isWalked = ({ guess, holds, score }: Tried): boolean =>
      guess.source.name === own &&
      guess.shape === 'grid' &&
      holds === 'path' &&
      score > tried.score / 2;
    if (tried.guess.shape === 'columns') return best.some(isWalked) ? [] : [{ ...tried, fits: [] }];
    const fits = fitBoards(execution, tried.trail, tried).filter(
      ({ grid }) => pathName(grid.place.path) !== own,
    );
    const fit = fits[0]?.score ?? 0;
    if (fit < 0.04 && !walksWidely(tried)) return [];
    const isCopy = best.some(
      (other) =>
        other.guess.shape === 'grid' && other.score > tried.score / 3 && comesAfter(tried, other),
    );
    const explained = Math.min(0.3 + 2 * fit, 0.85 + fit / 2);
    return [{ ...tried, fits, score: tried.score * explained * (isCopy ? 0.4 : 1) }];
  });
  offered.sort((a, b) => b.score - a.score);
  if (offered.length > 0 && fillsLatinSquare(execution, offered[0].trail)) return [];
  return firstOfEach(offered, variableOf).filter(
    (each) => each.score > Math.max(leastScore(each), offered[0].score / 20),
  );
}
