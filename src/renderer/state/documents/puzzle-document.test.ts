import fc from 'fast-check';
import { expect, test } from 'vitest';
import { algorithmOf, createMachine } from '../../../core/algorithms';
import { paint } from '../../../puzzles/maze/editing/operations';
import { textbookMaze } from '../../../puzzles/maze/maze';
import { emptyBoard } from '../../../puzzles/queens/board';
import { PuzzleDocument } from './puzzle-document';

const pin = (cell) => ({
  apply: (board) => ({ ...board, pinned: [...board.pinned, cell] }),
  revert: (board) => ({ ...board, pinned: board.pinned.slice(0, -1) }),
});
const newDocument = () => new PuzzleDocument({ puzzle: emptyBoard(8), algorithm: 'stack' });

test('being modified follows the place in the undo history', () => {
  const document = newDocument();
  document.edit(pin([0, 0]));
  document.markSaved(document.revision);
  document.undo();
  expect(document.isModified).toBe(true);
  document.redo();
  expect(document.isModified).toBe(false);
  document.undo();
  document.edit(pin([1, 1]));
  expect([document.isModified, document.canRedo, document.puzzle.pinned]).toEqual([
    true,
    false,
    [[1, 1]],
  ]);
});

test('an edit made during a save leaves the document modified', () => {
  const document = newDocument();
  const written = document.revision;
  document.edit(pin([0, 0]));
  document.markSaved(written);
  expect(document.isModified).toBe(true);
});

test('another algorithm modifies only a document that has a file, and stepping never does', () => {
  const document = newDocument();
  document.configure({ algorithm: 'dfs' });
  expect(document.isModified).toBe(false);
  document.markSaved(document.revision);
  document.step = 40;
  expect(document.isModified).toBe(false);
  document.configure({ algorithm: 'bfs' });
  expect([document.isModified, document.step]).toEqual([true, 0]);
});

test('a change of title and notes is one undo, and taking it back leaves no trace', () => {
  const document = newDocument();
  document.step = 5;
  const describe = document.describing();
  for (const title of ['a', 'ab']) describe({ title, notes: 'n' });
  document.undo();
  expect([document.title, document.notes, document.step]).toEqual(['', '', 5]);
  const again = document.describing();
  again({ title: 'other', notes: '' });
  again({ title: '', notes: '' });
  expect([document.isModified, document.canUndo]).toEqual([false, false]);
  document.redo();
  expect([document.title, document.notes]).toEqual(['ab', 'n']);
});

/** The walls on the board when the document's run has ended, or for a search, before it begins. */
function wallsOnScreen({ spec }) {
  const machine = createMachine(spec);
  if (spec.algorithm !== 'carve') return spec.puzzle.walls;
  machine.runToSolution();
  return machine.space.marks.data;
}

test('only drawing, undo and a generator change the maze, and it is always the one on screen', () => {
  const action = fc.oneof(
    fc.record({ seed: fc.nat(9) }),
    fc.record({ algorithm: fc.constantFrom('carve', 'bfs') }),
    fc.constantFrom('draw', 'undo', 'redo'),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 12 }), (actions) => {
      const document = new PuzzleDocument({ puzzle: textbookMaze(), algorithm: 'mark' });
      for (const each of actions) {
        const before = wallsOnScreen(document);
        if (typeof each === 'object') document.configure(each);
        else if (each === 'draw') document.edit(paint(document.puzzle, [[2, 2]], !before[22]));
        else document[each]();
        expect(document.puzzle.walls).toEqual(wallsOnScreen(document));
        if (each.algorithm === 'bfs') expect(document.puzzle.walls).toEqual(before);
      }
      while (document.canUndo) document.undo();
      expect(document.puzzle).toEqual(textbookMaze());
    }),
  );
});

test('a file that pairs a generator with another maze keeps its step, its notes and that maze', () => {
  const spec = { puzzle: textbookMaze(), algorithm: 'carve', seed: 7 };
  const document = new PuzzleDocument(spec);
  document.load({ title: 't', notes: 'n', step: 9, spec }, 'saved');
  // Generating a large maze here would freeze the window.
  expect(document.puzzle).toEqual(textbookMaze());
  document.adopt(algorithmOf(spec).generate(spec));
  expect(document.puzzle.walls).toEqual(wallsOnScreen({ spec }));
  expect([document.step, document.notes, document.spec.algorithm]).toEqual([9, 'n', 'carve']);
  document.undo();
  expect(document.puzzle).toEqual(textbookMaze());
});
