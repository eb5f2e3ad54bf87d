import type { Span } from '../../../core/answers/report';
import { countOf } from '../../../core/answers/sift';
import { linesOf, runsOf, spanOf, type Token } from '../../../core/answers/tokens';
import { cuttersFor } from '../../../core/grid/answers/drawn-rows';
import { readAs } from '../../../core/grid/answers/wording';
import type { Maze } from '../maze';
import { DrawingReader } from './drawing';
import { Laying } from './laying';
import { WAYS } from './text';
import type { Rules, Walk } from './walk';

/** Room on each side of the passages for a label, the maze's border and one that a program adds. */
const MARGIN = 3;
const MOST_WALL_SYMBOLS = 5;
/** Cells looked at for each character, which keeps a text that nearly fits everywhere linear. */
const EFFORT = 12;
const LEAST_EFFORT = 300_000;

/** The box around a maze's passages. A drawing may leave out the walls beyond it. */
interface View {
  readonly rows: number;
  readonly cols: number;
  readonly isTransposed: boolean;
  /** The maze's whole width, and how much of it is to the left of the box. */
  readonly width: number;
  readonly inset: number;
  readonly hasBorder: boolean;
  /** In the order in which a drawing has them. */
  readonly sites: Int32Array;
}

export interface Drawings {
  readonly walks: Walk[];
  /** Where the text shows this maze with no path on it. */
  readonly echoes: Span[];
}

/** Those that so many lines can hold. */
function viewsOf({ walls, rows: height, cols: width }: Maze, lineCount: number): View[] {
  const [top, bottom] = [walls.indexOf(0), walls.lastIndexOf(0)].map((at) =>
    Math.floor(at / width),
  );
  let [left, right] = [width, 0];
  for (let row = top; row <= bottom; row++) {
    const line = walls.subarray(row * width, (row + 1) * width);
    if (!line.includes(0)) continue;
    [left, right] = [Math.min(left, line.indexOf(0)), Math.max(right, line.lastIndexOf(0))];
  }
  const [rows, cols] = [bottom - top + 1, right - left + 1];
  const hasBorder = top > 0 && left > 0 && bottom < height - 1 && right < width - 1;
  const views = [
    { rows, cols, isTransposed: false, width, inset: left, hasBorder },
    { rows: cols, cols: rows, isTransposed: true, width: height, inset: top, hasBorder },
  ];
  return views
    .filter((view) => view.rows <= lineCount)
    .map((view) => {
      const [down, across] = view.isTransposed ? [1, width] : [width, 1];
      const siteOf = (_: number, at: number): number =>
        top * width + left + Math.floor(at / view.cols) * down + (at % view.cols) * across;
      return { ...view, sites: new Int32Array(rows * cols).map(siteOf) };
    });
}

/** Blank lines, rules between the rows and lists of cells are no part of a drawing. */
function mayBeRow(line: string): boolean {
  const isRule = /^[\s+─┼├┤]*$|^[\s+]*---[\s+-]*$/.test(line);
  return !isRule && 2 * line.replace(/\(\d+, ?\d+(?:,\w\w?)?\)/g, '').length > line.length;
}

/** Lays the maze over the text in every way that its lines can be cut, and keeps the best. */
export function drawnPaths(text: string, rules: Rules): Drawings {
  const lines = linesOf(text).filter((line) => mayBeRow(line.text.slice(0, 200)));
  const views = viewsOf(rules.maze, lines.length);
  if (views.length === 0) return { walks: [], echoes: [] };
  const laying = new Laying(rules.maze);
  const echoes: Span[] = [];
  let best: { walks: Walk[]; fit: number } = { walks: [], fit: 0 };
  let effort = LEAST_EFFORT + EFFORT * text.length;

  function scan(rows: string[][], view: View, left: number, leastCells: number): Walk[] {
    const reader = new DrawingReader(rules, view.sites);
    const fits = ({ length }: string[]): boolean =>
      length >= leastCells && length <= left + view.cols + MARGIN;

    /** Whether a drawing can start on this row. */
    function layAt(top: number): boolean {
      const isInBorder = left < Math.min(view.inset, MARGIN) && rows[top].length >= view.width;
      if (isInBorder || !fits(rows[top])) return false;
      laying.begin();
      for (let row = 0; row < view.rows; row++) {
        const cells = rows[top + row];
        if (!fits(cells) || laying.onWalls.size > MOST_WALL_SYMBOLS) return false;
        for (let col = 0; col < view.cols; col++, effort--) {
          if (!laying.put(view.sites[row * view.cols + col], cells[left + col] ?? '')) return false;
        }
      }
      return true;
    }

    function around(top: number): string[] {
      const sides = rows
        .slice(top, top + view.rows)
        .flatMap((cells) => [cells[left - 1] ?? '', cells[left + view.cols] ?? '']);
      const { length } = rows[top];
      const hasBorder = left > 0 && length > left + view.cols;
      const ends = hasBorder ? [rows[top - 1], rows[top + view.rows]] : [];
      return sides.concat(
        ...ends.map((cells) =>
          cells?.length === length ? cells.slice(left, left + view.cols) : [],
        ),
      );
    }

    const walks: Walk[] = [];
    let echoEnd = -1;
    for (let top = 0, next = 1; top + view.rows <= rows.length && effort > 0; top = next++) {
      const drawing = layAt(top) && reader.read(laying, around(top));
      if (!drawing) continue;
      // A better reading may overlap this one, but trying every row of a large one costs too much.
      const isSure = drawing !== 'plain' && drawing.status === 'legal';
      if (isSure || view.rows * view.sites.length > effort) next = top + view.rows;
      const rim = Number(view.hasBorder && rows[top].length >= view.width);
      const span = spanOf(lines.slice(Math.max(top - rim, 0), top + view.rows + rim));
      if (drawing === 'plain') {
        echoes.push(span);
        echoEnd = span.end;
        continue;
      }
      const overlaps = (walks.at(-1)?.span.end ?? -1) > lines[top].start;
      const rival = overlaps ? walks.at(-1) : undefined;
      const isWorse =
        rival && (rival.status !== 'doubtful' || rival.cells.length > drawing.cells.length);
      if ((isWorse || echoEnd > lines[top].start) && drawing.status === 'doubtful') continue;
      if (overlaps) walks.pop();
      const reading = readAs(drawing.way, view.isTransposed && WAYS.transposed);
      walks.push({ ...drawing, span, reading, style: 'drawing', isSwapped: view.isTransposed });
    }
    return walks;
  }

  for (const { cut, isAligned } of cuttersFor(text)) {
    const rows = lines.map((line) => cut(line.text));
    for (const view of views) {
      for (let left = 0; left <= MARGIN; left++) {
        const walks = scan(rows, view, left, isAligned ? 1 : left + view.cols);
        const fit = 4 * countOf(walks, 'legal') + (countOf(walks, 'illegal') ? 2 : +!!walks.length);
        if (fit > best.fit) best = { walks, fit };
      }
    }
    if (best.fit >= 4 || effort <= 0) break;
  }
  return { walks: best.walks, echoes };
}

/** Whether the text has a grid of a few symbols that is none of the `known` stretches. */
export function showsOtherGrid(text: string, known: readonly Span[]): boolean {
  const covered = new Uint8Array(text.length + 1);
  let reach = 0;
  for (const { start, end } of known.toSorted((a, b) => a.start - b.start)) {
    covered.fill(1, Math.max(start, reach), end);
    reach = Math.max(reach, end);
  }
  const isRow = ({ text: line }: Token): boolean => {
    const symbols = line.replace(/[\s,[\]{}]/g, '');
    return (
      symbols.length >= 2 && line.length >= 4 && new Set(symbols).size <= 5 && !/[():]/.test(line)
    );
  };
  const lines = linesOf(text);
  const isRows = lines.map(isRow);
  return runsOf(lines, (at) => !isRows[at] || !isRows[at - 1]).some(
    (block) =>
      block.length >= 4 &&
      block.every(({ start, end }) => !covered.subarray(start, end).includes(1)),
  );
}
