import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/test';

/** Counts what really reaches the page: the fields typed in, and the lists chosen from. */
async function countInputs(page, act) {
  await page.evaluate(() => {
    window.touched = new Set();
    document.oninput = ({ target }) => window.touched.add(target);
  });
  await act();
  const kinds = await page.evaluate(() => [...window.touched].map((field) => field.type));
  const count = (type) => kinds.filter((kind) => kind === type).length;
  return {
    profiles: count('select-one'),
    numbers: count('text'),
    others: kinds.length - count('select-one') - count('text'),
  };
}

test('with no scenario, each dispute takes the choice of profiles and at most two numbers', async ({ launch }) => {
  const parapet = await launch({ language: 'en' });
  const { page } = parapet;
  await parapet.menu('mode.play');
  await page.getByRole('button', { name: 'Settle one dispute' }).click();
  const verdict = page.locator('[data-rule]').first();
  const field = (label) => page.getByLabel(label, { exact: true });
  const dispute = async (tab, act) => {
    await page.getByRole('tab', { name: tab }).click();
    return countInputs(page, act);
  };

  const shot = await dispute('Shot', async () => {
    await field('Shooter').selectOption('Tank');
    await field('Target').selectOption('Trooper');
    await field('Distance on the tape').fill('35,5');
  });
  expect(shot).toEqual({ profiles: 2, numbers: 1, others: 0 });
  await expect(verdict).toContainText(/Roll 4\+.*In range, 35.5 of/);
  await expect(verdict.getByText('Roll 4+')).toHaveCSS('font-size', '52px');
  await expectAccessible(page, 'a shot from the tape');
  await page.getByRole('button', { name: '4', exact: true }).click();
  await page.getByRole('button', { name: '6', exact: true }).click();
  await expect(verdict).toContainText('Destroyed');
  await field('Distance on the tape').fill('500');
  await expect(verdict).toHaveAttribute('data-rule', 'shot.range');

  const flight = await dispute('Flight', () => field('Distance on the tape').fill('55'));
  expect(flight).toEqual({ profiles: 0, numbers: 1, others: 0 });
  await expect(verdict).toHaveAttribute('data-legal', 'true');
  await field('Distance on the tape').fill('55.5');
  await expect(verdict).toHaveAttribute('data-legal', 'false');

  const takeoff = await dispute('Take-off', async () => {
    await field('From its axis to the obstacle').fill('8');
    await field('The obstacle’s height').fill('10');
  });
  expect(takeoff).toEqual({ profiles: 0, numbers: 2, others: 0 });
  await expect(verdict).toHaveAttribute('data-legal', 'false');
  await field('The obstacle’s height').fill('1');
  await expect(verdict).toHaveAttribute('data-legal', 'true');

  const climb = await dispute('Climb', async () => {
    await field('Unit').selectOption('Trooper');
    await field('The obstacle’s height').fill('5');
  });
  expect(climb).toEqual({ profiles: 1, numbers: 1, others: 0 });
  await expect(verdict).toHaveAttribute('data-rule', 'infantry.climb');

  const melee = await dispute('Melee', async () => {
    await field('One fighter').selectOption('Assault trooper');
    await field('The other').selectOption('Trooper');
  });
  expect(melee).toEqual({ profiles: 2, numbers: 0, others: 0 });
  await expect(page.locator('[data-rule="melee.strike"]')).toHaveCount(2);
  for (const face of [6, 6])
    await page
      .getByRole('button', { name: String(face), exact: true })
      .last()
      .click();
  await expect(page.locator('[data-rule="melee.strike"]')).toContainText([/Roll \d\+/, 'Destroyed']);
  await expectAccessible(page, 'a melee from the tape');

  await test.step('cards: one roll against the other, a shot, and fire', async () => {
    const faces = async (...dice) => {
      for (const face of dice) await page.getByRole('button', { name: String(face), exact: true }).click();
    };
    await field('One fighter').selectOption('Guard captain');
    await field('The other').selectOption('Wolf chieftain');
    await expect(page.locator('[data-rule]')).toContainText([/41.7% to win.*House rule/]);
    await faces(2, 5, 1, 1, 1);
    await expect(verdict).toContainText('Guard captain loses a life');

    await dispute('Shot', async () => {
      await field('Shooter').selectOption('Watch archer');
      await field('Target').selectOption('Wolf axeman');
      await field('Distance on the tape').fill('50');
    });
    await expect(page.locator('[data-roll] dd')).toHaveText(['2', '6', '1']);
    await faces(1, 6, 6);
    await expect(verdict).toContainText('No effect');

    await dispute('Fire and roar', async () => {
      await field('Target').selectOption('Guard captain');
      await field('Distance on the tape').fill('25');
    });
    await expect(page.locator('[data-roll] dd')).toHaveText(['5+', '6+']);
    await faces(5);
    await expect(verdict).toContainText('Wounded');
  });

  await dispute('Dice', () => field('How many dice').fill('37'));
  await page.getByRole('button', { name: 'Roll', exact: true }).click();
  await expect(page.locator('[data-dice] [role=img]')).toHaveCount(37);
  await expectAccessible(page, 'the dice tray');
});
