import { kindOf } from '../../../core/kinds';
import type { PuzzleContent } from '../../../core/puzzle-content';
import type { Status } from '../../../protocol/draft-format';
import { useNotices } from '../../kit/ui/notices';
import { jobSolver } from '../runs/solvers';
import { isGenerator } from './generators';
import type { PuzzleDocument, SearchSettings } from './puzzle-document';

/** A generator makes a puzzle with this many sites within a frame or two. */
const MOST_SITES_AT_ONCE = 100_000;

let latest: object | undefined;

/** Configures a document. A large puzzle is generated in a solver, unless a change overtakes it. */
export async function chooseSearch(
  document: PuzzleDocument,
  settings: Partial<SearchSettings>,
): Promise<void> {
  const before = document.spec;
  const spec = (latest = { ...before, ...settings });
  const { puzzle } = spec;
  if (!isGenerator(spec) || kindOf(puzzle).sites(puzzle).count <= MOST_SITES_AT_ONCE)
    return document.configure(settings);
  const outcome = await jobSolver.job('generate', spec);
  if (latest !== spec) return;
  latest = undefined;
  if (outcome.status === 'failed') useNotices().warn(outcome.reason);
  if (outcome.status === 'done' && document.spec === before)
    document.configure(settings, outcome.value);
}

/** Loads a document at once. What its generator makes, if it has one, follows from a solver. */
export async function loadInto(
  document: PuzzleDocument,
  content: PuzzleContent,
  status: Status,
): Promise<void> {
  document.load(content, status);
  const { spec } = document;
  if (!isGenerator(spec)) return;
  const outcome = await jobSolver.job('generate', spec);
  if (outcome.status === 'failed') useNotices().warn(outcome.reason);
  if (outcome.status === 'done' && outcome.value && document.spec === spec)
    document.adopt(outcome.value);
}
