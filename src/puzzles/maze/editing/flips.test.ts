import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flip, flipsBetween } from './flips';

test('flips turn one grid into the other, across long equal stretches and a ragged end', () => {
  const runs = fc.array(fc.tuple(fc.nat(900), fc.nat(100)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 900 }), runs, (length, painted) => {
      const before = Uint8Array.from({ length }, (_, cell) => Number(cell % 7 === 0));
      const after = before.slice();
      for (const [first, count] of painted) after.fill(1, first, first + count);
      const flips = flipsBetween(before, after);
      expect(flip(before.slice(), flips)).toEqual(after);
      expect(flips.length === 0).toBe(before.join() === after.join());
    }),
  );
});
