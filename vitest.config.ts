import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export default defineConfig({
  resolve: { alias: { '@shared': folder('shared'), '@renderer': folder('renderer') } },
  cacheDir: 'out/.cache/vitest',
  // The limit only catches a hang; speed is the benchmark's business.
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 180_000, setupFiles: ['tests/unit/setup.ts'] },
});
