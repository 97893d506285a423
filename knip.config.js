import { parse } from 'vue/compiler-sfc';

/** A template may load a dialog with `import()`, so it is read as well as the script. */
function vue(source) {
  const { script, scriptSetup, template } = parse(source).descriptor;
  return [script?.content, scriptSetup?.content, ...(template?.content.match(/import\('.*?'\)/g) ?? [])].join('\n');
}

export default {
  entry: [
    'electron/{main/index,cli/index,cli/playtestWorker,packaging/package,preload}.ts',
    'renderer/app/main.ts',
    'tests/**/*.{test,spec,bench}.ts',
    'tests/*/playwright.config.ts',
    'tests/bench/core/*.ts',
    'tests/bench/startupProbe.cjs',
  ],
  project: ['{electron,renderer,shared,tests}/**/*.{ts,js,cjs,vue}'],
  compilers: { vue },
  // The fonts are named only in CSS, and Konva is read as a file.
  ignoreDependencies: [/^@fontsource\//, 'konva'],
  ignoreBinaries: ['Xvfb'],
};
