import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessibility';
import { POINTS_PER_CM, readPdf } from './support/pdf';
import { expect, ROOT, test } from './support/test';

const TEN_CM = 283.46;
const PAPER_POINTS = { A4: [595.3, 841.9], A3: [841.9, 1190.6], Letter: [612, 792] };
const MARKUP = '<script>alert(1)</script> & <b>"x"</b>';

const square = (x, y, side) => [
  [x, y],
  [x + side, y],
  [x + side, y + side],
  [x, y + side],
];

function writeScenario(folder, fields = {}) {
  const path = join(folder, 'осада замка.parapet.json');
  const wings = {
    name: 'wings',
    outline: [
      [-11, 0],
      [0, -2],
      [11, 0],
      [0, 2],
    ],
    bottom: 4,
    top: 7.5,
  };
  const scenario = {
    format: 'parapet-scenario',
    version: 1,
    title: 'Осада',
    briefing: 'Ёжик ждёт у крепостных ворот.',
    table: { width: 60, depth: 40 },
    sides: [
      { id: 'red', name: 'Красные' },
      { id: 'blue', name: 'Синие' },
    ],
    profiles: [
      {
        id: 'dragon',
        name: 'Дракон',
        kind: 'dragon',
        height: 7.3,
        baseRadius: 2.5,
        move: 10,
        accuracy: 4,
        parts: [wings],
      },
    ],
    terrain: [{ id: 'block', kind: 'block', outline: square(3, 3, 10), top: 5 }],
    units: [{ id: 'ember', profile: 'dragon', side: 'red', at: [40, 25] }],
    objectives: [
      { id: 'a', kind: 'text', side: 'red', secret: true, text: 'Украсть корону' },
      { id: 'b', kind: 'text', side: 'blue', secret: true, text: 'Отравить колодец' },
    ],
    ...fields,
  };
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

const parapetPrint = (args, env = {}) =>
  spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'print', ...args], {
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });

const near = (value, wanted) => Math.abs(value - wanted) <= 0.5;
const hasPath = (page, width, height) =>
  page.paths.some((path) => near(path.width, width) && near(path.height, height));

async function openPrintMode(launch, file, options = {}) {
  const parapet = await launch({ file, ...options });
  await parapet.menu('file.print');
  const { page } = parapet;
  const button = (name) => page.getByRole('button', { name, exact: true });
  const choose = (name) => page.getByRole('complementary').getByText(name, { exact: true }).click();
  async function save(path) {
    await parapet.dialogs.answer('save', path);
    await button('Save PDF…').click();
    await expect.poll(() => existsSync(path), { timeout: 120_000 }).toBe(true);
    return readPdf(path);
  }
  return { parapet, page, button, choose, save, count: page.getByTestId('page-count') };
}

test('10 cm is 10 cm on every paper, whatever the zoom and however long the title', async ({ launch, folder }) => {
  const file = writeScenario(folder, { title: `${'Ш'.repeat(400)} ${'very long '.repeat(60)}` });
  const { parapet, page, button, choose, save, count } = await openPrintMode(launch, file, { scale: 1.25 });
  await parapet.menu('mode.design');
  await page.mouse.move(500, 300);
  await page.mouse.wheel(0, -600);
  await parapet.menu('mode.print');
  await button('Larger pages').click();
  await choose('Table 1:1');

  for (const [paper, size] of Object.entries(PAPER_POINTS)) {
    await choose(paper);
    await expect(count).toContainText(paper);
    const promised = parseInt(await count.textContent());
    const pages = await save(join(folder, `${paper}.pdf`));
    expect(pages).toHaveLength(promised);
    expect(pages[0].text).toContain('Assembly plan');
    expect(hasPath(pages[1], TEN_CM, TEN_CM), `the 10 cm block on ${paper}`).toBe(true);
    for (const sheet of pages) {
      const sides = [sheet.width, sheet.height].sort((a, b) => a - b);
      for (const [index, side] of sides.entries()) expect(Math.abs(side - size[index])).toBeLessThan(1.5);
      expect(hasPath(sheet, TEN_CM, 0), 'the calibration line').toBe(true);
      expect(sheet.text).toContain('Print at 100%');
    }
  }

  await choose('Aids');
  await expect(page.getByText(/Page 1: Table aids/)).toBeVisible();
  const aids = await save(join(folder, 'aids.pdf'));
  const has = (width, height) =>
    aids.filter((sheet) => hasPath(sheet, width * POINTS_PER_CM, height * POINTS_PER_CM)).length;
  expect(has(5, 0.8), 'a step of the ruler').toBeGreaterThan(0);
  expect(has(5, 2 * (7.3 + 7.3 / 6)), 'the stand-in').toBe(1);
  expect(has(22, 22), 'the sweep, in halves').toBe(2);
});

test('the tiles of a 180 × 120 cm table cover it with no gap', async ({ folder }) => {
  const output = join(folder, 'tiles.pdf');
  const run = parapetPrint([
    writeScenario(folder, { table: { width: 180, depth: 120 } }),
    '--sheet',
    'tiles',
    '-o',
    output,
  ]);
  expect(run.status, run.stderr).toBe(0);
  const [, ...tiles] = await readPdf(output);
  expect(run.stdout).toContain(`${tiles.length + 1} pages`);

  // A square's name lies 1.5 and 4.5 mm inside its corner, and so tells which part of the table a tile shows.
  const shown = tiles.map(({ words, paths, width }) => {
    const name = words.find(({ text }) => /^[A-R]\d+$/.test(text));
    const origin = [(name.text.charCodeAt(0) - 65) * 10 + 0.15, (Number(name.text.slice(1)) - 1) * 10 + 0.45];
    const window = paths.find((path) => path.clips && path.x > 1 && path.width < width);
    const [x, y] = [window.x - name.x, window.y - name.y].map((points, axis) => origin[axis] + points / POINTS_PER_CM);
    return { x, y, right: x + window.width / POINTS_PER_CM, bottom: y + window.height / POINTS_PER_CM };
  });
  const bare = [];
  for (let x = 0.05; x < 180; x += 0.1) {
    const column = shown.filter((tile) => tile.x <= x && x <= tile.right);
    for (let y = 0.05; y < 120; y += 0.1)
      if (!column.some((tile) => tile.y <= y && y <= tile.bottom)) bare.push([x, y]);
  }
  expect(bare.slice(0, 3)).toEqual([]);
  expect(shown[0].right - shown[1].x).toBeCloseTo(1, 1);
});

test("with no display, a side's sheets come out as Russian vector text, with markup as text and no foreign secret", async ({
  folder,
}) => {
  const output = join(folder, 'red.pdf');
  const run = parapetPrint([writeScenario(folder, { title: MARKUP }), '--lang', 'ru', '--side', 'red', '-o', output], {
    DISPLAY: '',
  });
  expect(run.status, run.stderr).toBe(0);
  const pages = await readPdf(output);
  const text = pages.map((page) => page.text).join(' ');
  for (const words of ['Ёжик ждёт у крепостных ворот.', 'Северный край', 'Дв', 'Тч', 'Украсть корону'])
    expect(text).toContain(words);
  expect(text).not.toContain('Отравить');
  for (const [index, page] of pages.entries()) {
    expect(page.text).toContain(MARKUP);
    expect(page.text).toContain(`стр. ${index + 1} из ${pages.length}`);
    expect(page.pictures).toBe(0);
    expect(page.fonts.filter(({ name, embedded }) => !embedded || !/PTS(ans|erif)/.test(name))).toEqual([]);
  }
});

const pictureSize = (path) => [16, 20].map((at) => readFileSync(path).readUInt32BE(at));

test('the command writes a handout with no secret, and pictures for each side’s phone', async ({ folder }) => {
  const file = writeScenario(folder, { title: MARKUP });
  const run = parapetPrint([file, '--sheet', 'handout', '-o', join(folder, 'handout.pdf')]);
  expect(run.status, run.stderr).toBe(0);
  const [page, ...more] = await readPdf(join(folder, 'handout.pdf'));
  expect(more).toEqual([]);
  for (const words of [MARKUP, 'крепостных ворот', 'Красные', 'Дракон']) expect(page.text).toContain(words);
  expect(page.text).not.toMatch(/Украсть|Отравить/);

  const phones = parapetPrint([file, '--sheet', 'phone', '-o', join(folder, 'chat.png')]);
  expect(phones.status, phones.stderr).toBe(0);
  for (const name of ['chat-Красные-1.png', 'chat-Синие-1.png']) {
    expect(phones.stdout).toContain(name);
    expect(pictureSize(join(folder, name))).toEqual([1080, 2160]);
  }
});

test('Print mode saves a poster, and one side’s sheet for a phone', async ({ launch, folder }) => {
  const { parapet, page, button, choose, save, count } = await openPrintMode(
    launch,
    writeScenario(folder, { specialRules: 'Ветер дует с севера. '.repeat(40) }),
    {
      scale: 1.25,
    },
  );
  await choose('Handout');
  await expect(count).toContainText('1 page');
  const [colour, grey] = ['colour.png', 'grey.png'].map((name) => join(folder, name));
  for (const path of [colour, grey]) {
    await parapet.dialogs.answer('save', path);
    await button('Save as a poster (PNG)…').click();
    await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true);
    await choose('In colour');
  }
  expect(pictureSize(colour)).toEqual([2100, 2970]);
  const [painted, plain] = await parapet.app.evaluate(
    ({ nativeImage }, paths) =>
      paths.map((path) => {
        const pixels = nativeImage.createFromPath(path).resize({ width: 100 }).toBitmap();
        const count = (fits) => pixels.filter((blue, at) => at % 4 === 0 && fits(blue, pixels[at + 2])).length;
        return { tinted: count((blue, red) => Math.abs(blue - red) > 12), dark: count((blue) => blue < 160) };
      }),
    [colour, grey],
  );
  expect([painted.tinted > 500, plain.tinted, plain.dark > 20]).toEqual([true, 0, true]);

  await choose('Phone');
  await expect(count).toContainText('2 pages');
  const taken = join(folder, 'red-2.png');
  writeFileSync(taken, 'mine');
  await parapet.dialogs.answer('save', join(folder, 'red.png'));
  await button('Save as pictures…').click();
  await expect.poll(async () => (await parapet.dialogs.shown()).at(-1).detail).toContain('red-2.png');
  await expect(button('Save as pictures…')).toBeEnabled();
  expect([readFileSync(taken, 'utf8'), existsSync(join(folder, 'red-1.png'))]).toEqual(['mine', false]);
  await parapet.dialogs.answer('save', join(folder, 'red.png'));
  await parapet.dialogs.answer('message', 'Replace');
  await button('Save as pictures…').click();
  await expect(page.getByText('Saved “red-1.png” and 1 more')).toBeVisible();
  expect(pictureSize(taken)).toEqual([1080, 2160]);

  await page.getByLabel('For whom').selectOption({ label: 'Only “Синие”' });
  await expect(page.locator('.sheet-page').first()).toContainText('Отравить');
  await expectAccessible(page, 'Print for a phone');
  const pages = await save(join(folder, 'blue.pdf'));
  expect(pages[0].width / POINTS_PER_CM).toBeCloseTo(9, 1);
  expect(
    pages
      .map(({ text }) => text)
      .join()
      .match(/Украсть|Отравить/g),
  ).toEqual(['Отравить']);
});

test('the command names what is wrong, and leaves no file', async ({ folder }) => {
  const file = writeScenario(folder);
  const before = readFileSync(file, 'utf8');
  const output = join(folder, 'out.pdf');
  const attempts = [
    [[file, '-o', join(folder, 'gone', 'out.pdf')], /out\.pdf.*folder/],
    [[file, '--side', 'green', '-o', output], /no side “green”/],
    [[file, '--sheet', 'tiles', '--area', '1,2,3', '-o', output], /four numbers/],
    [[file, '--only', 'maps', '-o', output], /no “maps”/],
    [[file, '--sheet', 'handout', '--side', 'red', '-o', output], /--side does not apply/],
    [[file, '-o', file], /replace the scenario/],
  ];
  for (const [args, cause] of attempts) {
    const run = parapetPrint(args);
    expect([run.status, run.stderr]).toEqual([2, expect.stringMatching(cause)]);
  }
  expect(readdirSync(folder)).toEqual(['осада замка.parapet.json']);
  expect(readFileSync(file, 'utf8')).toBe(before);
});

test('the system dialog is asked for true size, and a job can fail or be cancelled', async ({ launch, folder }) => {
  const { parapet, page, button, choose, count } = await openPrintMode(
    launch,
    writeScenario(folder, { title: MARKUP }),
  );
  await expect(page.locator('.sheet-page').first()).toContainText(MARKUP);
  await expectAccessible(page, 'Print');
  await parapet.app.evaluate(({ app }) => {
    globalThis.printed = [];
    app.on('web-contents-created', (_, contents) => {
      contents.print = async (options, finish) => {
        const pages = await contents.executeJavaScript('document.querySelectorAll("section > svg").length');
        finish(globalThis.printed.push({ options, pages }) === 1, 'no printer');
      };
    });
  });

  await choose('A3');
  await choose('Table 1:1');
  await choose('A part');
  const box = await page.getByTestId('tile-area').boundingBox();
  await page.mouse.move(box.x + box.width / 6, box.y + box.height / 4);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.75, box.y + box.height * 0.75);
  await page.mouse.up();
  await expect(page.locator('.sheet-page').first()).toContainText('35 × 20');
  await expect(count).toContainText('2 pages');
  await button('Print…').click();
  await expect(page.getByText('Sent to the printer')).toBeVisible();
  const options = {
    silent: false,
    pageSize: 'A3',
    landscape: true,
    scaleFactor: 100,
    margins: { marginType: 'none' },
    duplexMode: 'simplex',
  };
  expect(await parapet.app.evaluate(() => globalThis.printed)).toMatchObject([{ options, pages: 2 }]);

  await button('Print…').click();
  await expect(page.getByRole('dialog')).toContainText('no printer');
  await page.keyboard.press('Escape');

  await parapet.dialogs.answer('save', join(folder, 'gone', 'tiles.pdf'));
  await button('Save PDF…').click();
  await expect(page.getByRole('dialog')).toContainText('tiles.pdf');
  await page.keyboard.press('Escape');

  // A PDF that never finishes stands for a long job.
  await parapet.app.evaluate(({ app }) =>
    app.on('web-contents-created', (_, contents) => (contents.printToPDF = () => new Promise(() => {}))),
  );
  await parapet.dialogs.answer('save', join(folder, 'tiles.pdf'));
  await button('Save PDF…').click();
  await expect(page.getByText('Putting the pages together…')).toBeVisible();
  await button('Cancel').click();
  await expect(button('Save PDF…')).toBeEnabled();
  expect(readdirSync(folder).filter((name) => /pdf|tmp|gone/.test(name))).toEqual([]);
  expect(await parapet.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
});

test('a recorded game prints as a battle report with a map for each turn', async ({ launch, folder }) => {
  const [game, output] = [join(folder, 'battle.parapet-game.json'), join(folder, 'report.pdf')];
  copyFileSync(join(ROOT, 'tests/fixtures/games/battle.parapet-game.json'), game);
  const parapet = await launch();
  await parapet.dialogs.answer('open', game);
  await parapet.menu('game.open');
  await parapet.page.getByRole('button', { name: 'Battle report' }).click();
  await parapet.dialogs.answer('save', output);
  await parapet.page.getByRole('button', { name: 'Save PDF…' }).click();
  await expect.poll(() => existsSync(output), { timeout: 120_000 }).toBe(true);
  const words = (await readPdf(output)).flatMap((page) => page.words.map(({ text }) => text));
  expect(words.join(' ').match(/Turn\s+\d\s+of/g)).toHaveLength(6);
  expect(
    words.filter((text) => text === 'H'),
    "a column of each map's grid",
  ).toHaveLength(6);
});
