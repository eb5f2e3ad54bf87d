import { SolverClient } from './solver-client';

/** Holds every open run. It is given no job longer than a slice, so that stepping always answers at once. */
export const runSolver = new SolverClient();

/** For jobs that end within a second or so. A job that may need cancelling gets its own client. */
export const jobSolver = new SolverClient();
