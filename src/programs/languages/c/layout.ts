// The `bt` structure of runtime.c, in bytes from its field `step`.

/** Its first fields, which are words. */
export const Register = {
  step: 0,
  target: 1,
  site: 2,
  depth: 3,
  changed: 4,
  epoch: 5,
  loopFrom: 6,
  loopEdge: 7,
  loopDepth: 8,
  lowest: 11,
} as const;

export const WATCHED_WORDS = 1 << 16;
const MOST_NAMES = 1 << 14;
export const CALL_BYTES = 12;

const globals = 64;
const calls = globals + 4 * MOST_NAMES;
const slots = calls + CALL_BYTES * (1 << 17);
const watchedWords = slots + 4 * (1 << 20);
const watchedFunctions = watchedWords + WATCHED_WORDS;
const end = watchedFunctions + MOST_NAMES;
export const OFFSETS = { globals, calls, slots, watchedWords, watchedFunctions, end } as const;

/** The kinds that `trouble` is called with, in order. */
export const TROUBLES = ['null', 'overflow', 'memory', 'exception', 'assertion', 'check'] as const;
