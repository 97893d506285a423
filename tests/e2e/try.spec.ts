import { expectAccessible } from './support/accessibility';
import { openProvingGround } from './support/provingGround';
import { expect, test } from './support/test';

test("the Dragon book's two flights", async ({ launch, folder }) => {
  const { page, map } = await openProvingGround(launch, folder);
  const [cost, verdict] = [page.locator('[data-cost]'), page.locator('[data-verdict="move"]')];
  const level = (name) => page.getByRole('radio', { name }).click();
  await map.pick('try-move');
  await map.click([15, 20]);

  await test.step('3 steps up, 11 over a wall of twice its height, and 1 to land behind the keep', async () => {
    await level('Low flight');
    await expect(cost).toHaveText('3 of 15 steps');
    await map.hover([80, 20]);
    await expect(verdict).toHaveAttribute('data-rule', 'flight.ceiling');
    await expect(verdict).toContainText('Keep');
    await expect(page.getByTestId('side-track')).toHaveClass(/bad/);
    await map.click([70, 20]);
    await expect(cost).toHaveText('14 of 15 steps');
    await expect(page.locator('[data-verdict="landing"]')).toContainText(/If it lands here.*Cannot take off/);
    await level('On the ground');
    await expect(cost).toHaveText('15 of 15 steps');
    await expect(verdict).toHaveAttribute('data-legal', 'true');
    await expect(page.locator('[data-orders]')).toHaveText('low flight → 55 cm → land');
    await expectAccessible(page, 'a move');
  });

  await test.step('9 steps up to high flight leave 6 for distance, and no more', async () => {
    await page.getByRole('button', { name: 'Start again' }).click();
    await level('High flight');
    await expect(cost).toHaveText('9 of 15 steps');
    await map.hover([46, 20]);
    await expect(verdict).toHaveAttribute('data-legal', 'false');
    await expect(verdict).toHaveAttribute('data-rule', 'flight.steps');
    await map.click([45, 20]);
    await expect(cost).toHaveText('15 of 15 steps');
    await expect(verdict).toHaveAttribute('data-legal', 'true');
  });

  await test.step('the next turn has all 15 steps, of which 2 dive and 1 lands', async () => {
    await page.getByRole('button', { name: 'Next turn' }).click();
    await map.click([105, 20]);
    await expect(cost).toHaveText('12 of 15 steps');
    await level('Low flight');
    await expect(cost).toHaveText('14 of 15 steps');
    await expect(page.locator('[data-verdict="landing"]')).toHaveAttribute('data-legal', 'true');
    await level('On the ground');
    await expect(cost).toHaveText('15 of 15 steps');
    await expect(verdict).toHaveAttribute('data-legal', 'true');
  });

  await test.step('the route to the top of the keep goes by high flight, in two turns', async () => {
    await page.getByRole('radio', { name: 'Find a route' }).click();
    await map.click([82, 20]);
    await expect(page.locator('[data-verdict="route"]')).toHaveAttribute('data-legal', 'true');
    await expect(page.getByRole('button', { name: /^Turn \d/ })).toHaveText([/Turn 1/, /Turn 2.*land$/]);
    await expect(page.locator('[data-orders]').filter({ hasText: 'high flight' })).toHaveCount(1);
  });
});

test('a shot at a tank, a blocked one, and the tape between them', async ({ launch, folder }) => {
  const { page, map } = await openProvingGround(launch, folder);
  const verdict = page.getByRole('tabpanel').locator('[data-rule]').first();
  await map.pick('try-shot');
  await map.click([30, 60]);
  await map.click([55, 55]);
  await page.getByLabel('Weapon').selectOption('Launcher, 60 cm');
  await expect(verdict).toContainText(
    'In range, 21.5 of 60 cm, on the side: hit on 4+, penetrate on 3+, 33.3% for each.',
  );
  await expect(page.locator('[data-roll] dd')).toHaveText(['1', '4+', '3+', '3']);
  await expect(page.getByRole('img', { name: 'Damage 3: 33.3%' })).toBeVisible();

  await expect(page.getByTestId('side-fire')).toHaveClass(/good/);
  await expectAccessible(page, 'a shot');
  await page.getByLabel('Moved').fill('1');
  await expect(verdict).toHaveAttribute('data-rule', 'shot.count');
  await map.click([80, 74]);
  await expect(verdict).toContainText('blocked by “Barn”');
  await expect(page.getByTestId('side-fire')).toHaveClass(/bad/);
  await verdict.getByRole('button', { name: 'Read the rule' }).click();
  await expect(page.locator('article[aria-current="true"]')).toContainText('Line of sight and cover');
  await expect(page.locator('article[aria-current="true"]')).toBeInViewport();
  await expectAccessible(page, 'the reference');
  await page.keyboard.press('Escape');

  await map.pick('measure');
  await expect(page.getByTestId('side-fire')).toHaveCount(0);
  await map.drag([30, 60], [55, 55]);
  await expect(page.getByText('21.5 cm · 5 steps')).toBeVisible();
  await map.drag([30, 60], [80, 30]);
  await expect(page.getByText('61 cm · 13 steps')).toBeVisible();
});

test('each overlay has its legend, and follows a drag before it is let go', async ({ launch, folder }) => {
  const { parapet, page, map } = await openProvingGround(launch, folder);
  const keys = page.getByRole('region', { name: 'Overlay' }).locator('[data-key]');
  await page.getByRole('tab', { name: 'Try' }).click();
  await page.getByRole('button', { name: 'Take-off map' }).click();
  await expect(keys).toContainText(['Can take off', 'Must walk first', 'Cannot stand']);
  await parapet.menu('overlay.passable');
  await expect(keys).toContainText(['Can get there and stop', 'Fits, but no way over the ground']);
  await parapet.menu('overlay.reach');
  await map.click([30, 60]);
  await expect(page.getByLabel('For', { exact: true }).locator('option:checked')).toHaveText('Scout (Red)');
  await expect(keys).toHaveText(['In 1 turn', 'In 2 turns', 'In 3 turns']);

  await test.step('it follows the unit whose move is tried, and says what is approximate', async () => {
    const legend = page.getByRole('region', { name: 'Overlay' });
    await page.keyboard.press('j');
    const unit = page.getByLabel('Unit', { exact: true });
    await unit.selectOption(await unit.locator('option', { hasText: '(Blue)' }).first().textContent());
    await expect(legend).not.toContainText('Scout');
    await unit.selectOption('Ember (Red)');
    await page.getByLabel('The die shows').selectOption('The die shows 6');
    await expect(legend).toContainText('with a die of 6');
    await unit.selectOption('Scout (Red)');
    await expect(legend).toContainText('Scout');
    await expect(legend).toContainText('approximate');
    await page.keyboard.press('v');
  });

  await parapet.menu('overlay.sight');
  await page.getByLabel('Weapon').selectOption('Pistol, 15 cm');
  await page.getByRole('radio', { name: 'Low flight' }).click();
  await expect(keys).toHaveText(['Out of sight', 'In sight', 'In sight and in range']);
  await expectAccessible(page, 'an overlay');
  // The Keep, put down on the scout, leaves him nothing to see.
  await map.hold([82, 20], [30, 60]);
  await expect(keys).toHaveText(['Out of sight']);
  await page.keyboard.press('Escape');
  await expect(keys).toHaveCount(3);
});
