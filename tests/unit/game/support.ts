import { LiveGame } from '@shared/game/live';
import { act } from '@shared/game/referee';
import { createGame, poseOfUnit } from '@shared/game/state';
import { createScenario } from '@shared/scenario/create';
import { fixture, open } from '../scenario/support';
import { wings } from '../wings';

export const square = (x, y, size) => [
  [x, y],
  [x + size, y],
  [x + size, y + size],
  [x, y + size],
];

const stats = { combat: 3, accuracy: 4, attacks: 1, defence: 3 };
const rifle = { id: 'rifle', name: 'Rifle', type: 'rapid', range: 40, shots: 2, strength: 4 };
const cannon = { id: 'cannon', name: 'Cannon', type: 'heavy', range: 60, strength: 8, piercing: 1, damage: 2 };
const armour = { accuracy: 4, defence: { front: 7, side: 6, rear: 5 }, health: 3, weapons: [cannon] };

export const profiles = [
  {
    id: 'man',
    name: 'Man',
    kind: 'infantry',
    height: 4,
    baseRadius: 1,
    move: 12,
    health: 1,
    weapons: [rifle],
    ...stats,
  },
  { id: 'tank', name: 'Tank', kind: 'tracked', height: 4, baseRadius: 3, move: 15, gearHeight: 2, ...armour },
  { id: 'walker', name: 'Walker', kind: 'walker', height: 8, baseRadius: 2, move: 12, gearHeight: 4.5, ...armour },
  { id: 'plane', name: 'Plane', kind: 'aircraft', height: 3, baseRadius: 3, move: 30, ...armour },
  { id: 'dragon', name: 'Dragon', kind: 'dragon', height: 7.5, baseRadius: 2.5, parts: [wings], health: 4 },
  { id: 'warrior', name: 'Warrior', kind: 'warrior', height: 5.4, baseRadius: 1 },
  { id: 'gun', name: 'Gun', kind: 'gun', height: 4, baseRadius: 2 },
];

export const unit = (id, profile, side, at, more = {}) => ({ id, name: id, profile, side, at, ...more });

export const skirmish = (fields = {}) =>
  createScenario({
    title: 'Skirmish',
    sides: [
      { id: 'red', name: 'Red' },
      { id: 'blue', name: 'Blue' },
    ],
    profiles,
    terrain: [{ id: 'gate', name: 'Gate', kind: 'block', outline: square(58, 0, 4), top: 10 }],
    units: [
      unit('Ann', 'man', 'red', [10, 40], { squad: 'scouts' }),
      unit('Abe', 'man', 'red', [10, 45], { squad: 'scouts' }),
      unit('Ember', 'dragon', 'red', [15, 15]),
      unit('Bob', 'man', 'blue', [40, 40]),
      unit('Bull', 'tank', 'blue', [50, 60], { facing: 270 }),
      unit('Late', 'man', 'blue', [110, 40], { arrives: 2 }),
    ],
    squads: [{ id: 'scouts', side: 'red' }],
    zones: [{ id: 'hill', kind: 'objective', outline: square(70, 30, 20) }],
    ...fields,
  });

export const raid = () => open(fixture('scenes/raid.parapet.json'));

export const begin = (scenario = skirmish(), tracking = 'screen', seed = 7) =>
  new LiveGame(createGame(scenario, { tracking, premeasure: false }, '2026-01-10T18:00:00Z', seed));

/** A game being played through the referee. `record` writes an event straight in, to set a scene. */
export function play(scenario = skirmish(), tracking = 'screen') {
  const session = {
    now: begin(scenario, tracking),
    get game() {
      return session.now.record;
    },
    get state() {
      return session.now.state;
    },
    /** `legal`, or the rule that would refuse an action. */
    may: (action) => act(session.now, action).ruling?.rule ?? 'legal',
    do(action) {
      const answer = act(session.now, action);
      if (!answer.ok) throw new Error(`Refused by ${answer.ruling.rule}: ${JSON.stringify(action)}`);
      return Object.assign(session, { now: answer.game });
    },
    record: (event) => Object.assign(session, { now: session.now.after(event) }),
    next(times = 1) {
      for (let done = 0; done < times; done++) session.do({ do: 'next' });
      return session;
    },
    put: (id, at, more = {}) => session.do({ do: 'place', unit: id, ...poseOfUnit(session.of(id).unit), at, ...more }),
    go: (id, ...orders) => session.do({ do: 'move', unit: id, orders }),
    of: (id) => session.state.units.get(id),
  };
  return session;
}
