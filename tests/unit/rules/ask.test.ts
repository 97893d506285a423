import { expect, test } from 'vitest';
import { answer, askAll } from '@shared/questions/ask';
import { findingsOf, presentFinding } from '@shared/checks/findings';
import { ruleOnTakeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { worldOf } from '@shared/rules/ruleSets';
import { block, rectangle, sceneOf, unit, wall } from './scenes';

const world = worldOf(
  sceneOf(
    [
      wall(
        'north',
        [
          [0, 51.8],
          [200, 51.8],
        ],
        10,
        { name: 'North wall' },
      ),
    ],
    [
      unit('d', 'dragon', [100, 60]),
      unit('t', 'tank', [20, 80]),
      unit('m', 'trooper', [40, 80]),
      unit('sky', 'dragon', [150, 90], { flight: 'low' }),
    ],
  ),
);
const asked = (question, language = 'en') => answer(world, question, language);

test('a ruling gives its numbers in a sentence, in both languages', () => {
  expect(asked({ ask: 'takeoff', unit: 'd' })).toMatchObject({
    message: 'Cannot take off: the wings meet North wall, 1.3 cm short.',
    margin: -1.3,
    dependsOn: ['d', 'north'],
  });
  expect(asked({ ask: 'takeoff', unit: 'd' }, 'ru').message).toBe(
    'Взлететь нельзя: крылья задевают препятствие «North wall», не хватает 1,3 см.',
  );
});

test('a dragon with no clear spot is told if the ledge rule lets it off all the same', () => {
  const onShelf = (ledge) => {
    const terrain = [
      block('keep', rectangle(0, 20, 100, 31), 25),
      block('shelf', rectangle(40, 31, 80, 37), 10, { ledge }),
    ];
    const there = worldOf(sceneOf(terrain, [unit('d', 'dragon', [60, 34], { elevation: 10, facing: 0 })]));
    return answer(there, { ask: 'launchSpot', unit: 'd' }, 'en');
  };
  expect(onShelf(true)).toMatchObject({ legal: false, at: null, message: expect.stringContaining('ledge rule') });
  expect(onShelf(false)).toMatchObject({ legal: false, message: expect.stringMatching(/^No spot/) });
});

test('a book rule that leans on our reading says so', () => {
  expect(asked({ ask: 'stand', unit: 'd', at: [100, 90] }).caveat).toBeUndefined();
  expect(asked({ ask: 'stand', unit: 'm', at: [100, 90] }).caveat).toMatch(/our reading/);
});

test.each([
  [null, 'ask'],
  [[], 'ask'],
  [{ ask: 'constructor' }, 'ask'],
  [{ ask: 'takeoff' }, 'unit'],
  [{ ask: 'takeoff', unit: 'nobody' }, 'unit'],
  [{ ask: 'takeoff', unit: 't' }, 'unit'],
  [{ ask: 'launchSpot', unit: 'sky' }, 'unit'],
  [{ ask: 'stand', unit: 'd', at: [1, 'two'] }, 'at[1]'],
  [{ ask: 'stand', unit: 'd', at: [1e300, 0] }, 'at[0]'],
  [{ ask: 'move', unit: 'd', die: 7, orders: [] }, 'die'],
  [{ ask: 'move', unit: 'd', die: 1, orders: [{ to: [1, 1], turn: 5 }] }, 'orders[0]'],
  [{ ask: 'move', unit: 'd', die: 1, orders: [{ turn: 5 }, { flight: 'hovering' }] }, 'orders[1].flight'],
  [{ ask: 'move', unit: 'm', orders: [{ ladder: 'north' }] }, 'orders[0].ladder'],
  [{ ask: 'move', unit: 'm', orders: [{ to: [41, 80], helper: 'nobody' }] }, 'orders[0].helper'],
  [{ ask: 'move', unit: 't', orders: [], run: true }, 'run'],
  [{ ask: 'route', unit: 'm', to: [1] }, 'to'],
  [{ ask: 'route', unit: 'd', to: [9, 90], dye: 6 }, 'dye'],
  [{ ask: 'move', unit: 'm', orders: [], ran: true }, 'ran'],
  [{ ask: 'stand', unit: 'm', at: [30, 30], elevaton: 5 }, 'elevaton'],
  [{ ask: 'move', unit: 'm', orders: [{ to: [41, 80], helpr: 't' }] }, 'orders[0].helpr'],
  [{ ask: 'move', unit: 'm', orders: [{ to: [41, 80], facing: 90 }] }, 'orders[0].facing'],
  [{ ask: 'move', unit: 'sky', die: 1, orders: [{ flight: 'high', facing: 90 }] }, 'orders[0].facing'],
  [{ ask: 'move', unit: 'm', orders: [], helped: { comrade: 'nobody', obstacle: 'north' } }, 'helped.comrade'],
  [{ ask: 'move', unit: 'm', orders: [], helped: { comrade: 't', obstacle: 'south' } }, 'helped.obstacle'],
  [{ ask: 'tapeTakeoff', profile: 'dragon', distance: 5, height: 2, bottom: 3 }, 'bottom'],
  [{ ask: 'tapeTakeoff', profile: 'tank', distance: 5, height: 5 }, 'profile'],
])('%j is an error in %s', (question, field) => {
  expect(asked(question)).toEqual({ field: expect.stringContaining(field), error: expect.stringContaining(field) });
  expect(asked(question, 'ru').error).toMatch(/: .*[а-я]{4}/i);
});

test('an error takes its place in the list, and the rest are answered', () => {
  const { answers, failed } = askAll(
    world,
    [
      { ask: 'takeoff', unit: 't' },
      { ask: 'takeoff', unit: 'd' },
    ],
    'en',
  );
  expect([failed, 'error' in answers[0], answers[1].rule]).toEqual([true, true, 'takeoff.sweep']);
});

test.each([
  ['in mid-air', [], { elevation: 10 }, 'stand.support'],
  ['half off the table', [], { at: [1, 60] }, 'stand.table'],
  ['with a wing in a wall', [block('b', rectangle(105, 0, 150, 120), 10)], {}, 'stand.room'],
])('a dragon %s is told that it cannot stand before anything about take-off', (_, terrain, place, rule) => {
  const mapped = worldOf(sceneOf(terrain, [{ ...unit('d', 'dragon', [100, 60]), ...place }]));
  expect(answer(mapped, { ask: 'takeoff', unit: 'd' }, 'en')).toMatchObject({ legal: false, rule, launchFrom: null });
});

test('the tape and the map agree on a take-off', () => {
  for (const height of [1, 3, 4, 4.1, 10]) {
    for (const gap of [2.5, 5.9, 6, 6.1, 9, 9.1]) {
      const mapped = worldOf(
        sceneOf([block('b', rectangle(100 + gap, 0, 150, 120), height)], [unit('d', 'dragon', [100, 60])]),
      );
      const { legal, rule, clearance } = ruleOnTakeoff(mapped, mapped.figure('d'));
      expect(asked({ ask: 'tapeTakeoff', profile: 'dragon', distance: gap, height })).toMatchObject({
        legal,
        rule,
        clearance: clearance === null ? null : expect.closeTo(clearance),
      });
    }
  }
});

test.each([
  [
    { from: 'ground', to: 'ground', distance: 55 },
    { legal: true, spent: 15 },
  ],
  [
    { from: 'ground', to: 'ground', distance: 55.1 },
    { legal: false, rule: 'flight.steps', margin: -0.1 },
  ],
  [
    { from: 'ground', to: 'high', distance: 30 },
    { legal: true, spent: 15 },
  ],
  [
    { from: 'ground', to: 'ground', via: 'high', distance: 15, obstacle: 40 },
    { legal: true, spent: 15 },
  ],
  [
    { from: 'low', to: 'low', distance: 5, obstacle: 15.1 },
    { legal: false, rule: 'flight.ceiling' },
  ],
])('a flight from the tape: %j', (tape, expected) => {
  expect(asked({ ask: 'tapeFlight', profile: 'dragon', ...tape })).toMatchObject(expected);
});

test('a climb from the tape', () => {
  const climb = (profile, height, helped) => asked({ ask: 'tapeClimb', profile, height, helped });
  expect([2, 2.1, 6, 6.1, 8, 8.1].map((height) => climb('trooper', height).rise)).toEqual([
    'free',
    'climb',
    'climb',
    'help',
    'help',
    'tooHigh',
  ]);
  expect(
    [climb('trooper', 7), climb('trooper', 7, true), climb('tank', 1), climb('tank', 1.1)].map(({ legal }) => legal),
  ).toEqual([false, true, true, false]);
});

test('findings: a unit that cannot stand, a dragon that cannot take off, a ladder that leads nowhere', () => {
  const { terrain, units } = world.scenario;
  const ladders = [
    { id: 'good', kind: 'ladder', foot: [160, 22], head: [160, 18], top: 8 },
    { id: 'short', kind: 'ladder', foot: [164, 22], head: [164, 18], top: 6 },
  ];
  const stuck = [unit('inWall', 'trooper', [30, 52]), unit('late', 'trooper', [35, 52], { arrives: 2 })];
  const findings = findingsOf(
    worldOf(sceneOf([...terrain, block('tower', rectangle(155, 5, 170, 20), 8), ...ladders], [...units, ...stuck])),
  );
  expect(findings.map((finding) => presentFinding(finding, 'en'))).toMatchObject([
    { severity: 'error', rule: 'stand.room', subjects: ['inWall', 'north'] },
    { severity: 'warning', rule: 'takeoff.sweep', subjects: ['d', 'north'] },
    { severity: 'warning', rule: 'move.ladder', subjects: ['short'], message: expect.stringContaining('head') },
  ]);
});
