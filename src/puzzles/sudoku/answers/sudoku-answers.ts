import { otherAlgorithms } from '../../../core/answers/causes';
import type { AnswerReader, Candidate, Findings } from '../../../core/answers/reader';
import type { Fault } from '../../../core/answers/report';
import type { Notation } from '../../../core/cell';
import { readAs } from '../../../core/grid/answers/wording';
import { inBoth } from '../../../core/language';
import type { Site } from '../../../core/search/choice';
import { digitRows } from '../file';
import { clashesIn, filledIn, sitesWhere, type Sudoku } from '../grid';
import { clashInWords, nameCell } from '../wording';
import { printedGrids, type PrintedGrid } from './grids';
import { CAUSES, DOUBTS, FAULTS, FORMS, WORDS } from './text';

/** A grid that has lost more of the givens than this share may well be another puzzle's. */
const MOST_LOST = 0.25;

function lostGivens({ givens }: Sudoku, digits: readonly number[]): Site[] {
  return sitesWhere(givens, (given, site) => given > 0 && digits[site] !== given);
}

function faultIn(puzzle: Sudoku, digits: readonly number[], notation: Notation): Fault | null {
  const { n, givens } = puzzle;
  const firsts = {
    given: lostGivens(puzzle, digits)[0] ?? -1,
    digit: digits.findIndex((digit) => digit > n),
    empty: digits.indexOf(0),
  };
  for (const kind of ['given', 'digit', 'empty'] as const) {
    const site = firsts[kind];
    if (site < 0) continue;
    const text = inBoth((language) =>
      FAULTS[language][kind](nameCell(n, site, { language, notation }), digits[site], givens[site]),
    );
    return { kind, site, other: null, text };
  }
  const [clash] = clashesIn(n, digits);
  if (!clash) return null;
  const text = inBoth((language) => clashInWords(n, clash, { language, notation }));
  return { kind: 'clash', site: clash.site, other: clash.other, text };
}

function read(text: string, puzzle: Sudoku, notation: Notation): Findings {
  const { n, givens } = puzzle;
  const blanks = Int32Array.from(sitesWhere(givens, (given) => given === 0));
  const isLegal = (digits: readonly number[]): boolean => !faultIn(puzzle, digits, notation);
  const isEcho = ({ digits }: PrintedGrid): boolean => digits.join() === givens.join();
  const grids = printedGrids(text, n, isLegal);
  const full = grids.filter(({ digits }) => !digits.includes(0));
  const partial = grids.filter((grid) => grid.digits.includes(0) && !isEcho(grid));
  const echoesAnother =
    partial.some(({ digits }) => lostGivens(puzzle, digits).length > 0) && !grids.some(isEcho);
  const isForeign = (digits: readonly number[]): boolean =>
    lostGivens(puzzle, digits).length > (echoesAnother ? 0 : MOST_LOST * (n * n - blanks.length));

  function judge({ digits: printed, span, form }: PrintedGrid): Candidate {
    const turned = printed.map((_, site) => printed[(site % n) * n + Math.floor(site / n)]);
    const asPrinted = faultIn(puzzle, printed, notation);
    const isTurned = asPrinted?.kind === 'given' && isLegal(turned);
    const [digits, fault] = isTurned ? [turned, null] : [printed, asPrinted];
    // A program that shows its working may write a digit before it tests it.
    const isUnsure = partial.length > 1 || digits.includes(0) || isForeign(digits);
    return {
      sites: blanks,
      values: blanks.map((site) => digits[site]),
      span,
      style: form,
      reading: readAs(FORMS[form], isTurned && FORMS.turned),
      status: fault ? (isUnsure ? 'doubtful' : 'illegal') : 'legal',
      fault,
      isUnfinished: !!fault && partial.length > 1,
    };
  }

  const shown = full.length > 0 ? full : partial.slice(-1);
  const judged = shown.map(judge);
  const legal = judged.filter(({ fault }) => !fault);
  if (shown.length === 0) return { candidates: [], doubt: grids[0] && DOUBTS.echo };
  return {
    candidates: partial.length > 1 && legal.length > 0 ? withoutRestating(legal) : judged,
    doubt: shown.some(({ digits }) => isForeign(digits)) ? DOUBTS.other : undefined,
  };
}

/** The last grid of a program's working is often printed again as its result. */
function withoutRestating(legal: readonly Candidate[]): Candidate[] {
  return legal.filter(({ values }, at) => values?.join() !== legal[at + 1]?.values?.join());
}

export const sudokuAnswers: AnswerReader<Sudoku> = {
  read: (text, { puzzle }, notation) => read(text, puzzle, notation),
  keyOf: (puzzle, solution) => filledIn(puzzle, solution).join(''),
  nameSolution: (puzzle, solution) => digitRows(puzzle.n, filledIn(puzzle, solution)).join(' '),
  listing: (spec) => ({ ...spec, algorithm: 'fewest' }),
  variants: otherAlgorithms(CAUSES),
  words: WORDS,
};
