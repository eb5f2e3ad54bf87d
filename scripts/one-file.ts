// Packs a build's styles, worker and chunks into its page, for src/web/unpack.ts to link.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';

import { build, type Plugin, type Rolldown } from 'vite';

const LAZY_IMPORT = /Promise\.resolve\(\)\.then\(\(\) ?=> ?require\(["`](\.\/[\w.-]+)["`]\)\)/g;

type Chunk = Pick<Rolldown.OutputChunk, 'fileName' | 'code' | 'imports' | 'isEntry'>;

async function classicScript(input: string): Promise<string> {
  // V8 folds a top-level const into the solver's inner loops, but not a var.
  const rolldownOptions = { input, output: { format: 'iife', topLevelVar: false } } as const;
  const options = { write: false, chunkSizeWarningLimit: Infinity, rolldownOptions };
  const built = await build({ configFile: false, logLevel: 'warn', build: options });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

/** These would end a script element, or hide its end. Minified code has them only within quotes. */
function inline(code: string): string {
  return code.replace(/<(?=!--|\/?script)/gi, '\\x3C');
}

function definitionOf({ fileName, code }: Chunk): string {
  const body = code.replace(LAZY_IMPORT, 'importChunk("$1")');
  // The parentheses make V8 compile it in one pass.
  return `defineChunk("./${fileName}",(function(exports,require){"use strict";${body}\n}))`;
}

function zipped(chunk: Chunk): string {
  const imports = JSON.stringify(chunk.imports.map((name) => `./${name}`));
  const text = gzipSync(definitionOf(chunk)).toString('base64');
  return `<script type="text/plain" id="./${chunk.fileName}" data-imports='${imports}'>${text}</script>`;
}

function sourceHash(script: string): string {
  return `'sha256-${createHash('sha256').update(script).digest('base64')}'`;
}

async function pageOf(template: string, styles: string, chunks: Chunk[]): Promise<string> {
  const [entry] = chunks.filter(({ isEntry }) => isEntry);
  const first = new Set([entry]);
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const solver = inline(await classicScript('src/web/solver-worker.ts'));
  const unpack = inline(await classicScript('src/web/unpack.ts'));
  const start = [...[...first].map(definitionOf), `importChunk("./${entry.fileName}")`].map(inline);
  // The app comes last, so that the whole page is there when it starts.
  const elements = [
    `<script type="text/plain" id="solver">${solver}</script>`,
    `<script>${unpack}</script>`,
    ...chunks.filter((chunk) => !first.has(chunk)).map(zipped),
    ...start.map((script) => `<script>${script}</script>`),
  ];
  return template
    .replace(/<script.*?<\/script>|<link rel="(stylesheet|modulepreload)".*?>/g, '')
    .replace('HASHES', [unpack, ...start].map(sourceHash).join(' '))
    .replace('</head>', () => `<style>${styles}</style></head>`)
    .replace('</body>', () => `${elements.join('\n')}</body>`);
}

export const oneFile: Plugin = {
  name: 'one-file',
  enforce: 'post',
  config: () => ({
    base: './',
    build: {
      assetsDir: '',
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      // An inline module cannot be imported, and one loaded from a blob starts 100 ms later.
      rolldownOptions: {
        output: { format: 'cjs' },
        transform: { define: { 'import.meta': '{}' } },
      },
    },
  }),
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const files = Object.values(bundle);
      const chunks = files.filter((file) => file.type === 'chunk');
      const assets = files.filter((file) => file.type === 'asset');
      const [page] = assets.filter(({ fileName }) => fileName.endsWith('.html'));
      const [styles] = assets.filter(({ fileName }) => fileName.endsWith('.css'));
      page.source = await pageOf(String(page.source), String(styles.source), chunks);
      for (const { fileName } of [styles, ...chunks]) Reflect.deleteProperty(bundle, fileName);
    },
  },
};
