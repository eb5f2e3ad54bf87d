import type { Checkpoint } from './workspace';

export interface CheckpointLimits {
  /** Bytes that checkpoints may take, on top of what one of them needs. */
  readonly budget: number;
  /** Bytes that they may take for each step. Past a few, copying costs more than replaying. */
  readonly bytesPerStep?: number;
  readonly firstInterval: number;
}

export const DEFAULT_LIMITS: CheckpointLimits = {
  budget: 4 << 20,
  bytesPerStep: 4,
  firstInterval: 1024,
};

const FEWEST = 4;
// What the engine spends on the registers, on a typed array's header, and on a pointer.
const REGISTER_BYTES = 400;
const PAGE_HEADER_BYTES = 200;
const POINTER_BYTES = 8;

/** The bytes that a checkpoint holds and the one before it does not. */
function bytesAdded(checkpoint: Checkpoint, previous: Checkpoint): number {
  let bytes = REGISTER_BYTES;
  checkpoint.memory.forEach((pages, array) => {
    const before = previous.memory[array];
    if (pages === before) return;
    bytes += pages.length * POINTER_BYTES;
    pages.forEach((page, index) => {
      if (page !== before[index]) bytes += page.byteLength + PAGE_HEADER_BYTES;
    });
  });
  return bytes;
}

/** Evenly spaced checkpoints. When they outgrow their limits, every other one goes. */
export class Checkpoints {
  interval: number;
  /** An estimate of the memory held. */
  bytes = 0;
  private list: Checkpoint[];
  private readonly budget: number;
  private readonly bytesPerStep: number;

  constructor(
    first: Checkpoint,
    { budget, bytesPerStep = Infinity, firstInterval }: CheckpointLimits,
  ) {
    this.bytesPerStep = bytesPerStep;
    this.list = [first];
    this.interval = firstInterval;
    this.budget = first.memory.flat().reduce((sum, page) => sum + page.byteLength, budget);
  }

  /** The step at which the next checkpoint is due. */
  get due(): number {
    return this.list.length * this.interval;
  }

  add(checkpoint: Checkpoint): void {
    this.bytes += bytesAdded(checkpoint, this.list[this.list.length - 1]);
    this.list.push(checkpoint);
    const isOverBudget = this.bytes > this.budget && this.list.length > FEWEST;
    if (isOverBudget || this.bytes > this.bytesPerStep * checkpoint.registers.step) this.thin();
  }

  atOrBefore(step: number): Checkpoint {
    return this.list[Math.min(Math.floor(step / this.interval), this.list.length - 1)];
  }

  private thin(): void {
    const kept = this.list.filter((_, index) => index % 2 === 0);
    this.bytes = kept.slice(1).reduce((sum, each, index) => sum + bytesAdded(each, kept[index]), 0);
    this.list = kept;
    this.interval *= 2;
  }
}
