import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/test';

const FIELD = {
  format: 'parapet-scenario',
  version: 1,
  table: { width: 120, depth: 80 },
  terrain: [
    {
      id: 'wall',
      name: 'Dyke',
      kind: 'wall',
      points: [
        [30, 40],
        [90, 40],
      ],
      thickness: 4,
      top: 10,
    },
  ],
};

test('a ground and a material are chosen in the inspector, show in 3D, and are saved', async ({ launch, folder }) => {
  const [file, picture] = [join(folder, 'field.parapet.json'), join(folder, 'field.png')];
  writeFileSync(file, JSON.stringify(FIELD));
  const parapet = await launch({ file });
  const { page } = parapet;
  const inspector = page.getByTestId('inspector');
  await inspector.getByLabel('Ground').selectOption({ label: 'Grass' });
  await inspector.getByRole('button', { name: 'Another pattern' }).click();
  await page.getByRole('tab', { name: 'List' }).click();
  await page.getByRole('listitem').getByText('Dyke', { exact: true }).dblclick();
  await inspector.getByLabel('Material').selectOption({ label: 'Wood' });
  await inspector.getByText('Battlements').click();
  await parapet.menu('file.save');
  await expect
    .poll(() => JSON.parse(readFileSync(file, 'utf8')))
    .toMatchObject({ table: { ground: 'grass', seed: 1 }, terrain: [{ material: 'wood', battlements: true }] });

  await parapet.menu('view.tilted');
  await parapet.dialogs.answer('save', picture);
  await page.getByRole('button', { name: 'Save picture…' }).click();
  await expect(page.getByText('field.png')).toBeVisible();
  const shares = await parapet.app.evaluate(({ nativeImage }, path) => {
    const pixels = nativeImage.createFromPath(path).toBitmap();
    const counts = { grass: 0, wood: 0 };
    for (let at = 0; at < pixels.length; at += 4) {
      const [blue, green, red] = pixels.subarray(at, at + 3);
      if (green > red + 5 && green > blue + 40) counts.grass += 4 / pixels.length;
      if (red > green + 25 && green > blue + 25) counts.wood += 4 / pixels.length;
    }
    return counts;
  }, picture);
  expect(shares.grass).toBeGreaterThan(0.25);
  expect(shares.wood).toBeGreaterThan(0.02);
});
