import { withProgress } from '@shared/game/objectives';
import { applyEvent } from '@shared/game/reducer';
import { createGame, initialState, poseOfUnit } from '@shared/game/state';
import { nextTurn } from '@shared/game/turns';
import { createScenario } from '@shared/scenario/create';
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

/** A game being played, as the app plays it. */
export function play(scenario = skirmish(), seed = 7) {
  const game = createGame(scenario, { tracking: 'screen', premeasure: false }, '2026-01-10T18:00:00Z', seed);
  const session = {
    game,
    state: initialState(scenario),
    record(event) {
      game.events.push(withProgress(session.state, event));
      session.state = applyEvent(session.state, game.events.at(-1));
      return session;
    },
    next(times = 1) {
      for (let done = 0; done < times; done++) session.record(nextTurn(session.state));
      return session;
    },
    put: (id, at, more = {}) =>
      session.record({
        type: 'place',
        units: [{ unit: id, pose: { ...poseOfUnit(session.of(id).unit), at, ...more } }],
      }),
    of: (id) => session.state.units.get(id),
  };
  return session;
}
