import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { expect, ROOT, test } from './support/test';

const fixture = (path) => join(ROOT, 'tests/fixtures', path);
const ROOM = fixture('vtt/room.dd2vtt');
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const dialogOf = ({ page }) => page.getByRole('dialog');
const press = (parapet, name) => dialogOf(parapet).getByRole('button', { name, exact: true }).click();

async function saveAs(parapet, path) {
  await expect(dialogOf(parapet)).toHaveCount(0);
  await parapet.dialogs.answer('save', path);
  await parapet.menu('file.saveAs');
  await expect.poll(() => existsSync(path)).toBe(true);
  return json(path);
}

/** A picture's size, and its colours at some places given as shares of that size. */
const inspect = ({ page }, source, places) =>
  page.evaluate(
    async ([src, shares]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const size = [image.naturalWidth, image.naturalHeight];
      const context = new OffscreenCanvas(...size).getContext('2d');
      context.drawImage(image, 0, 0);
      const colours = shares.map(([x, y]) => [
        ...context.getImageData(x * size[0], y * size[1], 1, 1).data.slice(0, 3),
      ]);
      return { size, colours };
    },
    [source, places],
  );
const BRICK = [0x8a, 0x33, 0x24];
const SAND = [0xd9, 0xc9, 0xa3];
const about = (colour) => colour.map((level) => expect.closeTo(level, -1));

test('a VTT map is imported at the scale given, and exported as PNG, SVG and VTT', async ({ launch, folder }) => {
  const parapet = await launch();
  const dialog = dialogOf(parapet);
  await parapet.dialogs.answer('open', fixture('formats/parapet-scenario.v1.json'));
  await parapet.menu('exchange.importVtt');
  await expect(dialog).toContainText('This is a scenario, not a Universal VTT map.');
  await parapet.page.keyboard.press('Escape');

  const map = join(folder, 'Зал & двор.dd2vtt');
  copyFileSync(ROOM, map);
  await parapet.dialogs.answer('open', map);
  await parapet.menu('exchange.importVtt');
  await dialog.getByLabel('One square').fill('7,5');
  await dialog.getByLabel('Wall height').fill('12');
  await expect(dialog).toContainText('Table 60 × 45 cm');
  await expect(dialog).toContainText('clipped to it: 3 wall segments');
  await expectAccessible(parapet.page, 'the import dialog');
  await press(parapet, 'Import');
  const scenario = await saveAs(parapet, join(folder, 'hall.parapet.json'));
  expect(scenario).toMatchObject({ title: 'Зал & двор', picture: { at: [0, 0], width: 60, depth: 45 } });
  expect(scenario.terrain.at(-1)).toMatchObject({ name: 'Gateway', bottom: 9, top: 12, thickness: 1.5 });

  const exported = async (format, fields = {}) => {
    const path = join(folder, `out.${format === 'vtt' ? 'dd2vtt' : format}`);
    await parapet.dialogs.answer('save', path);
    await parapet.menu(`exchange.export.${format}`);
    for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
    if (format === 'vtt') await expectAccessible(parapet.page, 'the export dialog');
    else await dialog.getByRole('switch', { name: 'Title and key' }).click();
    await press(parapet, 'Export…');
    await expect(dialog).toHaveCount(0);
    return readFileSync(path);
  };
  const places = [
    [0.29, 0.3],
    [0.29, 0.72],
    [0.125, 0.72],
  ];
  const png = await exported('png', { 'Longer side, pixels': '800' });
  const picture = await inspect(parapet, `data:image/png;base64,${png.toString('base64')}`, places);
  expect(picture.size).toEqual([800, 600]);
  const redness = picture.colours.map(([red, , blue]) => red - blue);
  expect(redness.map((value) => (value > 60 ? 'brick' : value > 25 ? 'sand' : 'stone'))).toEqual([
    'brick',
    'sand',
    'stone',
  ]);

  const svg = await exported('svg');
  expect(svg.toString()).toMatch(/width="60cm" height="45cm".*<title>Зал &amp; двор<\/title>/);
  const drawing = await inspect(parapet, `data:image/svg+xml;base64,${svg.toString('base64')}`, places);
  expect(drawing.colours).toEqual(picture.colours.map(about));

  const vtt = JSON.parse(await exported('vtt', { 'Longer side, pixels': '410' }));
  expect(vtt.resolution).toMatchObject({ map_size: { x: 8, y: 6 }, pixels_per_grid: 51 });
  expect(vtt.portals).toMatchObject([{ position: { x: 3.5, y: 1 }, closed: true }]);
  expect(await inspect(parapet, `data:image/png;base64,${vtt.image}`, places)).toEqual({
    ...picture,
    size: [408, 306],
  });
});

test('a photo is scaled by two points, saved inside the scenario, turned, and taken away', async ({
  launch,
  folder,
}) => {
  const file = join(folder, 'bare.parapet.json');
  writeFileSync(file, '{"format":"parapet-scenario","version":1,"table":{"width":120,"depth":80}}');
  const parapet = await launch({ file });
  const dialog = dialogOf(parapet);
  await parapet.dialogs.answer('open', ROOM);
  await parapet.menu('exchange.picture');
  await expect(dialog).toContainText('It is not a PNG, JPEG or WebP picture');
  await parapet.page.keyboard.press('Escape');

  await parapet.dialogs.answer('open', fixture('pictures/plan.png'));
  await parapet.menu('exchange.picture');
  const image = dialog.locator('image');
  await image.hover({ position: { x: 20, y: 20 } });
  const { x, y, width, height } = await image.boundingBox();
  await parapet.page.mouse.click(x + width / 4, y + height / 4);
  await parapet.page.mouse.click(x + (width * 3) / 4, y + height / 4);
  await expectAccessible(parapet.page, 'the photo dialog');
  await press(parapet, 'Put point 1 in the table’s corner');
  await dialog.getByLabel('From point 1 to point 2').fill('45');
  await press(parapet, 'Put under the map');
  const near = (value) => expect.closeTo(value, 0);
  expect((await saveAs(parapet, join(folder, 'scaled.parapet.json'))).picture).toMatchObject({
    data: `data:image/png;base64,${readFileSync(fixture('pictures/plan.png'), 'base64')}`,
    at: [near(-22.5), near(-15)],
    width: near(90),
    depth: near(60),
  });

  await parapet.menu('exchange.picture');
  await press(parapet, 'Turn by 90°');
  await expect(image).toHaveAttribute('width', '40');
  await dialog.getByLabel('From point 1 to point 2').fill('75');
  await dialog.getByRole('switch').click();
  await press(parapet, 'Put under the map');
  const turned = await saveAs(parapet, join(folder, 'turned.parapet.json'));
  expect(turned.table).toEqual({ width: 50, depth: 75 });
  const { colours } = await inspect(parapet, turned.picture.data, [
    [0.75, 0.25],
    [0.25, 0.25],
  ]);
  expect(colours).toEqual([BRICK, SAND].map(about));

  await parapet.menu('exchange.picture');
  await press(parapet, 'Remove the picture');
  expect(await saveAs(parapet, join(folder, 'plain.parapet.json'))).not.toHaveProperty('picture');
});

test('parapet import writes a scenario, reports what it cut, and refuses what makes no sense', ({ folder }) => {
  const [map, output] = [join(folder, 'моя карта.uvtt'), join(folder, 'мой зал.parapet.json')];
  copyFileSync(ROOM, map);
  const run = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'import', map, '--height', '8', ...args], {
      encoding: 'utf8',
    });

  expect(run('--square', 'wide', '-o', output)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give a length'),
  });
  expect(run('--square', '2', '-o', map)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('replace the imported file'),
  });
  expect(existsSync(output)).toBe(false);
  expect(run('--square', '2,5', '--outside', 'keep', '-o', output, '--lang', 'ru')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('оставлено за столом: 3 отрезка стен'),
  });
  expect(json(output)).toMatchObject({ title: 'моя карта', table: { width: 20, depth: 15 } });
});

test('parapet import adds army lists to a scenario and reports them, and a map still needs its sizes', ({ folder }) => {
  const output = join(folder, 'lists.parapet.json');
  const run = (...args) =>
    spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'import', ...args, '-o', output], { encoding: 'utf8' });

  expect(run(ROOM)).toMatchObject({ status: 2, stderr: 'The option --square <cm> is required.\n' });
  expect(run(fixture('csv/one-known-heading.csv'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('“Sv”'),
  });
  expect(existsSync(output)).toBe(false);
  expect(run(fixture('csv/tank.csv'))).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/^New: “Танк”/),
  });
  const more = join(folder, 'more.csv');
  writeFileSync(more, 'Name;Points\nТанк;210\nScout;?');
  expect(run(more, '--into', output).stderr).toMatch(/^Changed: “Танк”. Points: 200 → 210\nNew: “Scout”.*\nLine 3/);
  expect(json(output).profiles).toMatchObject([{ points: 210, weapons: [{ name: 'Лазер' }] }, { name: 'Scout' }]);
});

test('Export JSON asks whom a scenario with secrets is for', async ({ launch, folder }) => {
  const parapet = await launch();
  await parapet.page.locator('[data-sample=siege]').click();
  await expect(parapet.page.getByRole('tab', { name: 'Armies' })).toBeVisible();
  const secretsFor = async (reader, name) => {
    const path = join(folder, `${name}.parapet.json`);
    await parapet.dialogs.answer('save', path);
    await parapet.menu('file.exportJson');
    await dialogOf(parapet).getByRole('button', { name: reader }).first().click();
    await expect.poll(() => existsSync(path)).toBe(true);
    return [...new Set(json(path).objectives.flatMap(({ secret, side }) => (secret ? [side] : [])))];
  };
  expect(await secretsFor(/^Everyone/, 'all')).toEqual([]);
  expect(await secretsFor(/^“/, 'red')).toEqual(['red']);
  expect(await secretsFor('The umpire', 'umpire')).toEqual(['red', 'blue']);
});
