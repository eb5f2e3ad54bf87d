import type { Cell } from '../core/cell';
import { countUpTo } from '../core/sorted';
import { diagnose } from './diagnosis/diagnose';
import type {
  BuildMessage,
  CellChange,
  ContainerEvent,
  FrameRange,
  RunSummary,
  StepFacts,
  StepView,
  Stops,
} from './model';
import { atStep, STOP, type Execution } from './tracing/execution';
import { cellsOf } from './tracing/finding/grids';
import { cellOf, CELLS, keyOf } from './tracing/keys';
import type { Search } from './tracing/search';
import { showLine } from './tracing/show-value';
import { findLine } from './tracing/stops';
import { tableOf, viewOf } from './tracing/view';

const MOST_BUCKETS = 1024;
const MOST_CHANGES = 1000;
/** Going back, the steps just before are read first, since a breakpoint is usually near. */
const NEAR_STEPS = 100_000;

/** A finished run with its search, which answers questions about any of its steps. */
export class ProgramRun {
  readonly summary: RunSummary;
  /** The frames held after each event. */
  private readonly depths: Int32Array;

  constructor(
    readonly execution: Execution,
    readonly search: Search,
    messages: readonly BuildMessage[] = [],
  ) {
    const { outcome, steps, limit, cycle, output, errorOutput } = execution.ending;
    const { board, container, boards, containers, trail, followedTo } = search;
    let depth = 0;
    this.depths = Int32Array.from(
      trail.frames,
      (_, index) => (depth += trail.isPush(index) ? 1 : -1),
    );
    this.summary = {
      ...{ outcome, steps, limit, cycle, board, container, boards, containers, followedTo },
      faults: diagnose(execution, search, messages),
      output: output.text,
      errorOutput: errorOutput.text,
      eventCount: trail.length,
      plot: this.plot(),
    };
  }

  private plot(): RunSummary['plot'] {
    const { steps } = this.execution.ending;
    const { trail } = this.search;
    const width = 2 ** Math.max(0, Math.ceil(Math.log2(steps / MOST_BUCKETS)));
    const [low, high]: number[][] = [[], []];
    for (let end = width, index = 0; end - width < steps; end += width) {
      let [least, most] = [this.depths[index - 1] ?? 0, this.depths[index - 1] ?? 0];
      for (; trail.steps[index] <= end; index++) {
        least = Math.min(least, this.depths[index]);
        most = Math.max(most, this.depths[index]);
      }
      low.push(least);
      high.push(most);
    }
    return { width, low, high };
  }

  private event(index: number): ContainerEvent {
    const { trail, parents } = this.search;
    const frame = trail.frames[index];
    return {
      step: trail.steps[index],
      action: frame === index ? 'push' : 'pop',
      cell: cellOf(trail.keys[index]),
      depth: this.depths[index],
      node: trail.steps[frame],
      parent: trail.steps[parents[frame]] ?? 0,
    };
  }

  events(from: number, to: number, most: number): ContainerEvent[] {
    const { steps } = this.search.trail;
    const first = countUpTo(steps, from - 1);
    const length = Math.min(most, countUpTo(steps, to) - first);
    return Array.from({ length }, (_, index) => this.event(first + index));
  }

  view(wanted: number, range: FrameRange): StepView {
    const { execution, search } = this;
    const step = Math.max(0, Math.floor(wanted) || 0);
    const view = atStep(execution, step, (state) => viewOf(state, execution, search, range));
    return { ...view, events: this.events(view.step, view.step, MOST_CHANGES) };
  }

  table(steps: readonly number[]): StepFacts[] {
    return tableOf(this.execution, this.search, steps).map((row) => ({
      ...row,
      events: this.events(row.step, row.step, MOST_CHANGES),
    }));
  }

  find(from: number, direction: 'next' | 'previous', stops: Stops): number | null {
    const { execution } = this;
    const { trail } = this.search;
    const { actions = [], cells = [], depths = [] } = stops;
    const keys = cells.map((cell) => keyOf(...cell));
    const stopsAt = (index: number): boolean =>
      actions.includes(trail.isPush(index) ? 'push' : 'pop') ||
      keys.includes(trail.keys[index] % CELLS) ||
      depths.includes(this.depths[index]);
    const way = direction === 'next' ? 1 : -1;
    let index = way > 0 ? countUpTo(trail.steps, from) : countUpTo(trail.steps, from - 1) - 1;
    while (index >= 0 && index < trail.length && !stopsAt(index)) index += way;
    const event = trail.steps[index] ?? null;
    if (way > 0) {
      return (
        findLine(execution, stops, [from + 1, event ?? execution.ending.steps], 'first') ?? event
      );
    }
    const near = Math.max(event ?? 1, from - NEAR_STEPS);
    return (
      findLine(execution, stops, [near, from - 1], 'last') ??
      findLine(execution, stops, [event ?? 1, near - 1], 'last') ??
      event
    );
  }

  history(cell: Cell): CellChange[] {
    const { trail, array } = this.search;
    const changes: CellChange[] = [];
    const key = keyOf(...cell);
    for (let index = 0; index < trail.length && changes.length < MOST_CHANGES; index++) {
      if (trail.keys[index] % CELLS !== key) continue;
      changes.push({ step: trail.steps[index], action: trail.isPush(index) ? 'push' : 'pop' });
    }
    const writes: CellChange[] = [];
    if (array) {
      this.execution.play({
        first: 1,
        onChange: true,
        visit(state) {
          const held = cellsOf(state, array.grid)(...cell);
          const value = held && showLine(held);
          if (value && value !== writes.at(-1)?.value)
            writes.push({ step: state.step, action: 'write', value });
          return writes.length < MOST_CHANGES ? Infinity : STOP;
        },
      });
    }
    return [...writes, ...changes].sort((a, b) => a.step - b.step).slice(0, MOST_CHANGES);
  }
}
