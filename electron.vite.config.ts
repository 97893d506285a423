import { resolve } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

const alias = { '@shared': resolve('shared'), '@renderer': resolve('renderer') };
const license = { fileName: 'licences.md' };

// A page or a worker is one file, whose modules still run only when first imported.
// A hundred small requests to app:// cost more than reading it all.
const oneFile = { codeSplitting: false };

/** A build of one file can have only one page, so the page that prints gets a build of its own. */
const paperPage: Plugin = {
  name: 'paper-page',
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      logLevel: 'warn',
      root: 'renderer',
      base: './',
      build: { outDir: dir, emptyOutDir: false, rolldownOptions: { input: 'renderer/print/paper.html' } },
    });
  },
};

/** Having named an encoding, jschardet unpacks 23 MB of tables to guess the language too, which Parapet never reads. */
const noLanguageGuess: Plugin = {
  name: 'no-language-guess',
  load: (id) =>
    id.endsWith('/jschardet/build/pipeline/language.js') ? 'export const fillLanguages = (_, found) => found;' : null,
};

// The entry that jsonc-parser gives Node cannot be bundled.
const nodeAlias = { ...alias, 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
const nodeOutput = { format: 'es', entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } as const;

/** Sharing chunks with the command would cut the app's main process into dozens of files, which slows its start. */
const commandLine: Plugin = {
  name: 'command-line',
  async writeBundle({ dir }) {
    await build({
      configFile: false,
      logLevel: 'warn',
      resolve: { alias: nodeAlias },
      plugins: [noLanguageGuess],
      ssr: { noExternal: true },
      build: {
        ssr: true,
        target: 'node20',
        license: { fileName: 'licences-command.md' },
        outDir: dir,
        emptyOutDir: false,
        rolldownOptions: {
          input: {
            cli: 'electron/cli/index.ts',
            playtestWorker: 'electron/cli/playtestWorker.ts',
            // Tinypool starts each thread from this path, beside its own code.
            'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
            package: 'electron/packaging/package.ts',
          },
          output: nodeOutput,
        },
      },
    });
  },
};

// Every library is bundled, so an installed Parapet needs nothing but Electron.
export default defineConfig({
  main: {
    resolve: { alias: nodeAlias },
    plugins: [noLanguageGuess, commandLine],
    build: {
      license,
      externalizeDeps: false,
      rolldownOptions: { input: { index: 'electron/main/index.ts' }, output: nodeOutput },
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
    plugins: [vue({ features: { optionsAPI: false } }), paperPage],
    worker: { format: 'es', rolldownOptions: { output: oneFile } },
    build: {
      target: 'chrome140',
      minify: true,
      license,
      modulePreload: false,
      chunkSizeWarningLimit: 4000,
      rolldownOptions: { input: resolve('renderer/index.html'), output: oneFile, checks: { pluginTimings: false } },
    },
  },
});
