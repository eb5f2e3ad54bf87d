/** A chunk as the bundler wrote it, a CommonJS module. */
export type Chunk = (exports: object, require: (path: string) => object) => void;

/** What the page's first script leaves in the global scope for the others. */
export interface Packing {
  defineChunk(path: string, chunk: Chunk): void;
  importChunk(path: string): Promise<object>;
  readonly solverUrl: string;
  readonly spareSolvers: Worker[];
}

export const packing = globalThis as unknown as Packing;
