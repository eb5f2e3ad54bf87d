import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { solve } from '../../../core/testing/runs';
import { emptyBoard } from '../board';
import { bitCount, transpose } from './bits';
import { countShare } from './count-share';
import { countSolutions, usefulThreads } from './count-solutions';
import { Geometry } from './geometry';
import { Halves } from './halves';
import { countPairs } from './join';
import { Key } from './key';
import { countPlacements } from './placements';
import { lineSetsBySize, planShares } from './plan';
import { append, dropFrom, isPoolFull } from './pool';
import { Corner } from './quarters';
import { describeTimeLeft } from './time-left';

// OEIS A000170.
const PUBLISHED = [
  1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
];

const here = async (job) => countShare(job);

describe('the count', () => {
  test.each(PUBLISHED.map((total, index) => [index + 1, total]))(
    'of N = %i is the published %i',
    async (n, total) => expect((await countSolutions(n, [here])).solutions).toBe(total),
  );

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11])('of N = %i agrees with stepping', async (n) => {
    const stepped = solve({ puzzle: emptyBoard(n), algorithm: 'stack' });
    expect((await countSolutions(n, [here, here])).solutions).toBe(stepped.solutions);
  });

  test('is the same when the pool fills up on the way', async () => {
    const filling = (job) => {
      while (job.share % 32 === 5 && !isPoolFull()) append(1n);
      return here(job);
    };
    expect((await countSolutions(13, [filling])).solutions).toBe(PUBLISHED[12]);
    expect(isPoolFull()).toBe(false);
  });

  test.each([0, -1, 2.5, NaN, 23, 32])('refuses N = %d', async (n) => {
    await expect(countSolutions(n, [here])).rejects.toThrow('N from 1 to 22');
  });

  test('of placements is the textbook figure', () => {
    expect([4, 8, 10].map(countPlacements)).toEqual([16, 2056, 35538]);
  });
});

// Whole counts of these sizes take too long for a test, so their parts are checked.
describe.each([18, 19, 20, 21, 22])('N = %i', (n) => {
  const side = n >> 1;
  const allLines = (1 << side) - 1;

  test('has shares that stand for each choice of columns once', () => {
    const seen = new Uint8Array(1 << (2 * side));
    for (const { left, rights } of planShares(n).filter(({ middle }) => middle !== 'apart')) {
      for (const right of rights) {
        const pair = [(left << side) | right, (right << side) | left];
        const images = [...pair, ...pair.map((columns) => columns ^ (seen.length - 1))];
        for (const columns of new Set(images)) seen[columns]++;
      }
    }
    expect(seen.every((times, columns) => times === Number(bitCount(columns) === side))).toBe(true);
  });

  /** Plain backtracking over the squares of the chosen quarters. */
  function backtrack(mayUse) {
    const options = Array.from({ length: n }, (_, row) =>
      [...Array(n).keys()].reduce((mask, col) => mask | (Number(mayUse(row, col)) << col), 0),
    );
    function from(row, columns, left, right) {
      if (row === n) return 1;
      let total = 0;
      for (let free = options[row] & ~(columns | left | right); free; free &= free - 1) {
        const bit = free & -free;
        total += from(row + 1, columns | bit, (left | bit) << 1, (right | bit) >> 1);
      }
      return total;
    }
    return from(0, 0, 0, 0);
  }

  test('joins quarters as backtracking does', () => {
    const geometry = new Geometry(n);
    const sets = lineSetsBySize(side);
    const [few, many] = [sets[side >> 1], sets[side - (side >> 1)]];
    const quarter = (half, wing, ...rest) => new Corner(geometry, half, wing).list(...rest);
    const some = (items) => fc.shuffledSubarray(items, { minLength: 6, maxLength: 6 });
    const has = (lines, line) => ((lines >> Math.min(line, n - 1 - line)) & 1) === 1;
    const isMiddle = (line) => 2 * line + 1 === n;
    let found = 0;
    const choices = [fc.constantFrom(...few), fc.constantFrom(...many), some(few), some(many)];
    const property = fc.property(...choices, (left, right, topRows, bottomRows) => {
      const key = new Key(geometry);
      key.choose(left, right);
      const [top, bottom] = ['top', 'bottom'].map((half) => new Halves(geometry, key, half));
      dropFrom();
      const topLeft = quarter('top', 'left', left, n % 2 ? 'centre' : 'none');
      const bottomLeft = quarter('bottom', 'left', allLines ^ left);
      top.list(topLeft, quarter('top', 'right', right), topRows, Infinity);
      bottom.list(bottomLeft, quarter('bottom', 'right', allLines ^ right), bottomRows, Infinity);
      let expected = 0;
      for (const [upper, lower] of topRows.flatMap((a) => bottomRows.map((b) => [a, b]))) {
        expected += backtrack((row, col) => {
          if (isMiddle(row) || isMiddle(col)) return row === col;
          const [isTop, isLeft] = [row < side, col < side];
          return (
            has(isLeft ? left : right, col) === isTop && has(isTop ? upper : lower, row) === isLeft
          );
        });
      }
      expect(countPairs(geometry, top, bottom)).toBe(2 * expected);
      found += expected;
    });
    fc.assert(property, { numRuns: 6 });
    expect(found).toBeGreaterThan(0);
  });
});

describe('sharing out', () => {
  const shares = planShares(12).length;

  test('gives each share to one worker, and adds exactly past 2³²', async () => {
    const given = [];
    const worker = (name) => async (job) => {
      given.push({ name, ...job });
      return { solutions: 2 ** 32 + 1, halves: 1 };
    };
    const tally = await countSolutions(12, [worker('a'), worker('b')]);
    expect(given.map(({ share }) => share).sort((a, b) => a - b)).toEqual([
      ...Array(shares).keys(),
    ]);
    expect(new Set(given.map(({ name }) => name)).size).toBe(2);
    expect(BigInt(tally.solutions)).toBe(BigInt(shares) * (2n ** 32n + 1n));
  });

  test('reports progress, and the time left once it can tell', async () => {
    const reports = [];
    let reads = 0;
    // Each job takes one second on this clock.
    const options = { now: () => 1000 * reads++, onProgress: (each) => reports.push(each) };
    await countSolutions(12, [here], options);
    expect(reports[0]).toEqual({ fraction: 1 / shares, secondsLeft: null });
    expect(reports[shares / 2 - 1]).toEqual({ fraction: 0.5, secondsLeft: shares / 2 });
    expect(reports.at(-1)).toEqual({ fraction: 1, secondsLeft: 0 });
  });

  test('hands out nothing after a cancel', async () => {
    const control = new AbortController();
    let jobs = 0;
    const worker = (job) => (++jobs === 5 && control.abort(), here(job));
    await expect(countSolutions(12, [worker], control)).rejects.toThrow('aborted');
    expect(jobs).toBe(5);
  });

  test('gives no total when a job fails', async () => {
    const worker = (job) => (job.share === 3 ? Promise.reject(new Error('lost')) : here(job));
    await expect(countSolutions(12, [worker])).rejects.toThrow('lost');
  });

  test('uses every core for a large board, and one for a small one', () => {
    expect([8, 17, 22].map((n) => usefulThreads(n, 12))).toEqual([1, 12, 12]);
  });
});

test('transposing moves bit c of word r to bit r of word c, in each lane', () => {
  const index = fc.nat(31);
  const words = fc.int32Array({ minLength: 64, maxLength: 64 });
  const property = fc.property(words, index, index, fc.nat(1), (before, r, c, lane) => {
    const after = before.slice();
    transpose(after);
    expect((after[2 * c + lane] >>> r) & 1).toBe((before[2 * r + lane] >>> c) & 1);
  });
  fc.assert(property);
});

test.each([
  [0.2, 'about 1 second left', '约剩 1 秒'],
  [600, 'about 10 minutes left', '约剩 10 分钟'],
  [9000, 'about 2.5 hours left', '约剩 2.5 小时'],
])('%d seconds are described in a fitting unit', (seconds, en, zh) => {
  expect(describeTimeLeft(seconds)).toEqual({ en, 'zh-CN': zh });
});
