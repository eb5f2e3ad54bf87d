// The page's first script. It links the chunks, and unzips those that a first visit does not need.
import type { Chunk, Packing } from './packing';

const chunks = new Map<string, Chunk>();
const modules = new Map<string, object>();
const unpacking = new Map<string, Promise<unknown>>();

function urlOf(code: BlobPart): string {
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

async function define(base64: string): Promise<unknown> {
  const { body } = await fetch(`data:;base64,${base64}`);
  const src = urlOf(await new Response(body?.pipeThrough(new DecompressionStream('gzip'))).blob());
  // The content security policy trusts a script that this one adds.
  return new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { src, onload, onerror });
    document.head.appendChild(script).remove();
  });
}

function unpack(path: string): Promise<unknown> | undefined {
  if (!chunks.has(path) && !unpacking.has(path)) {
    const { dataset, textContent } = document.getElementById(path) as HTMLElement;
    const imports: string[] = JSON.parse(dataset.imports ?? '[]');
    unpacking.set(path, Promise.all([define(textContent), ...imports.map(unpack)]));
  }
  return unpacking.get(path);
}

function link(path: string): object {
  const exports = modules.get(path) ?? {};
  if (!modules.has(path)) {
    modules.set(path, exports);
    chunks.get(path)?.(exports, link);
  }
  return exports;
}

// A worker cannot start while the page is busy, so the first is made before anything else runs.
const solverUrl = urlOf(document.getElementById('solver')?.textContent ?? '');
const spareSolvers = [new Worker(solverUrl)];
spareSolvers[0].onerror = () => spareSolvers.pop();

Object.assign(globalThis, {
  defineChunk: (path, chunk) => void chunks.set(path, chunk),
  importChunk: async (path) => (await unpack(path), link(path)),
  solverUrl,
  spareSolvers,
} satisfies Packing);
