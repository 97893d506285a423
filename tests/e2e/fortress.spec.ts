import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScenario } from '../../shared/scenario/create';
import { expectAccessible } from './support/accessibility';
import { MapDriver } from './support/map';
import { expect, test } from './support/test';

async function setOption(page, label, value) {
  const field = page.locator('[data-tool] .options').getByLabel(label, { exact: true });
  await field.fill(value);
  await field.press('Enter');
}

for (const renderer of ['webgl', 'canvas'] as const) {
  test(`a fortress is built, its dragon checked, and both come back after a restart, on ${renderer}`, async ({
    launch,
    folder,
  }) => {
    const [blank, file] = ['blank', 'Крепость'].map((name) => join(folder, `${name}.parapet.json`));
    writeFileSync(blank, JSON.stringify(createScenario()));
    const first = await launch({ renderer, file: blank });
    let map = new MapDriver(first.page);
    const verdict = () => map.page.getByRole('region', { name: 'Rotation check' });
    const expectRuling = (rule, legal) =>
      expect(verdict().locator(`[data-rule="${rule}"][data-legal="${legal}"]`)).toBeVisible();
    expect(await map.ready()).toBe(renderer);

    await map.pick('wall');
    await setOption(map.page, 'Top', '25');
    await map.click([20, 20]);
    await map.click([100, 20]);
    await map.page.keyboard.press('Enter');
    await map.pick('balcony');
    await setOption(map.page, 'Floor', '10');
    await setOption(map.page, 'Depth', '8');
    await map.drag([40, 21.3], [80, 21.3]);

    // The verdict is there before the dragon is put down.
    await map.pick('unit');
    await map.hover([24, 28]);
    await expectRuling('takeoff.sweep', false);
    await map.click([24, 28]);
    await map.pick('select');
    await expect(verdict()).toContainText(/Wall 1.*2\scm/);
    await expect(verdict().getByRole('button', { name: 'Move it there' })).toBeVisible();
    if (renderer === 'canvas') await expectAccessible(map.page, 'the rotation check');
    await verdict().getByRole('button', { name: 'Play the turn' }).click();
    await expect(verdict()).toContainText(/It touches after \d/);

    await map.hold([24, 28], [90, 50]);
    await expectRuling('takeoff.sweep', true);
    await map.page.mouse.up();
    await map.drag([90, 50], [60, 27]);
    await expectRuling('takeoff.ledge', true);
    const sentence = await verdict().locator('.says').innerText();

    await first.dialogs.answer('save', file);
    await first.menu('file.saveAs');
    await expect.poll(() => first.title()).toContain('Крепость');
    const saved = readFileSync(file, 'utf8');
    // prettier-ignore
    expect(JSON.parse(saved)).toMatchObject({
      terrain: [
        { kind: 'wall', points: [[20, 20], [100, 20]], thickness: 2, top: 25 },
        { kind: 'balcony', outline: [[40, 21], [80, 21], [80, 29], [40, 29]], bottom: 9.5, top: 10 },
      ],
      units: [{ profile: 'dragon', at: [60, 27], elevation: 10 }],
    });
    await first.quit();

    const second = await launch({ renderer, file });
    map = new MapDriver(second.page);
    await map.ready();
    await map.pick('select');
    await map.click([60, 27]);
    await expect(verdict().locator('.says')).toHaveText(sentence);
    await map.hold([60, 27], [24, 28]);
    await expectRuling('takeoff.sweep', false);
    await map.page.keyboard.press('Escape');
    await map.page.mouse.up();
    await expectRuling('takeoff.ledge', true);

    const copy = join(folder, 'copy.parapet.json');
    await second.dialogs.answer('save', copy);
    await second.menu('file.saveAs');
    await expect.poll(() => second.title()).toContain('copy');
    expect(readFileSync(copy, 'utf8')).toBe(saved);
  });
}
