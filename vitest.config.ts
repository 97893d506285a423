import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

const tests = readdirSync(folder('tests/unit'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `tests/unit/${name.replaceAll('\\', '/')}`);

// Loading the modules afresh for every file takes as long as the tests do. shared/ keeps no state, so only the
// files that mock something or use electron/ or the renderer's stores get modules of their own.
const needsIsolation = (test: string): boolean => /\bvi\.|electron\/|pinia/.test(readFileSync(folder(test), 'utf8'));

export default defineConfig({
  resolve: { alias: { '@shared': folder('shared'), '@renderer': folder('renderer') } },
  cacheDir: 'out/.cache/vitest',
  test: {
    // The limit only catches a hang; speed is the benchmark's business.
    testTimeout: 180_000,
    setupFiles: ['tests/unit/setup.ts'],
    projects: [true, false].map((isolate) => ({
      extends: true,
      test: {
        name: isolate ? 'isolated' : 'pure',
        isolate,
        include: tests.filter((test) => needsIsolation(test) === isolate),
      },
    })),
  },
});
