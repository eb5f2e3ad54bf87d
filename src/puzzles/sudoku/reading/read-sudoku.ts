import { tidyText } from '../../../core/answers/tidy-text';
import type { Bilingual } from '../../../core/language';
import { lineAt } from '../../../core/puzzle-file/file-text';
import { UserError } from '../../../core/user-error';
import { SIDES, type Side, type Sudoku } from '../grid';
import { REFUSALS } from './refusals';
import { BARS, cellOf, GAP, isCounting, rowsIn, STRANGER, withoutGaps, type Row } from './rows';

const MAX_TEXT_LENGTH = 20_000;

type Table = readonly (readonly number[])[];

/** A judge's example goes on with its answer. */
const ANSWER = /(?<=\][^[]*)^\s*(?:Output|输出)[^]*/m;
const COMMENT = /^# .*/gm;

const hasCells = (cells: readonly number[]): boolean => cells.some((cell) => cell !== GAP);

function refuse(why: Bilingual): never {
  throw new UserError(why);
}

/** The places of a grid's n rows or columns. Those that hold nothing count only where they must. */
function fit(isFilled: readonly boolean[], n: Side): number[] | null {
  const all = [...isFilled.keys()];
  const filled = all.filter((at) => isFilled[at]);
  if (all.length === n) return all;
  if (filled.length === n) return filled;
  const [first, last] = [filled[0], filled[filled.length - 1]];
  const starts = all.filter((at) => at <= first && last < at + n && at + n <= all.length);
  return starts.length === 1 ? all.slice(starts[0], starts[0] + n) : null;
}

function withoutLabels(table: Table): Table {
  const [head = [], ...body] = table.filter(hasCells);
  const isLabelled =
    SIDES.some((n) => n === body.length && isCounting(withoutGaps(head).slice(-n))) &&
    isCounting(body.map(([label]) => label)) &&
    body.every((row) => row.length > body.length);
  return isLabelled ? body.map((row) => row.slice(1)) : table;
}

function sudokuIn(table: Table): Sudoku | null {
  const width = Math.max(0, ...table.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, col) => table.map((row) => row[col] ?? GAP));
  for (const n of SIDES.toReversed()) {
    const [rows, cols] = [table, columns].map((lines) => fit(lines.map(hasCells), n));
    const isOneLine = table.length === 1 && width === n * n;
    const cells = isOneLine
      ? table[0]
      : cols && rows?.flatMap((r) => cols.map((c) => columns[c][r]));
    if (!cells) continue;
    const highest = Math.max(...cells);
    if (highest > n) refuse(REFUSALS.tooHigh(highest));
    return { kind: 'sudoku', n, givens: cells.map((cell) => Math.max(cell, 0)) };
  }
  return null;
}

function commonest(numbers: readonly number[]): number {
  const often = (number: number): number => numbers.filter((each) => each === number).length;
  return [...new Set(numbers)].sort((a, b) => often(b) - often(a) || b - a)[0] ?? 0;
}

/** Leaves out titles, sizes and rules of dashes, and refuses a row that has a stray symbol in it. */
function gridRows(text: string): Row[] {
  const all = rowsIn(text);
  const pure = all.filter(({ stranger }) => !stranger);
  const isRule = ({ start, end }: Row): boolean => /^[\s|]*-[-\s|]*$/.test(text.slice(start, end));
  const solid = pure.filter((row) => hasCells(row.cells) && !isRule(row));
  const width = commonest(solid.map(({ cells }) => cells.length).filter((length) => length > 2));
  for (const { cells, stranger, start } of all) {
    const [good, bad] = [cells.filter((cell) => cell >= 0), cells.filter((c) => c === STRANGER)];
    const isRow = width ? cells.length === width : cells.length > 3;
    if (stranger && isRow && good.length >= 3 * bad.length)
      refuse(REFUSALS.stranger(lineAt(text, start), stranger.slice(0, 20)));
  }
  const wide = solid.filter(({ cells }) => 2 * cells.length > width);
  const [from, to] = [wide.at(0)?.start ?? 0, wide.at(-1)?.start ?? Infinity];
  const dashIsBlank = solid.some(({ start, end }) => text.slice(start, end).includes('-'));
  return pure.flatMap((row) => {
    if (solid.includes(row)) return row.start >= from && row.start <= to ? [row] : [];
    if (isRule(row) && !dashIsBlank) return [];
    const isFull = row.cells.length === width || (width === 0 && row.cells.length > 2);
    return isFull ? [{ ...row, cells: row.cells.map(() => GAP) }] : [];
  });
}

/** Where spaces are the empty cells, a digit's place on its line says which cell it is in. */
function byPosition(text: string): Table {
  const lines = text.replace(/\n$/, '').split('\n');
  return lines
    .filter((line) => !/[^\d ]/.test(line.replace(BARS, '')) && !/[─━═]/.test(line))
    .map((line) => [...line.replace(BARS, ' ')].map((symbol) => cellOf(symbol.trim())));
}

function whyNot(rows: readonly Row[], text: string): Bilingual {
  const filled = rows.filter(({ cells }) => hasCells(cells));
  if (filled.length === 0) return REFUSALS.none;
  const width = commonest(filled.map(({ cells }) => cells.length));
  // A row that was passed over as a title may be the one that is lacking.
  const spoilt = rowsIn(text).find(
    ({ cells, stranger }) => stranger && cells.length >= width && cells.some((cell) => cell > 0),
  );
  if (spoilt?.stranger && filled.length > 1 && filled.length < width)
    return REFUSALS.stranger(lineAt(text, spoilt.start), spoilt.stranger.slice(0, 20));
  const odd = filled.find(({ cells }) => cells.length !== width);
  if (odd) return REFUSALS.rowLength(lineAt(text, odd.start), odd.cells.length, width);
  if (rows.length === 1) return REFUSALS.cellCount(width);
  if (width === 81) return REFUSALS.several(filled.length);
  const isUnclear = filled.length < width && rows.length > width;
  return isUnclear ? REFUSALS.unplaced : REFUSALS.shape(filled.length, width);
}

/** Reads a Sudoku as people type, paste or save it, or throws a UserError that says why not. */
export function readSudoku(source: string): Sudoku {
  if (source.length > MAX_TEXT_LENGTH) refuse(REFUSALS.tooLong(MAX_TEXT_LENGTH));
  const text = tidyText(source)
    .text.replaceAll('。', '.')
    .replaceAll('\u3000', ' ')
    .replace(COMMENT, '#')
    .replace(ANSWER, '');
  const rows = gridRows(text);
  const table = withoutLabels(rows.map(({ cells }) => cells));
  const isEven = table.every(({ length }) => length === table[0].length);
  const isSpaced = !/[,;\t]/.test(text) && !table.flat().includes(0) && /\d/.test(text);
  // Read without its spaces, such a grid might pass for a smaller one.
  const spaced = isSpaced ? sudokuIn(byPosition(text)) : null;
  return spaced ?? (isEven ? sudokuIn(table) : null) ?? refuse(whyNot(rows, text));
}
