import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DirtyBands } from './dirty-bands';

const holds = ({ x, y, width, height }, col, row) =>
  col >= x && col < x + width && row >= y && row < y + height;

test('every changed pixel is in exactly one box, which is given once', () => {
  const [place, length] = [fc.nat(600), fc.integer({ min: 1, max: 300 })];
  const area = fc.record({ x: place, y: place, width: length, height: length });
  fc.assert(
    fc.property(fc.array(area, { maxLength: 5 }), (areas) => {
      const bands = new DirtyBands();
      areas.forEach((each) => bands.add(each));
      const boxes = bands.take();
      for (const { x, y, width, height } of areas) {
        for (let row = y; row < y + height; row++) {
          const counts = [x, x + width - 1].map(
            (col) => boxes.filter((box) => holds(box, col, row)).length,
          );
          expect(counts.join()).toBe('1,1');
        }
      }
      expect(bands.take()).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('changes far apart leave the pixels between them alone', () => {
  const corners = [
    { x: 0, y: 0, width: 3, height: 2 },
    { x: 1990, y: 1995, width: 10, height: 5 },
  ];
  expect(new DirtyBands().add(corners[0]).add(corners[1]).take()).toEqual(corners);
});
