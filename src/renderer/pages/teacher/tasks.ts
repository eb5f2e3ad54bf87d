import { PREDICTIONS, SEQUENCES } from '../../../core/exercises/exercise';
import {
  newDraft,
  newPage,
  settingsOf,
  withSettings,
  type Draft,
  type DraftBlock,
} from '../../../core/lessons/draft';
import { localize } from '../../kit/use-text';
import { newId } from '../../state/learning/library-store';
import { text } from './text';

/** The tasks that word their own question, and so can be generated. */
export const EXERCISES = [...PREDICTIONS, ...SEQUENCES] as const;
export const TASKS = [...EXERCISES, 'figure', 'choice', 'line', 'scene'] as const;
export type TaskName = (typeof TASKS)[number];
export type Measure = keyof typeof text.en.measures;

export const SORTS = ['assignment', 'lesson'] as const;
export type Sort = (typeof SORTS)[number];

const FIRST_MOVES = 4;

export function blankDraft(sort: Sort): Draft {
  return newDraft(localize(text).untitled[sort], newId(8), sort === 'assignment');
}

/** The words that a task starts with, where it has no question of its own. */
function templateOf(task: unknown, measure: Measure): string {
  const t = localize(text);
  if (task === 'figure') return `> ${t.howMany(t.measures[measure])}`;
  if (task === 'line') return `> ${t.whichLine}`;
  return task === 'choice' ? t.choiceTemplate : '';
}

export function measureOf(page: DraftBlock): Measure {
  return Object(settingsOf(page).figures).answer?.measure ?? 'pushes';
}

/** A page with another task, and all that the task needs. What its author has written stays. */
export function withTask(
  page: DraftBlock,
  task: TaskName,
  measure: Measure = measureOf(page),
): DraftBlock {
  const before = settingsOf(page);
  const { answer, ...figures } = Object(before.figures);
  if (task === 'figure') figures.answer = { ...answer, measure };
  const showsCode = task === 'line' || (task === 'scene' && Object.keys(before).includes('at'));
  const settings = withSettings(page.settings, {
    task: task === 'scene' ? undefined : task,
    moves: SEQUENCES.some((each) => each === task) ? (before.moves ?? FIRST_MOVES) : undefined,
    line: task === 'line' ? 'pops' : undefined,
    figures: Object.keys(figures).length > 0 ? figures : undefined,
    ...(showsCode && { panes: [...new Set([before.panes ?? 'stack', 'code'].flat())] }),
  });
  const own = page.body.replace(templateOf(before.task, measureOf(page)), '').trim();
  // Hints and explanations come last on a page.
  const [shown, notes = ''] = own.split(/^(?=### )([^]*)/m);
  const template = /^>/m.test(shown) ? '' : templateOf(task, measure);
  return { ...page, settings, body: [shown.trim(), template, notes].filter(Boolean).join('\n\n') };
}

export function pageFor(task: TaskName, settings: Record<string, unknown>): DraftBlock {
  const t = localize(text);
  return withTask(newPage(task === 'scene' ? t.scene : t.tasks[task], newId(6), settings), task);
}
