import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import fc from 'fast-check';
import { createScenario } from '@shared/scenario/create';
import { writeScenario } from '@shared/scenario/file';
import { expectTitle, savedScenario, smallScenario } from './support/document';
import { expect, test } from './support/test';

// `npm run test:kill` repeats this test 50 times, with other moments each time.
const KILLS = 4;

test('killed at random moments during rapid saves, the file always opens whole', async ({ launch, folder }, info) => {
  const scene = createScenario(smallScenario(''));
  // The ballast makes writing the larger part of a save, so that kills land inside it.
  const version = (count: number) => ({ ...scene, title: String(count), ballast: 'x'.repeat(2_000_000) });
  const file = join(folder, 'rapid.parapet.json');
  writeFileSync(file, writeScenario(version(0)));

  for (const delay of fc.sample(fc.noBias(fc.nat(300)), { seed: info.repeatEachIndex, numRuns: KILLS })) {
    const before = Number(savedScenario(file).title);
    const parapet = await launch({ file, size: null });
    await expectTitle(parapet.page, String(before));
    let confirmed = before;
    await parapet.page.exposeFunction('confirmSave', (count) => (confirmed = count));
    await parapet.page.evaluate((count) => {
      const stores = document.querySelector('#app').__vue_app__.config.globalProperties.$pinia._s;
      const saveForEver = async () => {
        stores.get('document').edit((old) => ({ ...old, title: String(++count) }));
        if (await stores.get('files').save()) window.confirmSave(count);
        await saveForEver();
      };
      void saveForEver();
    }, before);
    await expect.poll(() => confirmed, { intervals: [10] }).toBeGreaterThan(before);
    await pause(delay);
    await parapet.kill();

    const text = readFileSync(file, 'utf8');
    const after = Number(JSON.parse(text).title);
    expect(after).toBeGreaterThanOrEqual(confirmed);
    expect(text === writeScenario(version(after)), `version ${after} is whole`).toBe(true);
  }
});
