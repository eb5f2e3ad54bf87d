import { otherAlgorithms } from '../../../core/answers/causes';
import { outsideLog, readLog, wholeStacks, withoutTurns } from '../../../core/answers/log';
import type { AnswerReader, Candidate, Findings } from '../../../core/answers/reader';
import { countOf } from '../../../core/answers/sift';
import { linesOf, numberGroups, type Token } from '../../../core/answers/tokens';
import type { Cell, Notation } from '../../../core/cell';
import {
  barePairs,
  cellOf,
  samePair,
  writtenPairs,
  type Pair,
} from '../../../core/grid/answers/pairs';
import { siteOf } from '../../../core/grid/answers/wording';
import { MAX_QUEENS, type QueensBoard } from '../board';
import { drawnBoards } from './boards';
import { cellLists, chessPairs, columnLists, columnsDown, sizeSolvedBy } from './lists';
import { judgePlacements, type Placement } from './placement';
import { CAUSES, otherSize, WORDS } from './text';

function readLogged(
  text: string,
  pairs: readonly Pair[],
  board: QueensBoard,
  notation: Notation,
): Findings & { unlogged: Pair[] } {
  const { n } = board;
  const whole = readLog(text, pairs);
  const log = withoutTurns(whole, samePair);
  const placements = wholeStacks(log, ({ length }) => length === n).map(
    // Some programs push a queen before they test her, so a full stack claims nothing.
    ({ items, span }): Placement => {
      const queens = items.map(({ first, second }): Cell => [first, second]);
      return { form: 'log', queens, span, isEvident: false };
    },
  );
  const judged = judgePlacements(placements, board, notation);
  const hasZero = log.some(({ item }) => item?.first === 0 || item?.second === 0);
  const numbering = { ...judged.numbering, origin: hasZero ? 0 : 1 };
  return {
    candidates: judged.candidates.map((each) => ({ ...each, isUnfinished: !!each.fault })),
    log: log.map(({ action, item, span }) => ({
      action,
      span,
      site: item && siteOf({ rows: n, cols: n }, cellOf(item, numbering)),
    })),
    unlogged: outsideLog(pairs, whole),
  };
}

/** The size that the text has a list or a square drawing for, if that is not `n`. */
function sizeMeant(groups: readonly Token[][], text: string, n: number): number | undefined {
  const widths = linesOf(text)
    .map((line) => line.text.replace(/\s/g, ''))
    .filter((row) => /^(\W|[xo_])\1*Q\1*$|^Q(\W|[xo_])\2+$/i.test(row.slice(0, 2 * MAX_QUEENS)))
    .map(({ length }) => length);
  const sizes = [...groups.map(sizeSolvedBy), widths.length >= widths[0] ? widths[0] : null];
  return sizes.find((size): size is number => size !== null && size !== n);
}

function isSound(candidates: readonly Candidate[]): boolean {
  return candidates.length > 1 && candidates.every(({ fault }) => !fault);
}

function fitOf(candidates: readonly Candidate[]): number {
  const isInside = candidates.some(({ fault }) => fault?.kind !== 'outside');
  const rest = countOf(candidates, 'illegal') > 0 ? 3 : +isInside + +(candidates.length > 0);
  return 4 * countOf(candidates, 'legal') || rest;
}

function read(text: string, board: QueensBoard, notation: Notation): Findings {
  const { n } = board;
  const groups = numberGroups(text);
  const [written = [], ...shifted] = writtenPairs(text);
  const logged = readLogged(text, written, board, notation);

  function* forms(): Generator<Placement[]> {
    yield columnLists(groups, text, n);
    yield cellLists(logged.unlogged, text, n);
    yield* drawnBoards(text, n);
    for (const pairs of [...shifted, ...barePairs(text), chessPairs(text)]) {
      yield cellLists(pairs, text, n);
    }
    yield columnsDown(text, n);
  }

  // A program may print each solution in two forms, so the form with most of them is kept.
  let best = logged.candidates;
  for (const placements of forms()) {
    const { candidates } = judgePlacements(placements, board, notation);
    const isCleaner = isSound(candidates) && candidates[0].style !== best.at(0)?.style;
    if (fitOf(candidates) + Number(isCleaner) > fitOf(best)) best = candidates;
    if (isSound(best)) break;
  }
  const size = countOf(best, 'legal') === 0 && sizeMeant(groups, text, n);
  if (size) return { candidates: [], doubt: otherSize(size) };
  // On a board of one square, every 0 or 1 in the text is the same answer.
  const candidates = n === 1 ? best.filter(({ fault }) => !fault).slice(0, 1) : best;
  return { candidates, log: logged.log };
}

export const queensAnswers: AnswerReader<QueensBoard> = {
  read: (text, { puzzle }, notation) => read(text, puzzle, notation),
  listing: (spec) => ({ ...spec, algorithm: 'bitmask' }),
  variants: otherAlgorithms(CAUSES),
  words: WORDS,
};
