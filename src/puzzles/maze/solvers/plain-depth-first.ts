import { Mark, packMark } from '../../../core/grid/marks';
import { COL_STEP, ROW_STEP } from '../directions';
import { barsSqueeze } from '../maze';
import { DepthFirstMaze } from './depth-first';
import {
  colOf,
  packFrame,
  rowOf,
  triedOf,
  withLastTriedFollowed,
  withOneMoreTried,
} from './maze-machine';

/** Steps are counted from the start of a stretch, so that they stay small integers. */
const LONGEST_STRETCH = 1 << 29;

/** The search with none of its rules replaced, which can therefore run without reporting. */
export class PlainDepthFirst extends DepthFirstMaze {
  override run(): void {
    const { state, space } = this;
    while (state.step < space.pauseAt) {
      // A test and its push go together, and a reported step must follow.
      const room = Math.min(space.pauseAt - state.step - 2, LONGEST_STRETCH) | 0;
      if (state.next === 'test' && room > 0) this.walk(room);
      this.step();
    }
  }

  /** Makes about `room` steps. It stops short of the goal, and of popping the start. */
  private walk(room: number): void {
    const { state, space, maze, order, rows, cols, goalFrame } = this;
    const { visits } = space;
    const { poppedCell } = this.rules;
    const [frames, marks] = [this.frames.data, space.marks.data];
    const firstStep = state.step;
    let top = state.tail - 1;
    let frame = frames[top];
    let { pending } = state;
    let [lowest, highest] = [top, top];
    let [steps, pushes, pops] = [0, 0, 0];
    while (steps < room) {
      const row = rowOf(frame);
      const col = colOf(frame);
      if (triedOf(frame) === order.length) {
        if (top === 0) break;
        space.setMark(row * cols + col, poppedCell);
        frames[top] = frame;
        frame = frames[--top];
        if (top < lowest) lowest = top;
        steps++;
        pops++;
        continue;
      }
      const direction = order[triedOf(frame)];
      const nextRow = row + ROW_STEP[direction];
      const nextCol = col + COL_STEP[direction];
      const site = nextRow * cols + nextCol;
      const isInside = nextRow >= 0 && nextRow < rows && nextCol >= 0 && nextCol < cols;
      const isFree =
        isInside && marks[site] === Mark.Open && !barsSqueeze(maze, row, col, nextRow, nextCol);
      const next = packFrame(nextRow, nextCol);
      if (isFree && next === goalFrame) break;
      pending = next;
      frame = withOneMoreTried(frame);
      steps++;
      if (!isFree) continue;
      frames[top] = withLastTriedFollowed(frame);
      frame = next;
      if (++top > highest) highest = top;
      space.stamp(top, firstStep + ++steps);
      space.setMark(site, packMark(Mark.Route, direction));
      visits.add(site);
      pushes++;
    }
    frames[top] = frame;
    this.frames.touchRange(lowest, highest + 1);
    state.pending = pending;
    const tests = steps - pushes - pops;
    space.skipTests(tests, tests - pushes);
    space.skipChanges({ pushes, pops, low: lowest + 1, high: highest + 1 });
    state.tail = top + 1;
  }
}
