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
  await page.getByRole('button', { name: 'The die shows 4' }).click();
  await page.getByRole('button', { name: 'The die shows 6' }).click();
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

  const melee = await dispute('Melee', () => field('The other').selectOption('Assault trooper'));
  expect(melee).toEqual({ profiles: 1, numbers: 0, others: 0 });
  await expect(page.locator('[data-rule="melee.strike"]')).toHaveCount(2);
  for (const face of [6, 6])
    await page
      .getByRole('button', { name: `The die shows ${face}` })
      .last()
      .click();
  await expect(page.locator('[data-rule="melee.strike"]')).toContainText([/Roll \d\+/, 'Destroyed']);
  await expectAccessible(page, 'a melee from the tape');
});
