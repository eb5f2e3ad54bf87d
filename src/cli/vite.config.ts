import { readdirSync } from 'node:fs';
import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig } from 'vite';
import { languages } from '../../scripts/languages.ts';

const outDir = join(import.meta.dirname, '../../out/cli');

/** A command's worker threads start from files of their own. */
const puzzles = join(import.meta.dirname, '../puzzles');
const threads = readdirSync(puzzles, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('-thread.ts'))
  .map((path) => join(puzzles, path));

export default defineConfig({
  root: import.meta.dirname,
  ssr: { noExternal: true },
  plugins: [
    { name: 'executable', writeBundle: ({ dir = outDir }) => chmod(join(dir, 'index.js'), 0o755) },
    {
      name: 'commonjs-folder',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'package.json', source: '{"type":"commonjs"}' });
      },
    },
    languages('../web'),
  ],
  build: {
    ssr: true,
    target: 'node20',
    outDir,
    emptyOutDir: true,
    rolldownOptions: {
      input: [join(import.meta.dirname, 'index.ts'), ...threads],
      output: {
        // Node starts these about 13 ms sooner than ES modules, in each thread.
        format: 'cjs',
        strict: true,
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        // The counter's inner loops need their buffers to stay constants.
        topLevelVar: false,
        // Compressing moves a function that has one caller into it, to be made anew at each call.
        minify: { compress: false },
      },
    },
  },
});
