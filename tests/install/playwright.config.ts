import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config';

// Apart from `npm test`, because these tests need the npm registry and take minutes.
export default defineConfig({
  ...shared,
  testDir: '.',
  globalSetup: '../e2e/support/globalSetup.ts',
  outputDir: '../../test-results',
  timeout: 20 * 60_000,
});
