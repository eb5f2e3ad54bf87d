// The only file that imports the compilers. They fetch their own files, and each sandbox answers.
import type { RunOptions, Tree } from '@yowasp/clang';
import type { PyodideAPI } from 'pyodide';

export type { PyodideAPI as Python, Tree };

export interface ToolResult {
  readonly succeeded: boolean;
  readonly stdout: Uint8Array;
  readonly stderr: Uint8Array;
}

/**
 * Runs `clang`, `clang++` or `wasm-ld`, named by the first argument, on files in memory.
 * `clang -cc1` goes straight to the compiler. A file copies itself at each write, which takes
 * seconds for an object file, so results come from standard output alone.
 */
export type Clang = (args: readonly string[], files: Tree) => Promise<ToolResult>;

function collector(): { write: RunOptions['stdout']; bytes(): Uint8Array } {
  let held = new Uint8Array(1 << 12);
  let length = 0;
  return {
    write(chunk) {
      if (!chunk) return;
      if (length + chunk.length > held.length) {
        const larger = new Uint8Array(2 * (length + chunk.length));
        larger.set(held);
        held = larger;
      }
      held.set(chunk, length);
      length += chunk.length;
    },
    bytes: () => held.subarray(0, length),
  };
}

async function startClang(): Promise<Clang> {
  const { commands, runLLVM, Exit } = await import('@yowasp/clang');
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return async ([tool, ...args], given) => {
    const [stdout, stderr] = [collector(), collector()];
    const options = { stdout: stdout.write, stderr: stderr.write, decodeASCII: false };
    const result = (succeeded: boolean): ToolResult => ({
      succeeded,
      stdout: stdout.bytes(),
      stderr: stderr.bytes(),
    });
    try {
      const isDriver = (tool === 'clang' || tool === 'clang++') && args[0] !== '-cc1';
      if (isDriver) await commands[tool](args, given, options);
      else await runLLVM([tool, ...args], given, options);
      return result(true);
    } catch (error) {
      if (error instanceof Exit) return result(false);
      throw error;
    }
  };
}

let clang: Promise<Clang> | undefined;

/** Loads Clang once. */
export function loadClang(): Promise<Clang> {
  return (clang ??= startClang());
}

/** Starts a new interpreter, which takes seconds: keep it. Its hashes are the same in every run. */
export async function loadPython(): Promise<PyodideAPI> {
  const { loadPyodide } = await import('pyodide');
  // @ts-expect-error The package has no types for this file.
  const { default: createPyodideModule } = await import('pyodide/pyodide.asm.mjs');
  return loadPyodide({
    createPyodideModule,
    // On Node it finds its package. A sandbox goes by the files' names alone.
    indexURL: 'location' in globalThis ? 'file:///' : undefined,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: '0' },
  });
}
