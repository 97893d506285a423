import { scenarioSchema } from '@shared/scenario/schema';
import type { Scenario } from '@shared/scenario/types';
import worked from '../../fixtures/puzzles/puzzles.json';

/** A scenario whose best play is known, and the share of games that this wins for Red. */
export interface Puzzle {
  name: string;
  share: number;
  scenario: Scenario;
}

const box = (x0: number, y0: number, x1: number, y1: number) => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
];
const man = { kind: 'infantry', height: 4, baseRadius: 1, move: 12, combat: 3, accuracy: 4, attacks: 1, defence: 3 };
const sure = (range: number, more = {}) => ({
  accuracy: 1,
  weapons: [{ id: 'gun', type: 'assault', range, strength: 10, piercing: 5, ...more }],
});
const post = { kind: 'gun', height: 4, baseRadius: 2, defence: 3 };
const tank = { kind: 'tracked', height: 5, baseRadius: 3, gearHeight: 2, move: 20, defence: 9 };
const wings = [{ outline: box(-9, -1, 9, 1), bottom: 4, top: 7.5 }];
const dragon = { kind: 'dragon', height: 7.5, baseRadius: 2.5, parts: wings };
const warrior = { kind: 'warrior', height: 5.4, baseRadius: 1.25, card: {} };
const PROFILES = {
  man,
  tank,
  warrior,
  crate: post,
  deadeye: { ...post, ...sure(200) },
  pistol: { ...post, ...sure(30) },
  sniper: { ...man, ...sure(30) },
  gunner: { ...man, ...sure(30, { type: 'heavy' }) },
  lobber: { ...man, ...sure(30, { indirect: true }) },
  sentry: { ...man, move: 0, combat: 9, attacks: 20, strength: 9, defence: 10 },
  dummy: { ...man, move: 0, attacks: 0 },
  rifleman: { ...man, weapons: [{ id: 'gun', type: 'rapid', range: 40, shots: 4, strength: 3 }] },
  marksman: { ...man, weapons: [{ id: 'gun', type: 'rapid', range: 40, strength: 3 }] },
  hunter: { ...tank, move: 30, accuracy: 1, weapons: [{ id: 'gun', type: 'heavy', range: 30, strength: 5 }] },
  wreck: { ...tank, move: 0, defence: { front: 8, side: 6, rear: 3 } },
  snail: { ...man, move: 2 },
  gunTank: { ...tank, ...sure(40) },
  lightTank: { ...tank, ...sure(25, { strength: 1 }) },
  hulk: { ...tank, move: 0, defence: { front: 12, side: 12, rear: 1 } },
  walker: { kind: 'walker', height: 10, baseRadius: 3, gearHeight: 6, move: 16, defence: 8 },
  aircraft: { kind: 'aircraft', height: 3.5, baseRadius: 3, move: 36, defence: 5 },
  dragon: { ...dragon, defence: 3 },
  drake: { ...dragon, card: { fire: true } },
  cannon: { kind: 'gun', height: 4, baseRadius: 2, card: { gun: { range: 80, toHit: 1, crew: 1 } } },
};

const unit =
  (side: string) =>
  (id: string, profile: keyof typeof PROFILES, x: number, y: number, more = {}) => ({
    ...{ id, profile, side, at: [x, y] },
    ...more,
  });
const [red, blue, grey] = [unit('red'), unit('blue'), unit('grey')];
const zone = (id: string, ...corners: Parameters<typeof box>) => ({ id, kind: 'objective', outline: box(...corners) });
const wall = (id: string, top: number, ...xy: number[]) => ({
  ...{ id, kind: 'wall', top, thickness: 1 },
  points: xy.flatMap((x, index) => (index % 2 ? [] : [[x, xy[index + 1]]])),
});
const REDS = { side: 'red' };
const inZone = (id = 'goal', more = {}) => ({ kind: 'present', units: REDS, zone: id, ...more });
const dead = (id: string) => ({ kind: 'destroyed', units: { ids: [id] } });
const rule = (id: string, conditions: object[], effect: object, when = 'now') => ({
  id,
  when,
  if: conditions,
  then: [effect],
});
const wins = (...conditions: object[]) => rule('win', conditions, { kind: 'win', side: 'red' });
const winsAtEnd = (...conditions: object[]) => ({ ...wins(...conditions), when: 'gameEnd' });
const loses = (...conditions: object[]) => rule('loss', conditions, { kind: 'win', side: 'blue' });
const survives = winsAtEnd({ kind: 'present', units: REDS });

function puzzle(name: string, turnLimit: number, units: object[], triggers: object[], more = {}, share = 1): Puzzle {
  const scenario = scenarioSchema.parse({
    ...{ format: 'parapet-scenario', version: 2, table: { width: 140, depth: 80 }, turnLimit, units },
    sides: [{ id: 'red' }, { id: 'blue' }, { id: 'grey', neutral: true }],
    profiles: Object.entries(PROFILES).map(([id, profile]) => ({ id, ...profile })),
    triggers: [...triggers, rule('otherwise', [], { kind: 'win', side: 'blue' }, 'gameEnd')],
    ...more,
  });
  return { name, share, scenario };
}

const yard = wall('yard', 10, 80, 34, 80, 20, 120, 20, 120, 60, 80, 60, 80, 46);
const gate = wall('gate', 10, 80, 34, 80, 46);
const inYard = [zone('goal', 90, 25, 115, 55)];
const tower = { id: 'tower', kind: 'block', outline: box(90, 30, 106, 46), top: 24 };
const onTower = { terrain: [tower], zones: [zone('goal', 90, 30, 106, 46)] };
const east = (x: number) => ({ zones: [zone('goal', x, 0, 140, 80)] });
const bringsHome = (units: object = REDS) => wins({ kind: 'carries', marker: 'flag', units, zone: 'home' });
const home = zone('home', 0, 0, 20, 80);

const OURS = [
  puzzle('shoot the gate down', 4, [red('u', 'gunTank', 35, 40)], [wins(inZone())], {
    terrain: [yard, { ...gate, defence: 3, health: 1 }],
    zones: inYard,
  }),
  puzzle(
    'a gun opens the gate for a man',
    3,
    [red('u', 'man', 55, 40), red('g', 'deadeye', 30, 44)],
    [wins(inZone())],
    {
      terrain: [yard, { ...gate, defence: 3, health: 2 }],
      zones: inYard,
    },
  ),
  puzzle('break in to shoot', 5, [red('u', 'gunTank', 35, 40), blue('e', 'crate', 110, 26)], [wins(dead('e'))], {
    terrain: [yard, { ...gate, defence: 3, health: 1 }],
  }),
  puzzle(
    'the lever first',
    5,
    [red('u', 'man', 55, 40)],
    [rule('open', [inZone('lever')], { kind: 'remove', ids: ['gate'] }), wins(inZone())],
    { terrain: [yard, gate], zones: [...inYard, zone('lever', 40, 10, 48, 18)] },
  ),
  puzzle(
    'round to the rear',
    5,
    [red('u', 'lightTank', 30, 40), blue('e', 'hulk', 80, 40, { facing: 270 })],
    [wins(dead('e'))],
  ),
  puzzle(
    'come about and land',
    3,
    [red('u', 'aircraft', 25, 40, { facing: 270 })],
    [wins(inZone('goal', { elevation: 24 }))],
    onTower,
  ),
  puzzle('land next door', 2, [red('u', 'aircraft', 75, 40)], [wins(inZone('goal', { elevation: 24 }))], onTower),
  puzzle('lob it over', 2, [red('u', 'lobber', 48, 40), blue('e', 'crate', 100, 40)], [wins(dead('e'))], {
    terrain: [yard, gate],
  }),
  puzzle('run up, then stand still', 2, [red('u', 'gunner', 45, 40), blue('e', 'crate', 97, 40)], [wins(dead('e'))]),
  puzzle('round the corner', 2, [red('u', 'sniper', 60, 40), blue('e', 'crate', 75, 40)], [wins(dead('e'))], {
    terrain: [wall('w', 10, 65, 10, 65, 55)],
  }),
  puzzle(
    'the right target',
    1,
    [red('u', 'deadeye', 30, 40), blue('big', 'tank', 50, 20), blue('e', 'man', 90, 60)],
    [wins(dead('e'))],
  ),
  puzzle(
    'stop the runner',
    3,
    [
      red('u', 'deadeye', 30, 40),
      blue('big', 'gunTank', 130, 10),
      blue('e', 'man', 90, 60),
      blue('far', 'man', 10, 10),
    ],
    [loses({ kind: 'present', units: { side: 'blue', kinds: ['infantry'] }, zone: 'goal' }), survives],
    { zones: [zone('goal', 110, 55, 120, 65)] },
  ),
  puzzle('a reserve runs in', 3, [red('u', 'man', 20, 40, { arrives: 2 })], [wins(inZone())], east(55)),
  puzzle(
    'call for the tank',
    4,
    [red('u', 'man', 20, 40), red('t', 'tank', 60, 40, { reserve: true })],
    [
      rule('call', [inZone('radio')], { kind: 'arrive', units: { ids: ['t'] } }),
      wins(inZone('goal', { units: { ids: ['t'] } })),
    ],
    { zones: [zone('goal', 110, 0, 140, 80), zone('radio', 5, 60, 15, 70)] },
  ),
  puzzle(
    'man the gun',
    3,
    [red('g', 'cannon', 40, 40), red('u', 'warrior', 20, 40), blue('e', 'cannon', 100, 40)],
    [wins(dead('e'))],
  ),
  puzzle('swoop and burn', 1, [red('u', 'drake', 20, 40), blue('e', 'warrior', 95, 40)], [wins(dead('e'))], {}, 1 / 3),
  puzzle('charge', 1, [red('u', 'man', 20, 40), blue('e', 'dummy', 47, 40)], [wins(dead('e'))], {}, 1 / 4),
  puzzle('fly high', 3, [red('u', 'dragon', 30, 40), blue('e', 'deadeye', 100, 40)], [survives]),
  puzzle('lie down', 3, [red('u', 'man', 55, 40), blue('e', 'deadeye', 130, 40)], [survives], {
    terrain: [wall('w', 2, 60, 20, 60, 60)],
  }),
  puzzle('get out of range', 3, [red('u', 'man', 60, 40), blue('e', 'pistol', 75, 40)], [survives]),
  puzzle('hide until the last', 4, [red('u', 'man', 55, 40), blue('e', 'deadeye', 130, 40)], [winsAtEnd(inZone())], {
    firstSide: 'blue',
    terrain: [wall('w', 10, 60, 30, 60, 50)],
    zones: [zone('goal', 62, 55, 75, 70)],
  }),
  puzzle(
    'hold your fire',
    3,
    [red('u', 'sniper', 20, 40), blue('e', 'crate', 50, 50)],
    [loses({ kind: 'shot', units: REDS }), wins(inZone())],
    east(78),
  ),
  puzzle('mind the mines', 5, [red('u', 'man', 20, 40)], [loses(inZone('mines')), wins(inZone())], {
    zones: [zone('goal', 75, 0, 140, 80), zone('mines', 38, 0, 50, 80)],
  }),
  puzzle('round the sentry', 2, [red('u', 'man', 20, 40), blue('e', 'sentry', 35, 40)], [wins(inZone())], east(53)),
  puzzle('through the wicket', 3, [red('u', 'man', 40, 20)], [wins(inZone())], {
    terrain: [wall('a', 20, 61.3, 0, 61.3, 47.1), wall('b', 20, 61.3, 49.5, 61.3, 80)],
    ...east(80),
  }),
  puzzle('over the wall', 2, [red('u', 'man', 50, 40)], [wins(inZone())], {
    terrain: [wall('w', 5, 60, 0, 60, 80)],
    ...east(72),
  }),
  puzzle('the walker steps over', 4, [red('t', 'tank', 50, 20), red('u', 'walker', 30, 50)], [wins(inZone())], {
    terrain: [wall('w', 3.5, 60, 0, 60, 80)],
    ...east(77),
  }),
  puzzle('by the bridge', 5, [red('u', 'tank', 30, 15)], [wins(inZone())], {
    areas: [{ id: 'river', kind: 'water', outline: box(60, 0, 70, 80), closedTo: ['tracked'] }],
    terrain: [{ id: 'bridge', kind: 'block', outline: box(57, 58, 73, 66), top: 0.8 }],
    ...east(95),
  }),
  puzzle(
    'blow the bridge',
    6,
    [red('u', 'pistol', 85, 62), blue('e', 'tank', 20, 62)],
    [loses(inZone('goal', { units: { side: 'blue' } })), survives],
    {
      areas: [{ id: 'river', kind: 'water', outline: box(60, 0, 70, 80), closedTo: ['tracked'] }],
      terrain: [{ id: 'bridge', kind: 'block', outline: box(57, 58, 73, 66), top: 0.8, defence: 3, health: 1 }],
      profiles: [
        { id: 'pistol', ...PROFILES.pistol },
        { id: 'tank', ...tank, health: 20 },
      ],
      ...east(95),
    },
  ),
  puzzle('low and far', 1, [red('u', 'dragon', 20, 40)], [wins(inZone())], east(74.5)),
  puzzle('low, round the spire', 1, [red('u', 'dragon', 20, 40)], [wins(inZone())], {
    terrain: [wall('w', 40, 45, 30, 45, 46)],
    ...east(71),
  }),
  puzzle('off the ledge', 2, [red('u', 'dragon', 14, 40, { elevation: 10, facing: 0 })], [wins(inZone())], {
    terrain: [
      wall('w', 30, 4, 20, 4, 60),
      { id: 'b', kind: 'balcony', outline: box(4.5, 36, 17, 44), bottom: 9, top: 10 },
      wall('v', 30, 4, 34, 17, 34),
    ],
    ...east(130),
  }),
  puzzle(
    'full throttle',
    2,
    [red('u', 'aircraft', 20, 40, { facing: 90, flight: 'flying' })],
    [wins(inZone())],
    east(91.5),
  ),
  puzzle('round the end', 3, [red('u', 'tank', 30, 40)], [wins(inZone())], {
    terrain: [wall('w', 10, 55, 0, 55, 55)],
    ...east(80),
  }),
  puzzle(
    'two dice to the flag',
    2,
    [red('u', 'warrior', 20, 20)],
    [wins({ kind: 'carries', marker: 'flag', units: REDS })],
    { markers: [{ id: 'flag', at: [48.5, 41.4] }] },
    21 / 36,
  ),
  puzzle('up the ladder in time', 2, [red('u', 'man', 64, 52)], [wins(inZone('goal', { elevation: 24 }))], {
    ...onTower,
    terrain: [tower, { id: 'l', kind: 'ladder', foot: [93, 50], head: [93, 44], top: 24 }],
  }),
  puzzle(
    'stand and fire',
    1,
    [red('u', 'rifleman', 40, 40), blue('e', 'crate', 75, 40)],
    [wins(dead('e'))],
    {},
    1 - 0.75 ** 4,
  ),
  puzzle(
    'a short step, and down',
    1,
    [red('u', 'marksman', 40, 40), blue('e', 'crate', 88.5, 40)],
    [wins(dead('e'))],
    {},
    0.375,
  ),
  puzzle('just in range', 1, [red('u', 'sniper', 40, 41), blue('e', 'crate', 84.7, 41)], [wins(dead('e'))]),
  puzzle(
    'the softest side',
    1,
    [red('u', 'hunter', 62, 28), blue('e', 'wreck', 70, 40, { facing: 270 })],
    [wins(dead('e'))],
    {},
    5 / 6,
  ),
  puzzle('just out of range', 1, [red('u', 'man', 60, 41), blue('e', 'pistol', 69.5, 41)], [survives]),
  puzzle('behind the post', 2, [red('u', 'man', 50, 50), blue('e', 'deadeye', 130, 40)], [survives], {
    terrain: [wall('w', 10, 61, 38.3, 61, 41.7)],
  }),
  puzzle('get up and run', 1, [red('u', 'man', 20, 40, { stance: 'prone' })], [wins(inZone())], east(43.5)),
  puzzle('from wall to wall', 5, [red('u', 'man', 20, 20), blue('e', 'deadeye', 55, 75)], [wins(inZone())], {
    terrain: [wall('a', 10, 15, 24, 40, 24), wall('b', 10, 54, 24, 85, 24)],
    ...east(82),
  }),
  puzzle('score by the shorthands', 6, [red('u', 'man', 30, 40)], [], {
    triggers: [],
    zones: [home, zone('theirs', 120, 0, 140, 20)],
    objectives: [{ id: 'load', kind: 'carry', side: 'red', at: [60, 40], zone: 'home' }],
  }),
  puzzle('one to each', 2, [red('u', 'man', 60, 40), red('v', 'man', 64, 40)], [wins(inZone('a'), inZone('b'))], {
    zones: [zone('a', 20, 35, 30, 45), zone('b', 95, 35, 105, 45)],
  }),
  puzzle(
    'all three',
    3,
    [red('u', 'man', 20, 30), red('v', 'man', 24, 40), red('w', 'man', 20, 50)],
    [wins(inZone('goal', { atLeast: 'all' }))],
    {
      zones: [zone('goal', 70, 36, 78, 44)],
    },
  ),
  puzzle(
    'there, and then back',
    5,
    [red('u', 'man', 30, 40)],
    [rule('seen', [inZone()], { kind: 'say', text: '' }), wins({ kind: 'fired', trigger: 'seen' }, inZone('home'))],
    { zones: [zone('goal', 62, 0, 140, 80), home] },
  ),
  puzzle('look in both', 6, [red('u', 'man', 60, 40)], [wins(inZone('cache'))], {
    zones: [zone('a', 35, 35, 45, 45), zone('b', 85, 35, 95, 45)],
    choices: [{ id: 'cache', side: 'blue', zones: ['a', 'b'] }],
  }),
  puzzle('choose the way out', 2, [red('u', 'man', 60, 40)], [wins(inZone('exit'))], {
    terrain: [yard, gate],
    zones: [...inYard, zone('far', 0, 0, 8, 8), zone('near', 20, 35, 28, 45)],
    choices: [{ id: 'exit', side: 'red', zones: ['goal', 'far', 'near'] }],
  }),
  puzzle(
    'nearer the middle',
    2,
    [red('u', 'man', 40, 40), blue('e', 'crate', 78, 48)],
    [winsAtEnd({ kind: 'controls', side: 'red', zone: 'goal', by: 'majority' })],
    {
      zones: [zone('goal', 58, 28, 82, 52)],
    },
  ),
  puzzle(
    'clear it and hold it',
    3,
    [red('u', 'sniper', 40, 40), blue('e', 'crate', 78, 48)],
    [winsAtEnd({ kind: 'controls', side: 'red', zone: 'goal' })],
    {
      zones: [zone('goal', 70, 28, 82, 52)],
    },
  ),
  puzzle('snatch it and turn back', 1, [red('u', 'man', 21, 40)], [bringsHome()], {
    markers: [{ id: 'flag', at: [32, 40] }],
    zones: [home],
  }),
  puzzle('a heavy load', 5, [red('u', 'man', 25, 40), red('t', 'tank', 30, 20)], [bringsHome()], {
    markers: [{ id: 'flag', at: [55, 40], carriedBy: ['infantry'], slows: 4 }],
    zones: [home],
  }),
  puzzle('hand it on', 4, [red('s', 'snail', 60, 40), red('u', 'man', 50, 50)], [bringsHome()], {
    markers: [{ id: 'flag', at: [60, 40], carrier: 's' }],
    zones: [home],
  }),
  puzzle('only the envoy', 5, [red('s', 'man', 60, 40), red('u', 'man', 40, 50)], [bringsHome({ ids: ['u'] })], {
    markers: [{ id: 'flag', at: [60, 40], carrier: 's' }],
    zones: [home],
  }),
  puzzle('shoot the thief', 5, [red('u', 'sniper', 30, 40), blue('e', 'snail', 55, 40)], [bringsHome()], {
    markers: [{ id: 'flag', at: [55, 40], carrier: 'e' }],
    zones: [home],
  }),
  puzzle('fetch the egg', 4, [red('u', 'dragon', 25, 40)], [bringsHome()], {
    terrain: [tower],
    markers: [{ id: 'flag', at: [98, 38], elevation: 24 }],
    zones: [home],
  }),
  puzzle(
    'take the tank',
    4,
    [red('u', 'man', 20, 40), grey('t', 'gunTank', 50, 40), blue('e', 'crate', 125, 40)],
    [
      rule('taken', [{ kind: 'present', units: REDS, near: 't', within: 2 }], {
        kind: 'join',
        units: { ids: ['t'] },
        side: 'red',
      }),
      wins(dead('e')),
    ],
  ),
  puzzle(
    'a scratch will do',
    1,
    [red('u', 'deadeye', 30, 40), blue('a', 'man', 50, 20), blue('e', 'gunTank', 120, 60)],
    [wins({ kind: 'hurt', units: { ids: ['e'] } })],
  ),
  puzzle('clear out', 2, [red('u', 'man', 60, 40)], [winsAtEnd(inZone('goal', { atMost: 0 }))], {
    zones: [zone('goal', 30, 8, 90, 72)],
  }),
  puzzle(
    'the near place for the far man',
    2,
    [red('a', 'man', 70, 40), red('b', 'man', 30, 40)],
    [wins(inZone('near'), inZone('far'))],
    { zones: [zone('near', 56, 35, 62, 45), zone('far', 100, 35, 110, 45)] },
  ),
  puzzle(
    'each moves up one',
    2,
    [red('a', 'man', 95, 40), red('b', 'man', 55, 40), red('c', 'man', 15, 40)],
    [wins(inZone('one'), inZone('two'), inZone('three'))],
    { zones: [zone('one', 43, 35, 49, 45), zone('two', 83, 35, 89, 45), zone('three', 123, 35, 129, 45)] },
  ),
  puzzle(
    'the long gun takes the far target',
    1,
    [red('a', 'deadeye', 20, 30), red('b', 'pistol', 20, 50), blue('e', 'crate', 40, 45), blue('f', 'crate', 120, 20)],
    [wins({ kind: 'destroyed', units: { side: 'blue' } })],
  ),
  puzzle(
    'the short gun leaves him the far target',
    1,
    [red('b', 'pistol', 20, 50), red('a', 'deadeye', 20, 30), blue('e', 'crate', 40, 45), blue('f', 'crate', 120, 20)],
    [wins({ kind: 'destroyed', units: { side: 'blue' } })],
  ),
  puzzle(
    'one shoots and one runs',
    2,
    [red('a', 'sniper', 60, 40), red('b', 'man', 50, 30), blue('e', 'crate', 15, 40)],
    [wins(inZone(), dead('e'))],
    east(82),
  ),
  puzzle(
    'clear the doorway',
    2,
    [red('a', 'man', 62, 40), red('g', 'deadeye', 30, 30), blue('e', 'sentry', 80, 40)],
    [wins(inZone())],
    { terrain: [yard], zones: inYard },
  ),
  puzzle(
    'the gun before the crate',
    2,
    [red('u', 'deadeye', 30, 40), blue('e', 'crate', 60, 20), blue('g', 'deadeye', 110, 60)],
    [wins(dead('e'), dead('g'))],
  ),
  puzzle(
    'the guard before the target',
    3,
    [red('u', 'deadeye', 30, 40), blue('e', 'crate', 60, 20), blue('g', 'deadeye', 110, 60)],
    [winsAtEnd(dead('e'), { kind: 'present', units: REDS })],
  ),
  puzzle(
    'not before turn three',
    3,
    [red('u', 'man', 60, 40)],
    [loses(inZone(), { kind: 'turn', atMost: 2 }), wins(inZone())],
    east(80),
  ),
  puzzle(
    'the trigger with a deadline first',
    5,
    [red('u', 'man', 60, 40)],
    [
      rule('early', [inZone('far'), { kind: 'turn', atMost: 2 }], { kind: 'say', text: 'Done.' }),
      wins({ kind: 'fired', trigger: 'early' }, inZone('near')),
    ],
    { zones: [zone('near', 44, 30, 54, 50), zone('far', 94, 30, 104, 50)] },
  ),
];

export const PUZZLES: Puzzle[] = [
  ...worked.map(({ name, share, scenario }) => ({ name, share, scenario: scenarioSchema.parse(scenario) })),
  ...OURS,
];

/** A scenario turned half round on a table a little larger, so that nothing lies on the lattice as it did. */
export function turned(scenario: Scenario): Scenario {
  const [width, depth] = [scenario.table.width + 1.3, scenario.table.depth + 0.7];
  const turn = ([x, y]: number[]) => [width - x! - 0.4, depth - y! - 0.2];
  const moved = (key: string, value: never) => {
    if (key === 'at' || key === 'foot' || key === 'head') return turn(value);
    return key === 'outline' || key === 'points' ? (value as number[][]).map(turn) : value;
  };
  const { profiles, triggers, units, ...rest } = scenario;
  const facing = units.map((one) => ({ ...one, facing: (one.facing ?? 0) + 180 }));
  return {
    ...JSON.parse(JSON.stringify({ ...rest, units: facing }), moved as never),
    table: { width, depth },
    profiles,
    triggers,
  };
}

/** The same scenario, in which Red is called Blue and Blue is called Red. */
export const renamed = (scenario: Scenario): Scenario =>
  JSON.parse(JSON.stringify(scenario), (_, value) => (value === 'red' ? 'blue' : value === 'blue' ? 'red' : value));
