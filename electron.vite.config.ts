import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';

const alias = { '@shared': resolve('shared'), '@renderer': resolve('renderer') };
const license = { fileName: 'licences.md' };
const pages = Object.fromEntries(
  readdirSync('renderer', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .map((name) => [basename(name, '.html'), resolve('renderer', name)]),
);

// Every library is bundled, so an installed Parapet needs nothing but Electron.
export default defineConfig({
  main: {
    // The entry that jsonc-parser gives Node cannot be bundled.
    resolve: { alias: { ...alias, 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
    build: {
      // The command line shares these chunks and runs on plain Node.
      target: 'node20',
      license,
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'electron/main/index.ts',
          cli: 'electron/cli/index.ts',
          package: 'electron/packaging/package.ts',
        },
        output: { format: 'es', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'electron/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } })],
    worker: { format: 'es' },
    build: { target: 'chrome140', minify: true, license, rolldownOptions: { input: pages } },
  },
});
