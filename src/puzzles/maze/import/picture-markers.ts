// Where cells are tiny, the start and the goal are drawn larger than their cells.
import type { Box, Span } from './picture-box';
import { BLUE, GREEN, LIGHT, RED } from './picture-tones';
import type { SymbolGrid } from './symbol-grid';

/** The part of its box that a ring with a dot fills, with some to spare. A path fills less. */
const LEAST_FILLED = 0.35;

const middleOf = ([from, to]: Span): number => (from + to) / 2;

/** The box around all pixels of a hue near the maze, if they make one round or square spot. */
function spotOf({ cols, cells }: SymbolGrid, hue: number, [down, across]: Box): Box | undefined {
  let [top, bottom, left, right, count] = [Infinity, 0, Infinity, 0, 0];
  for (let at = cells.indexOf(hue); at >= 0; at = cells.indexOf(hue, at + 1)) {
    const [y, x] = [Math.floor(at / cols), at % cols];
    if (y < down[0] || y >= down[1] || x < across[0] || x >= across[1]) continue;
    [top, bottom] = [Math.min(top, y), y + 1];
    [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    count++;
  }
  const [height, width] = [bottom - top, right - left];
  if (Math.abs(height - width) > height / 8 || count < LEAST_FILLED * height * width) return;
  return count > 0
    ? [
        [top, bottom],
        [left, right],
      ]
    : undefined;
}

/** Leaves each large marker in the cell at its centre alone, and counts the cells that it hid. */
export function shrinkMarkers(
  grid: SymbolGrid,
  pixels: SymbolGrid,
  bands: readonly (readonly Span[])[],
): number {
  // A marker near the edge sticks out.
  const [down, across] = bands.map((spans): Span => {
    const [from, to] = [spans[0][0], spans[spans.length - 1][1]];
    return [from - (to - from) / 30, to + (to - from) / 30];
  });
  let hidden = 0;
  for (const hue of [RED, GREEN, BLUE]) {
    if (grid.cells.indexOf(hue) === grid.cells.lastIndexOf(hue)) continue;
    const spot = spotOf(pixels, hue, [down, across]);
    if (!spot) continue;
    const [row, col] = spot.map((span, axis) =>
      bands[axis].findIndex(([, to]) => to > middleOf(span)),
    );
    if (row < 0 || col < 0) continue;
    const [rows, cols] = spot.map(([from, to], axis) =>
      bands[axis].filter((band) => middleOf(band) > from && middleOf(band) < to),
    );
    hidden += rows.length * cols.length - 1;
    grid.cells.forEach((tone, at) => (grid.cells[at] = tone === hue ? LIGHT : tone));
    grid.cells[row * grid.cols + col] = hue;
  }
  return hidden;
}
