import type { SolverChannel } from '../protocol/platform';
import type { SolverReply } from '../protocol/solver-messages';
import { packing } from './packing';

export function startSolver(
  onReply: (reply: SolverReply) => void,
  onExit: () => void,
): SolverChannel {
  const worker = packing.spareSolvers.pop() ?? new Worker(packing.solverUrl);

  function stop(): void {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  }

  worker.onmessage = ({ data }: MessageEvent<SolverReply>) => onReply(data);
  // A worker outlives its uncaught error, but its runs can no longer be trusted.
  worker.onerror = (event) => {
    event.preventDefault();
    console.warn(`A solver stopped: ${event.message}`);
    stop();
    onExit();
  };
  return { send: (request) => worker.postMessage(request), stop };
}
