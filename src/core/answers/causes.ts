import type { Bilingual } from '../language';
import type { RunSpec } from '../puzzle';
import { replay } from './replay';
import type { Cause, LogEntry } from './report';
import { solutionsOf, type Solutions } from './runs';

const VARIANT_BUDGET = 500_000;

/** Names the first of some other searches that gives what a program printed. */
export class Causes {
  private readonly runs = new Map<Cause, Solutions>();

  constructor(private readonly variants: readonly Cause[]) {}

  ofLog(entries: readonly LogEntry[]): Cause | null {
    return this.variants.find(({ spec }) => !replay(spec, entries).difference) ?? null;
  }

  ofFirst(key: string): Cause | null {
    return this.find(({ found }) => found.keys().next().value === key);
  }

  ofAll(keys: ReadonlySet<string>): Cause | null {
    return this.find(
      ({ found, isComplete }) =>
        isComplete && found.size === keys.size && [...keys].every((key) => found.has(key)),
    );
  }

  private find(fits: (solutions: Solutions) => boolean): Cause | null {
    for (const variant of this.variants) {
      const solutions = this.runs.get(variant) ?? solutionsOf(variant.spec, VARIANT_BUDGET);
      this.runs.set(variant, solutions);
      if (fits(solutions)) return variant;
    }
    return null;
  }
}

/** The variants that differ only in their algorithm, given what to say of each by its id. */
export function otherAlgorithms(texts: Record<string, Bilingual>): (spec: RunSpec) => Cause[] {
  return (spec) =>
    Object.entries(texts)
      .filter(([algorithm]) => algorithm !== spec.algorithm)
      .map(([algorithm, text]) => ({ spec: { ...spec, algorithm }, text }));
}
