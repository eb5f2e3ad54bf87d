import { join } from 'node:path';
import { defineConfig } from 'vite';
import { oneFile } from '../../scripts/one-file.ts';
import { pagePlugins } from '../../scripts/page-plugins.ts';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [pagePlugins(), oneFile],
  build: { outDir: join(import.meta.dirname, '../../out/web'), emptyOutDir: true },
});
