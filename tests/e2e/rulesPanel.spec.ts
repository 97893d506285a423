import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/accessibility';
import { openProvingGround } from './support/provingGround';
import { expect, test } from './support/test';

test('a club pastes its wound table, adds a weapon type and changes an option', async ({ launch, folder }) => {
  const { parapet, page, file } = await openProvingGround(launch, folder);
  const saved = () => JSON.parse(readFileSync(file, 'utf8')).rules;
  await page.getByRole('tab', { name: 'Rules' }).click();
  await page.getByLabel('Step length', { exact: true }).fill('2,5');
  await page.getByRole('button', { name: 'Edit the table…' }).click();

  const dialog = page.getByRole('dialog');
  const paste = async (text) => {
    await parapet.app.evaluate(({ clipboard }, cells) => clipboard.writeText(cells), text);
    await dialog.getByLabel('Strength 1 against Defence 1', { exact: true }).press('ControlOrMeta+V');
  };
  await expect(dialog).toContainText('Stand-in');
  await expectAccessible(page, 'the wound table');
  await paste('4\t5\n3\tfour');
  await expect(dialog.getByRole('status')).toContainText('“four” in row 2, column 2');
  await paste('\t1\t2\t3\r\n1\t4+\t5+\t-\r\n2\t3+\t4+\t5+\r\n3\t2+\t3+\t6+\r\n');
  await expect(dialog).not.toContainText('Stand-in');
  await dialog.getByLabel('Strength 2 against Defence 1').fill('2');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'Edit the types…' }).click();
  await dialog.getByRole('button', { name: 'Add a type' }).click();
  await dialog.getByLabel('New type 1: Further').selectOption('none');
  await expectAccessible(page, 'the weapon types');
  await dialog.getByRole('button', { name: 'Done' }).click();

  await expectAccessible(page, 'the Rules panel');
  await parapet.menu('file.save');
  await expect.poll(saved).toEqual({
    stepLength: 2.5,
    woundTable: [
      [4, 5, null],
      [2, 4, 5],
      [2, 3, 6],
    ],
    weaponTypes: { 'type-1': { name: 'New type 1', still: 'all', half: 'all', far: 0 } },
  });
});

test('the reference is searched in Russian', async ({ launch }) => {
  const parapet = await launch({ language: 'ru' });
  await parapet.page.getByRole('button', { name: 'Справочник правил' }).click();
  await parapet.page.getByRole('textbox', { name: 'Поиск по правилам' }).fill('взлет кромка');
  await expect(parapet.page.getByRole('article')).toHaveText([/Взлёт с уступа.*По правилам.*Мы добавляем/]);
});
