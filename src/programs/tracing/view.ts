import { Mark } from '../../core/grid/marks';
import { tracedPositions } from '../../core/search/trace';
import { countUpTo } from '../../core/sorted';
import {
  MOST_SHOWN_VALUES,
  type FrameRange,
  type ShownCall,
  type ShownFrame,
  type StepFacts,
  type StepView,
} from '../model';
import { STOP, type Execution, type State } from './execution';
import { cellsOf } from './finding/grids';
import { cellOf } from './keys';
import { indexOn, type Search } from './search';
import { showLine, showVariables } from './show-value';
import { Holder, holderAfter, NONE } from './trail';
import { plainName } from './value';

const MOST_CALLS = 30;
const MOST_FRAMES = 500;

function callsIn(state: State, { sites }: Execution): ShownCall[] {
  return Array.from({ length: Math.min(state.callCount, MOST_CALLS) }, (_, fromTop) => {
    const call = state.call(state.callCount - 1 - fromTop);
    const variables = showVariables(call.variables, (name) => call.inScope(name));
    const { name, site, argumentCount } = call;
    return { ...sites[site], name: plainName(name), argumentCount, variables };
  });
}

/** `positions` count from the bottom, or the front. */
function framesIn(state: State, search: Search, held: number[], positions: number[]): ShownFrame[] {
  const { trail, guess, container } = search;
  const list = guess?.source.open()(state);
  return positions.map((index) => {
    const key = trail.keys[held[index]];
    const frame = list?.at(index);
    const shown = { pushedAt: trail.steps[held[index]], cell: cellOf(key), fields: [] };
    // A frame may be out of the container for a moment, or its call may have moved on.
    const isThere = container?.kind === 'calls' || guess?.keyOf(frame, index) === key;
    if (!frame || !isThere) return shown;
    const fields =
      frame.keys().length > 0 ? showVariables(frame) : [{ name: '', value: showLine(frame) }];
    return { ...shown, fields: fields.map(({ name, value }) => ({ name, value })) };
  });
}

function boardIn(
  state: State,
  search: Search,
  count: number,
  held: number[],
): Pick<StepView, 'marks' | 'values'> {
  const { board, array, trail, container, marked } = search;
  if (!board) return { marks: new Uint8Array(), values: new Float32Array() };
  const { origin, cols } = board;
  const rowAt = (index: number): number => origin[0] + Math.floor(index / cols);
  const colAt = (index: number): number => origin[1] + (index % cols);
  const read = array && cellsOf(state, array.grid);
  const valuesNow = (): Float32Array =>
    new Float32Array(board.walls.length).map(
      (_, at) => read?.(rowAt(at), colAt(at))?.number ?? NaN,
    );
  const values = board.walls.length <= MOST_SHOWN_VALUES ? valuesNow() : new Float32Array();

  // Another search may be on another board, whose walls are read as they are now.
  const isOwn =
    !array || count === 0 || (state.step >= array.span[0] && state.step < array.span[1]);
  const marks = isOwn
    ? board.walls.slice()
    : Uint8Array.from(valuesNow(), (value) => Number(value === array.wall));
  const isPath = container?.holds === 'path';
  const readers = marked.map(({ grid, open }) => ({ read: cellsOf(state, grid), open }));
  const isWiped = (at: number): boolean =>
    readers.length > 0 &&
    readers.every(({ read, open }) => read(rowAt(at), colAt(at))?.number === open);
  const left = new Uint8Array(marks.length);
  for (let index = count - 1; board.shape === 'grid' && index >= 0; index--) {
    left[indexOn(board, trail.keys[index])] = 1;
    if (isPath && trail.isPush(index) && search.parents[index] === NONE) break;
  }
  for (const frame of held) {
    const at = indexOn(board, trail.keys[frame]);
    left[at] = 0;
    marks[at] = isPath ? Mark.Route : Mark.Queued;
  }
  for (let at = left.indexOf(1); at >= 0; at = left.indexOf(1, at + 1)) {
    if (marks[at] !== Mark.Wall)
      marks[at] = !isPath ? Mark.Visited : isWiped(at) ? Mark.Open : Mark.Backtracked;
  }
  return { marks, values };
}

/** `holder` is the container after the `count` pushes and pops that this step has seen. */
function factsOf(
  state: State,
  execution: Execution,
  { depth, peak }: Holder,
  count: number,
): Omit<StepFacts, 'events' | 'frames' | 'depth'> {
  return {
    step: state.step,
    at: state.site === 0 ? null : execution.sites[state.site],
    calls: callsIn(state, execution),
    callCount: state.callCount,
    globals: showVariables(state.globals),
    printed: execution.ending.output.lengthAt(state.step),
    pushes: (count + depth) / 2,
    pops: (count - depth) / 2,
    peak,
  };
}

export function viewOf(
  state: State,
  execution: Execution,
  search: Search,
  { firstFrame, frameCount }: FrameRange,
): Omit<StepView, 'events'> {
  const count = countUpTo(search.trail.steps, state.step);
  const holder = holderAfter(search.trail, count);
  const held = state.step > search.followedTo ? [] : holder.held();
  const length = Math.min(frameCount, MOST_FRAMES, held.length - firstFrame);
  const positions = Array.from({ length }, (_, row) =>
    search.container?.kind === 'queue' ? firstFrame + row : held.length - 1 - firstFrame - row,
  );
  return {
    ...factsOf(state, execution, holder, count),
    ...boardIn(state, search, count, held),
    frames: framesIn(state, search, held, positions),
    depth: held.length,
  };
}

/** A step changes the running call or its caller. The others' variables would only swell a table. */
function argumentsOnly(call: ShownCall): ShownCall {
  const variables = call.variables.slice(0, call.argumentCount);
  return { ...call, variables: variables.map(({ name, value }) => ({ name, value })) };
}

/** Several steps in one replay, each with the frames that a row of a trace table shows. */
export function tableOf(
  execution: Execution,
  search: Search,
  steps: readonly number[],
): Omit<StepFacts, 'events'>[] {
  const { trail, container, followedTo } = search;
  const holder = new Holder(trail);
  const rows: Omit<StepFacts, 'events'>[] = [];
  let count = 0;
  execution.play({
    first: steps[0],
    visit(state) {
      while (trail.steps[count] <= state.step) holder.apply(count++);
      const held = state.step > followedTo ? [] : holder.held();
      const positions = tracedPositions(container?.kind ?? 'calls', held.length);
      const frames = framesIn(state, search, held, positions);
      const facts = factsOf(state, execution, holder, count);
      const calls = facts.calls.map((call, fromTop) => (fromTop < 2 ? call : argumentsOnly(call)));
      rows.push({ ...facts, calls, frames, depth: held.length });
      return steps[rows.length] ?? STOP;
    },
  });
  return rows;
}
