import { defineConfig } from 'electron-vite';
import { pagePlugins } from './scripts/page-plugins.ts';

export default defineConfig({
  main: {
    // fflate's Node entry declares `require`, which clashes with electron-vite's own.
    resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
    // The engine folds top-level constants into the solver's hot loops, but not variables.
    build: { externalizeDeps: false, rolldownOptions: { output: { topLevelVar: false } } },
  },
  // A sandboxed window can load only a CommonJS preload.
  preload: { build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: { plugins: pagePlugins(), build: { minify: true, chunkSizeWarningLimit: 2000 } },
});
