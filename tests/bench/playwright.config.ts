import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config';

export default defineConfig({
  ...shared,
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/support/globalSetup.ts',
  outputDir: '../../test-results',
  timeout: 20 * 60_000,
});
