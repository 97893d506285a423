import { describe, expect, test } from 'vitest';
import { picturePaths } from '@shared/bridge/print';
import { SAMPLES } from '@shared/catalogue/samples';
import { nameOf } from '@shared/scenario/accessors';
import { withoutSecrets } from '@shared/scenario/objectives';
import { mapSvg } from '@renderer/design/exchange/exportMap';
import { epic, raid } from './missions';
import { drawPages, scene, textOf } from './pages';

const handoutOf = (scenario, request) => drawPages(scenario, { sheet: 'handout', ...request });
const phoneOf = (scenario, side, request) => drawPages(scenario, { sheet: 'phone', side, ...request });

/** Where each line of text lies on its page, in mm, and its size in points. Lines inside a map are left out. */
function linesOf(page) {
  const [, paper, width] = /width="([\d.]+)mm".*?viewBox="0 0 ([\d.]+)/.exec(page).map(Number);
  const stack = [{ x: 0, y: 0, scale: paper / width }];
  const lines = [];
  for (const [tag, name, content] of page.matchAll(/<(\/?g|text)\b[^>]*>(?:(?<=<text[^>]*>)(.*?)<\/text>)?/g)) {
    const { x, y, scale } = stack.at(-1);
    const number = (pattern, usual) => Number(pattern.exec(tag)?.[1] ?? usual);
    if (name === '/g') stack.pop();
    else if (name === 'g')
      stack.push({
        x: x + scale * number(/translate\((\S+)/, 0),
        y: y + scale * number(/translate\(\S+ ([^)]+)/, 0),
        scale: scale * number(/scale\(([^)]+)/, 1),
      });
    else
      lines.push({
        content,
        y: y + scale * number(/ y="(.*?)"/),
        points: (scale * number(/font-size="(.*?)"/) * 72) / 25.4,
      });
  }
  return lines;
}

function expectOnPage(pages, height) {
  expect(pages).toHaveLength(1);
  expect(pages[0]).not.toMatch(/NaN|undefined|Infinity/);
  const lines = linesOf(pages[0]);
  const foot = lines.find(({ content }) => content.startsWith('Parapet ·'));
  expect(foot.y).toBeLessThan(height - 5);
  expect(lines.filter(({ y }) => y < 4 || (y > foot.y - 3 && y !== foot.y))).toEqual([]);
  return lines;
}

const tintsOf = (pages) =>
  [...new Set(pages.join('').match(/"#[0-9a-f]{6}"/g))].filter((hex) => {
    const channels = [2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16));
    return Math.max(...channels) - Math.min(...channels) > 8;
  });

describe('the handout', () => {
  test('has the title, the story, the forces, the reserves and how it is won', () => {
    const text = textOf(...handoutOf(raid));
    for (const words of [
      'The Raid on the Mill',
      'by The Tuesday club',
      raid.briefing,
      'Raiders 6 figures · 195 points 1 First section Assault trooper × 5 75 2 Tank enters on turn 3 120',
      'Villagers neutral',
      '“Relief” may enter from reserve',
      'Millrace: impassable',
      'West lane',
    ])
      expect(text).toContain(words);
    expect(text).toMatch(/How it is won .*victory goes to Raiders\. At dawn the guards have won\./);
  });

  test.each(SAMPLES)('of the sample $id is whole on the shortest paper, in Russian', ({ build }) => {
    const scenario = build('ru');
    const pages = handoutOf(scenario, { language: 'ru', paper: 'Letter', colour: false });
    expectOnPage(pages, 279.4);
    expect(textOf(...pages)).not.toMatch(/С сокращениями|…/);
  });

  test('stays one legible page with too much of everything, and says that it is shortened', () => {
    const pages = handoutOf(epic, { colour: false });
    const story = expectOnPage(pages, 297).filter(({ content }) => content.includes('повествование'));
    expect(story.length).toBeGreaterThan(10);
    expect(Math.min(...story.map(({ points }) => points))).toBeGreaterThan(7);
    const text = textOf(...pages);
    for (const words of [...epic.sides.map(nameOf), 'Trooper × 24', 'At dawn the guards have won.', 'Shortened to fit'])
      expect(text).toContain(words);
  });

  test('stays one page with many sides, rules and objectives, on a tall table, and on the large scene', () => {
    const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
    const long = 'очень длинное название '.repeat(14);
    const crowd = {
      ...epic,
      title: long,
      sides: [...epic.sides, ...many(20, (n) => ({ id: `s${n}`, name: long }))],
      units: [
        ...epic.units,
        ...many(20, (n) => ({ id: `x${n}`, name: long, profile: 'tank', side: `s${n}`, at: [n * 5, 40] })),
      ],
      triggers: many(30, (n) => ({ ...raid.triggers[0], id: `t${n}`, text: `${n} ${long}` })),
      objectives: many(40, (n) => ({
        id: `o${n}`,
        kind: 'destroy',
        side: `s${n % 20}`,
        targets: many(20, (m) => `x${m}`),
      })),
      areas: raid.areas.map((area) => ({ ...area, name: long })),
    };
    for (const scenario of [crowd, { ...raid, table: { width: 120, depth: 300 } }, scene('large')])
      expectOnPage(handoutOf(scenario, { colour: false }), 297);
  });
});

test('in black and white, the map is a plain diagram and nothing has a colour', () => {
  const bare = { ...raid, table: { width: 120, depth: 80, ground: 'snow', seed: 9 } };
  for (const sheet of ['handout', 'phone']) {
    expect(tintsOf(drawPages(raid, { sheet })).length).toBeGreaterThan(10);
    expect(tintsOf(drawPages(raid, { sheet, colour: false }))).toEqual([]);
    expect(drawPages(raid, { sheet, colour: false })).toEqual(drawPages(bare, { sheet, colour: false }));
  }
});

describe('secrets', () => {
  const buried = { id: 'dig', kind: 'reach', side: 'blue', at: [30, 60], secret: true, text: 'Dig up the gold.' };
  const knowing = { ...raid, objectives: [buried] };
  const innocent = {
    ...raid,
    sides: raid.sides.map((side) => (side.id === 'red' ? side : { ...side, briefing: undefined })),
    triggers: raid.triggers.filter(({ secret }) => !secret),
    zones: raid.zones.filter(({ id }) => id !== 'cellar'),
    markers: raid.markers.filter(({ id }) => id !== 'papers'),
  };
  const BLUE = ['Dig up the gold', 'The miller is a spy', 'Hidden cellar', 'Stolen papers'];

  test("change nothing on the handout, or on the other side's phone sheet", () => {
    expect(handoutOf(knowing)).toEqual(handoutOf(withoutSecrets(innocent)));
    expect(phoneOf(knowing, 'red')).toEqual(phoneOf(innocent, 'red'));
  });

  test("are on their own side's phone sheet, with all that it needs", () => {
    const [red, blue] = ['red', 'blue'].map((side) => textOf(...phoneOf(knowing, side)));
    for (const words of [
      ...BLUE,
      'victory goes to Raiders',
      'Mv 12',
      'Rifle rapid, 40 cm · Shots 2',
      'Night watch rank',
    ])
      expect(blue).toContain(words);
    expect(red).toMatch(/Secret choice .*West lane A7–B8 East lane K7–L8.*A boat waits/);
    expect(blue).not.toMatch(/A boat waits|They hide the grain|Secret choice/);
    expect(phoneOf(knowing)).toEqual([...phoneOf(knowing, 'red'), ...phoneOf(knowing, 'blue')]);
    expect(() => phoneOf(knowing, 'folk')).toThrow('is neutral');
  });
});

test('an exported map has its reserves and its names, even as a plain diagram, and no secret', () => {
  const options = { format: 'svg', style: 'colour', units: true, text: true, pixels: 1200 };
  const plain = { ...raid, table: { width: 120, depth: 80 } };
  const text = textOf(mapSvg(plain, options, 'en'));
  for (const words of ['Mill', 'Miller', 'Night watch', 'Relief', 'turn 3', 'Colours']) expect(text).toContain(words);
  expect(text).not.toMatch(/Hidden cellar|Stolen papers/);
  expect(textOf(mapSvg(plain, { ...options, units: false }, 'en'))).not.toMatch(/Relief|Stolen papers/);
});

test('an exported map has its title and a key under the table, unless they are turned off', () => {
  const options = { format: 'svg', style: 'colour', units: true, text: true, pixels: 1200 };
  const flag = { ...SAMPLES.find(({ id }) => id === 'flag').build('en'), title: 'Dawn raid' };
  const [full, bare] = [true, false].map((caption) => mapSvg(flag, { ...options, caption }, 'en'));
  for (const words of [/>Dawn raid<\/text>/, /gives cover/, new RegExp(`>${flag.sides[0].name}<`)])
    expect([words.test(full), words.test(bare)], String(words)).toEqual([true, false]);
  const [deep, exact] = [full, bare].map((svg) => Number(/height="([\d.]+)cm"/.exec(svg)[1]));
  expect([deep > 85, exact]).toEqual([true, 80]);
});

test("users' text stays text", () => {
  const markup = '<image href="x"/>&{n}';
  const marked = JSON.parse(JSON.stringify(raid), (key, value) =>
    ['title', 'author', 'name', 'briefing', 'text'].includes(key) ? markup : value,
  );
  marked.profiles[0] = { ...marked.profiles[0], kind: 'warrior', card: { permit: markup, abilities: markup } };
  for (const sheet of ['scenario', 'handout', 'phone']) {
    const pages = drawPages(marked, { sheet, colour: false });
    expect(pages.join('')).not.toMatch(/<image|&(?!\w+;|#39;)/i);
    expect(textOf(...pages)).toContain(markup);
  }
});

test('pictures are named by their side and their number', () => {
  const paths = (...captions) => picturePaths('chat/sheet.PNG', { captions });
  expect(paths('Red')).toEqual(['chat/sheet.PNG']);
  expect(paths('Red', 'Red')).toEqual(['chat/sheet-1.png', 'chat/sheet-2.png']);
  expect(paths('a/b', 'a/b', '../A:b', 'Blue')).toEqual(
    ['a b-1', 'a b-2', 'A b-3', 'Blue-1'].map((name) => `chat/sheet-${name}.png`),
  );
});
