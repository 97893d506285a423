import { defineConfig } from '@playwright/test';
import endToEnd from '../../playwright.config';

export default defineConfig({
  ...endToEnd,
  testDir: '.',
  globalSetup: '../e2e/support/globalSetup.ts',
  outputDir: '../../test-results',
});
