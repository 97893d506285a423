import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launchParapet, type LaunchOptions, type Parapet } from './launch';

export { expect };
export { ROOT, type Parapet } from './launch';

interface Fixtures {
  /** An empty folder of this test's own. */
  folder: string;
  /** Starts the built app. Whatever still runs at the end of the test is killed. */
  launch(options?: LaunchOptions): Promise<Parapet>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'parapet-test-'));
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  async launch({ folder }, use, info) {
    const launched: Parapet[] = [];
    await use(async (options) => {
      launched.push(await launchParapet({ userData: join(folder, 'user-data'), ...options }));
      return launched.at(-1);
    });
    for (const parapet of launched.filter(({ running }) => running)) {
      if (info.status !== info.expectedStatus) {
        await parapet.page.screenshot({ path: info.outputPath('failure.png'), timeout: 5000 }).catch(() => undefined);
      }
      await parapet.kill();
    }
    expect(launched.flatMap(({ errors }) => errors)).toEqual([]);
  },
});
