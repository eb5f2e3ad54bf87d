// What both editions build their page with.
import vue from '@vitejs/plugin-vue';
import type { PluginOption } from 'vite';
import { languages } from './languages.ts';

const groups = [
  // Prism throws an error as it loads, which makes V8 parse the whole of its chunk a second time.
  { name: 'highlight', test: /prismjs|code[\\/]highlight\.ts/ },
  { name: 'app', tags: ['$initial' as const] },
];

export function pagePlugins(): PluginOption[] {
  return [
    vue({ features: { optionsAPI: false } }),
    languages(),
    {
      name: 'first-chunks',
      config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    },
  ];
}
