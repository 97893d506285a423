import { expectAccessible } from './support/accessibility';
import { MapDriver } from './support/map';
import { expect, test } from './support/test';

const DIALOGS = ['file.new', 'help.commands', 'help.shortcuts', 'help.about', 'view.tilted', 'box.keepSelection'];

async function openSiege({ page }) {
  await page.locator('[data-sample=siege]').waitFor();
  await expectAccessible(page, 'start');
  await page.locator('[data-sample=siege]').click();
  await new MapDriver(page).ready();
  await page.keyboard.press('.');
  await expect(page.getByTestId('inspector').getByRole('button', { name: 'Duplicate' })).toBeVisible();
}

async function checkDialog({ page }, name) {
  await page.getByRole('dialog').waitFor();
  await expectAccessible(page, name);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function checkPanels({ page }) {
  for (const tab of await page.getByRole('tablist', { name: 'Panels' }).getByRole('tab').all()) {
    await tab.click();
    await expect(page.getByRole('tabpanel').first()).not.toBeEmpty();
    await expectAccessible(page, await tab.innerText());
  }
}

test('axe finds nothing serious in any panel, tool or dialog of Design', async ({ launch }) => {
  test.slow();
  const parapet = await launch();
  const { page } = parapet;
  await openSiege(parapet);
  await checkPanels(parapet);
  await parapet.menu('panel.inspector');

  const map = new MapDriver(page);
  for (const button of await page.locator('[data-action^="tool."]').all()) {
    const tool = (await button.getAttribute('data-action')).replace('tool.', '');
    await map.pick(tool);
    await map.hover([60, 58]);
    await map.frame();
    await expectAccessible(page, tool, '[data-tool], .right-column');
  }

  await map.pick('select');
  await page.keyboard.press('ControlOrMeta+A');
  for (const id of DIALOGS) {
    await parapet.menu(id);
    await checkDialog(parapet, id);
  }
});

test('nor in the dark theme', async ({ launch }) => {
  test.slow();
  const parapet = await launch({ theme: 'dark' });
  await openSiege(parapet);
  await checkPanels(parapet);
  const { page } = parapet;
  await parapet.menu('mode.start');
  await page.getByRole('button', { name: 'Settle a dispute' }).click();
  await expect(page.getByRole('tab', { name: 'Melee' })).toBeVisible();
  await expectAccessible(page, 'a dispute by the tape');
});

test('a table is made, built on and manned with the keyboard alone', async ({ launch }) => {
  const { page } = await launch();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const take = async (key, tool) => {
    await press(key);
    await expect(page.locator('[data-tool]')).toHaveAttribute('data-tool', tool);
  };
  const field = (label) => page.getByTestId('inspector').getByLabel(label, { exact: true });

  await page.getByRole('button', { name: 'New table' }).waitFor();
  await press('ControlOrMeta+N');
  await page.getByRole('dialog').waitFor();
  await press('Enter');
  await new MapDriver(page).ready();

  await take('w', 'wall');
  await press('ArrowLeft', 'Enter', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Enter', 'Enter');
  await expect(field('Length')).toHaveValue('20');
  await take('u', 'unit');
  await press('Shift+ArrowDown', 'Enter');
  await take('v', 'select');
  await expect(field('Facing')).toHaveValue('0');
  // Named by its place, the key is sent as a keyboard sends it with Shift: as }.
  await press(']', 'Shift+BracketRight');
  await expect(field('Facing')).toHaveValue('105');
  await press(',', 'Delete', 'Alt+2');
  await expect(page.getByRole('listitem')).toHaveText([/Units/, /Dragon/]);
});
