import { describe, expect, test } from 'vitest';
import { pointsOf, rectangle, roundOutline } from '@shared/catalogue/outlines';
import { stockProfile } from '@shared/catalogue/profiles';
import { SAMPLES } from '@shared/catalogue/samples';
import { siegeSample } from '@shared/catalogue/samples/siege';
import { LANGUAGES } from '@shared/locale/phrase';
import { pageText, partText } from '@shared/locale/sheets/page';
import { translate } from '@shared/locale/translate';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { rotateItems } from '@shared/scenario/edits';
import { contextOf } from '@shared/sheets/contents/context';
import { readingFormat } from '@shared/sheets/page/booklet';
import { layOutSheets } from '@shared/sheets/layOut';
import { stacksOf } from '@shared/sheets/map/floors';
import { piecesOf, sizeOf } from '@shared/sheets/contents/pieces';
import { SCENARIO_PARTS, SHEETS } from '@shared/sheets/page/request';
import { placeRulings } from '@shared/sheets/scenario/rulingsAhead';
import { drawPages, EDITION, scene, textOf } from './pages';

const siege = siegeSample('en');
const sides = [
  { id: 'red', name: 'Red' },
  { id: 'blue', name: 'Blue' },
];
const dragon = stockProfile('dragon', 'en');
const contextFor = (scenario) => contextOf(scenario, EDITION, readingFormat('A4'));
const partOf = (scenario, part, request) => textOf(...drawPages(scenario, { parts: [part], ...request }));
const withArmy = (profiles, fields) =>
  createScenario({
    sides,
    profiles,
    units: profiles.map(({ id }, index) => ({
      id: `u${index}`,
      profile: id,
      side: sides[index % 2].id,
      at: [15 + index * 25, 65],
    })),
    ...fields,
  });

function refusal(scenario, request) {
  try {
    drawPages(scenario, request);
  } catch (error) {
    return translate(error.says, 'en');
  }
}

describe.each(SAMPLES)('the sample $id', ({ build }) => {
  test.each(LANGUAGES)('takes four pages at most, with the reference on one, in %s', (language) => {
    const scenario = build(language);
    // Letter is the shortest paper, and A4 the narrowest.
    for (const paper of ['A4', 'Letter']) {
      const { pages } = layOutSheets(scenario, { ...EDITION, sheet: 'scenario', paper, language });
      expect(pages.filter(({ caption }) => caption !== pageText.blank[language]).length, paper).toBeLessThanOrEqual(4);
      expect(
        pages.filter(({ caption }) => caption.includes(partText.reference[language])),
        paper,
      ).toHaveLength(1);
    }
  });
});

test.each(['scenario', 'tiles', 'aids'])(
  'every page of %s has the title, the date and its number, and no colour',
  (sheet) => {
    const pages = drawPages(siege, { sheet, parts: SCENARIO_PARTS });
    for (const [index, page] of pages.entries()) {
      expect(textOf(page)).toContain('The Siege of Raven Keep');
      expect(textOf(page)).toContain(`9 March 2026 · page ${index + 1} of ${pages.length}`);
      expect(textOf(page).includes('Print at 100%')).toBe(sheet !== 'scenario');
      expect(page).not.toMatch(/NaN|undefined|Infinity/);
      const colours = [...new Set(page.match(/"#[0-9a-f]{6}"/g))].map((hex) =>
        [2, 4, 6].map((at) => parseInt(hex.slice(at, at + 2), 16)),
      );
      expect(colours.filter((channels) => Math.max(...channels) - Math.min(...channels) > 8)).toEqual([]);
    }
  },
);

describe('secrets', () => {
  const cache = { id: 'cache', name: 'Hidden cache', kind: 'objective', outline: rectangle(2, 2, 12, 12) };
  const secret = { id: 'find', kind: 'hold', side: 'blue', zone: 'cache', secret: true };
  const knowing = { ...siege, zones: [...siege.zones, cache], objectives: [secret, ...siege.objectives] };
  const innocent = { ...siege, objectives: siege.objectives.filter(({ secret, side }) => !secret || side === 'red') };

  test.each(SHEETS)("a side's %s pages are the same whatever the other side's secrets are", (sheet) => {
    const request = { sheet, side: 'red', parts: SCENARIO_PARTS };
    expect(drawPages(knowing, request)).toEqual(drawPages(innocent, request));
  });

  test.each([[SCENARIO_PARTS], [['map', 'sides']], [['sides', 'umpire']]])('no leaf of %s has two readers', (parts) => {
    const captions = layOutSheets(knowing, { ...EDITION, sheet: 'scenario', parts }).pages.map(
      ({ caption }) => caption,
    );
    const starts = [...new Set(captions)]
      .filter((one) => /Sheet for|Umpire/.test(one))
      .map((one) => captions.indexOf(one));
    expect(starts.length).toBeGreaterThan(1);
    expect(starts.filter((index) => index % 2)).toEqual([]);
  });

  test("in the whole set they are on their own side's page and the umpire's", () => {
    const booklet = layOutSheets(knowing, { ...EDITION, sheet: 'scenario', parts: SCENARIO_PARTS });
    const holding = (words) =>
      booklet.pages.filter(({ draw }) => textOf(draw()).includes(words)).map(({ caption }) => caption);
    expect(holding('Hidden cache')).toEqual(['Sheet for “Garrison”', 'Umpire’s sheet']);
    expect(holding('Raise your banner')).toEqual(['Sheet for “Horde”', 'Umpire’s sheet']);
  });
});

describe('the placing list', () => {
  const wall = {
    id: 'wall',
    kind: 'wall',
    points: [
      [20, 30],
      [50, 30],
    ],
    thickness: 2,
    top: 12,
  };
  const rock = { id: 'rock', name: 'Rock', kind: 'block', outline: rectangle(90, 50, 100, 75), top: 6 };

  test('measures to the nearest corner from the two nearest edges', () => {
    const text = partOf(createScenario({ terrain: [wall, rock] }), 'placing');
    expect(text).toContain('1 D4 Wall NW west 20 north 29 90°');
    expect(text).toContain('2 J7 Rock SE east 20 south 5 0°');
    expect(text).toContain('1 × Wall (1) 30 × 2 12');
  });

  test('places a rock by its centre with no bearing, and gives a ladder its true length', () => {
    const outline = pointsOf(10, 10, 14, 8, 18, 10, 20, 14, 17, 18, 12, 17, 9, 14);
    const ladder = { id: 'ladder', kind: 'ladder', foot: [70, 10], head: [70, 16], bottom: 2, top: 10 };
    const text = partOf(createScenario({ terrain: [{ ...rock, outline }, ladder] }), 'placing');
    expect(text).toMatch(/Rock centre west 14.5 north 13 (?!\(?\d+°)/);
    // The face of a gate runs on across its opening.
    expect(partOf(siege, 'placing')).toContain('Main gate SW west 50 south 33.5 90°');
    expect(text).toContain('Ladder (2) 10 long 8');
    expect(partOf(siege, 'placing')).toMatch(/Round tower \(.*?\) Ø12 /);
  });

  test('marks out zones and the points of objectives, and secret ones only for those who know', () => {
    const star = Array.from({ length: 10 }, (_, n) => [10 + 2 * n, n % 2 ? 60 : 62]);
    const zones = [
      { id: 'camp', name: 'Camp', kind: 'deployment', side: 'red', outline: rectangle(70, 60, 115, 78) },
      { id: 'well', name: 'Well', kind: 'objective', outline: roundOutline(10, [30, 25], 64) },
      { id: 'wedge', kind: 'exit', outline: pointsOf(0, 0, 20, 0, 0, 15) },
      { id: 'marsh', name: 'Marsh', kind: 'objective', outline: [...star, [28, 70], [10, 70]] },
      { id: 'cache', name: 'Cache', kind: 'objective', outline: rectangle(3, 33, 9, 38) },
    ];
    const objectives = [
      ...sides.map(({ id }) => ({ id: `${id}-egg`, kind: 'carry', side: id, at: [100, 12], elevation: 6 })),
      { id: 'flag', kind: 'reach', side: 'blue', at: [44, 71], secret: true },
      { id: 'dig', kind: 'hold', side: 'blue', zone: 'cache', secret: true },
    ];
    const scenario = createScenario({ sides, zones, objectives });
    const text = partOf(scenario, 'placing');
    expect(text).toContain('Camp 45 × 18 SE east 5 south 2');
    expect(text).toContain('Well Ø20 centre west 30 north 25');
    expect(text).toMatch(/Exit NW west 0 north 0 .*NE west 20 north 0 .*SW west 0 north 15/);
    expect(text).toContain('Marsh within 18 × 10 SW west 10 south 10');
    expect(text.match(/Load 6 up east 20 north 12/g)).toHaveLength(1);
    expect(drawPages(scenario).map((page) => textOf(page).split('Camp 45').length - 1)).toEqual([1, 0, 0, 0, 0]);
    for (const secret of ['Cache 6 × 5 NW west 3 north 33', 'Place to reach west 44 south 9']) {
      const pages = [
        text,
        ...sides.map(({ id }) => partOf(scenario, 'sides', { side: id })),
        partOf(scenario, 'umpire'),
      ];
      expect(pages.map((page) => page.includes(secret))).toEqual([false, false, true, true]);
    }
  });

  test('anchors together only the pieces of a group that touch', () => {
    const shed = { ...rock, id: 'shed', outline: rectangle(45, 31, 55, 40) };
    const porch = { ...rock, id: 'porch', outline: rectangle(55.2, 35, 60, 40) };
    const terrain = [wall, rock, porch, shed].map((piece) => ({ ...piece, group: 'fort' }));
    const text = partOf(createScenario({ terrain, groups: [{ id: 'fort', name: 'Fort' }] }), 'placing');
    expect(text.match(/(west|east) \d+ (north|south) \d+/g)).toEqual(['west 20 north 29', 'east 20 south 5']);
    expect(text.match(/to 1/g)).toHaveLength(2);
  });

  test('measures a long crag and a bent wall to both ends', () => {
    const outline = pointsOf(44, 0, 62, 0, 64, 11, 59, 22, 61, 33, 54, 41, 47, 35, 48, 22, 42, 12);
    const needle = pointsOf(84, 29, 90, 37, 89, 45, 93, 50, 89, 55, 90, 63, 84, 71, 78, 62, 79, 55, 75, 50, 78, 38);
    const terrain = [
      { ...rock, name: 'Cliff', outline },
      { ...rock, id: 'needle', name: 'Needle', outline: needle },
    ];
    const text = partOf(createScenario({ terrain }), 'placing');
    expect(text).toContain('Needle (2) 42 × 18');
    const bent = { ...wall, points: pointsOf(20, 30, 26, 30, 31, 34, 31, 40), thickness: 0.2 };
    expect(partOf(createScenario({ terrain: [bent] }), 'placing')).toMatch(/Wall end west 20 north 29.9 end west 3/);
    expect(text).toContain('Cliff end west 44 north 0 end west 54 south 39');
  });

  test('counts the pieces of one kind together, however they are named or turned', () => {
    expect(partOf(siege, 'placing')).toMatch(/6 × Wall with/);
    const turned = rotateItems(
      siege,
      siege.terrain.map(({ id }) => id),
      33,
    );
    const sizes = (scenario) => Object.fromEntries(piecesOf(scenario).map((piece) => [piece.kit.id, sizeOf(piece)]));
    expect(sizes(turned)).toEqual(sizes(siege));
  });
});

describe('the reference', () => {
  test("has this game's steps and climbs, and marks what was changed", () => {
    const text = partOf(
      withArmy([{ ...dragon, weapons: [], flight: { lowToHigh: 5 } }], { rules: { stepLength: 2.5 } }),
      'reference',
    );
    expect(text).toContain('cm 2.5 5 7.5 10 12.5 15');
    expect(text).toContain('Step length: 2.5 instead of 5');
    expect(text).toContain('Low flight 15 15 3 1 High flight 45 all 5 * 2');
    expect(text).toContain('Dragon 7.5');
    expect(text).not.toContain('Wound table');
  });

  test('has only the rows and columns of the wound table that can come up', () => {
    const weapons = [{ id: 'gun', type: 'heavy', range: 50, strength: 6 }];
    const trooper = { id: 'man', kind: 'infantry', height: 4, baseRadius: 1, move: 12, defence: 3, weapons };
    const tank = {
      id: 'tank',
      kind: 'tracked',
      height: 5,
      baseRadius: 3,
      gearHeight: 3,
      defence: { front: 11, side: 7, rear: 7 },
    };
    const text = partOf(withArmy([trooper, tank]), 'reference');
    expect(text).toContain('Wound table † Strength \\ Defence 3 7 11 3 4+ 7+ – 6 2+ 5+ 8+');
    expect(text).toContain('man 2 6 8 tank 1.5 – –');
    expect(text).toContain('Heavy all 0 0');
    expect(text).not.toMatch(/Rapid|Flight/);
    expect(text).toContain('A vehicle fires');
    expect(partOf(withArmy([trooper]), 'reference')).not.toContain('A vehicle fires');
  });

  test('marks the shot as a house rule for Битвы Fantasy, which borrows it', () => {
    const weapons = [{ id: 'bow', type: 'assault', range: 30, strength: 3 }];
    const trooper = { id: 'trooper', kind: 'infantry', height: 4, baseRadius: 1 };
    const archer = (kind) => ({ id: kind + '-archer', kind, height: 5, baseRadius: 1, weapons });
    expect(partOf(withArmy([archer('warrior'), trooper]), 'reference')).toContain('Shooting †');
    expect(partOf(withArmy([archer('infantry'), trooper]), 'reference')).toContain('Shooting Name');
  });

  test('rules ahead on a balcony, a courtyard and a field', () => {
    const yard = rectangle(80, 10, 96, 40);
    const terrain = [
      {
        id: 'keep',
        kind: 'wall',
        points: [
          [10, 10],
          [50, 10],
        ],
        thickness: 1,
        top: 25,
      },
      { id: 'ledge', name: 'Ledge', kind: 'balcony', outline: rectangle(15, 10.5, 45, 19), bottom: 9.5, top: 10 },
      { id: 'ring', kind: 'wall', points: [...yard, yard[0]], thickness: 1, top: 20 },
    ];
    const zones = [
      { id: 'yard', name: 'Courtyard', kind: 'objective', outline: yard },
      { id: 'field', name: 'Field', kind: 'exit', outline: rectangle(40, 50, 70, 80) },
    ];
    const rulings = placeRulings(contextFor(withArmy([dragon], { terrain, zones })), dragon);
    expect(Object.fromEntries(rulings.map(({ name, verdict }) => [name, verdict]))).toEqual({
      Courtyard: 'blocked',
      Field: 'room',
      Ledge: 'ledge',
    });
  });
});

describe('the map', () => {
  const balcony = (id, top) => ({ id, kind: 'balcony', outline: rectangle(20, 20, 40, 30), bottom: top - 0.5, top });
  const floorsOf = (scenario) =>
    stacksOf(contextFor(scenario), worldOf(scenario)).map(({ floors }) => [...floors].sort((a, b) => a - b));

  test('has an inset for each floor only where one hides another, or a figure', () => {
    expect(floorsOf(createScenario({ terrain: [balcony('a', 10)] }))).toEqual([]);
    const stacked = createScenario({ terrain: [balcony('a', 10), balcony('b', 20), balcony('c', 30)] });
    expect(floorsOf(stacked)).toEqual([[10, 20, 30]]);
    expect(partOf(stacked, 'map').match(/floor at \d+/g)).toEqual(['floor at 10', 'floor at 20', 'floor at 30']);
    const units = [{ id: 'u', profile: dragon.id, side: 'red', at: [30, 25] }];
    expect(floorsOf(withArmy([dragon], { terrain: [balcony('a', 10)], units }))).toEqual([[0, 10]]);
  });

  test("shows a dragon's take-off map with its legend, if asked", () => {
    const [plain, hatched] = [undefined, 'ember'].map(
      (takeoffMap) => drawPages(siege, { parts: ['map'], takeoffMap })[0],
    );
    expect(textOf(hatched)).toContain('Take-off map for “Ember”: Can take off By the ledge rule');
    expect(textOf(plain)).not.toContain('Take-off map');
    expect(hatched.length - plain.length).toBeGreaterThan(10_000);
    expect(refusal(siege, { takeoffMap: 'ram' })).toContain('no dragon “ram”');
  });

  test('of a crowded table numbers every piece on enlargements', () => {
    const scenario = { ...scene('usual'), units: [] };
    const pages = drawPages(scenario, { parts: ['map'] });
    const numbers = [...pages.join('').matchAll(/fill="#fff">(\d+)<\/text>/g)].map(([, number]) => Number(number));
    expect(new Set(numbers).size).toBe(scenario.terrain.length);
    expect(pages.length).toBeLessThanOrEqual(6);
  });
});

test('long names, a long briefing and a big roster flow on, with nothing cut off', () => {
  const long = (stem, count) => Array.from({ length: count }, (_, n) => `${stem}${n}x`).join(' ');
  const profile = { id: 'man', name: long('kind', 30), kind: 'infantry', height: 4, baseRadius: 1, health: 25 };
  const scenario = createScenario({
    title: long('title', 300),
    briefing: long('story', 3000),
    table: { width: 120, depth: 80, edges: { left: long('edge', 40) } },
    sides: [{ id: 'red', name: long('side', 60) }],
    profiles: [profile],
    units: Array.from({ length: 90 }, (_, n) => ({
      id: `u${n}`,
      name: `man${n}x`,
      profile: 'man',
      side: 'red',
      at: [5 + n, 40],
    })),
    terrain: [{ id: 'rock', name: long('rock', 900), kind: 'block', outline: rectangle(5, 5, 9, 9), top: 3 }],
    labels: [{ id: 'note', text: long('label', 80), at: [60, 10] }],
    objectives: [{ id: 'task', kind: 'text', side: 'red', text: long('task', 400) }],
  });
  const printed = new Set(textOf(...drawPages(scenario)).match(/[a-z]+\d+x/g));
  expect(
    JSON.stringify(scenario)
      .match(/[a-z]+\d+x/g)
      .filter((word) => !printed.has(word)),
  ).toEqual([]);
});

test('an empty table prints on every kind of sheet', () => {
  for (const sheet of SHEETS) {
    const scenario = createScenario(sheet === 'phone' ? { sides } : {});
    expect(textOf(...drawPages(scenario, { sheet }))).toContain('Untitled scenario');
  }
});

test('a request that cannot be met says why', () => {
  expect(refusal(siege, { side: 'green' })).toBe('The scenario has no side “green”. Its sides are: red and blue.');
  expect(refusal(siege, { parts: [] })).toContain('nothing to print');
  expect(refusal(siege, { sheet: 'tiles', area: { x: 130, y: 0, width: 10, depth: 10 } })).toContain(
    'no part on the table',
  );
  expect(refusal(createScenario({ table: { width: 1000, depth: 1000 } }), { sheet: 'tiles' })).toMatch(
    /needs \d+ pages.*limit is/,
  );
});
