import { stockProfiles } from '@shared/catalogue/profiles';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { fittingFacing } from '@shared/table/fitting';
import { diceFrom, PROFILES, randomTerrain, rectangle, somewhere, TABLE } from '../rules/scenes';

const STOCK = stockProfiles('en');
const ARMIES = [
  ['dragon', 'warrior', 'champion', 'rider', 'cannon', 'watch-archer', 'wolf-scout'],
  ['trooper', 'trooper', 'raider', 'gunner', 'tank', 'buggy', 'walker', 'aircraft'],
  // Both games at once, and figures that lack the stats to fight or to move.
  ['dragon', 'warrior', 'raider', 'tank', 'bare-trooper', 'bare-dragon', 'bare-jet', 'bare-gun', 'lame'],
];
const ALL_PROFILES = [
  ...STOCK,
  ...PROFILES.map((profile) => ({ ...profile, id: `bare-${profile.id}` })),
  { ...STOCK.find(({ id }) => id === 'trooper'), id: 'lame', move: undefined },
];

/** A cluttered table with two or three small armies, and a mission of any conditions and effects. */
export function randomMission(seed: number) {
  const dice = diceFrom(seed);
  const maybe = (fields: object, chance = 0.3) => (dice.between(0, 1) < chance ? fields : {});
  const sides = ['red', 'blue', ...dice.pick([[], [], ['green']])];
  const terrain = randomTerrain(dice, 5).map((piece) => ({
    ...piece,
    ...(piece.kind !== 'ladder' && maybe({ defence: 4, health: 1 }, 0.15)),
  }));
  const zones = ['a', 'b', 'c'].map((id) => {
    const [x, y] = somewhere(dice);
    return { id, kind: 'objective', outline: rectangle(x, y, x + dice.between(2, 15), y + dice.between(2, 15)) };
  });
  const world = worldOf(
    createScenario({
      table: TABLE,
      sides: [...sides.map((id) => ({ id })), { id: 'grey', neutral: true }],
      profiles: ALL_PROFILES,
      terrain,
      zones,
      areas: [{ id: 'pond', kind: 'water', outline: zones[2].outline, cover: true, closedTo: ['tracked', 'warrior'] }],
    }),
  );
  const army = dice.pick(ARMIES);
  for (let index = 0; index < 9; index++) {
    const { units } = world.scenario;
    const unit = {
      id: `u${index}`,
      profile: dice.pick(army),
      side: index === 8 ? 'grey' : sides[index % sides.length],
    };
    const figure = world.with({ units: [{ ...unit, at: [0, 0] }] }).figure(unit.id);
    for (let tries = 0; tries < 50 && world.scenario.units === units; tries++) {
      const at = somewhere(dice);
      const elevation = dice.pick(world.floorsAt(at));
      const facing = fittingFacing(world, figure, at, elevation);
      if (facing !== null) world.update({ ...world.scenario, units: [...units, { ...unit, at, elevation, facing }] });
    }
  }

  const ids = world.scenario.units.map(({ id }) => id);
  const side = () => dice.pick(sides);
  const zone = () => dice.pick(['a', 'b', 'c', 'secret']);
  const units = () => dice.pick([{ side: side() }, { side: side() }, { ids: [dice.pick(ids)] }, {}]);
  const amount = () => dice.pick([1, 2, 'half', 'all']);
  const condition = () =>
    dice.pick([
      { kind: 'present', units: units(), zone: zone(), ...maybe({ atLeast: amount() }), ...maybe({ elevation: 0 }) },
      { kind: 'present', units: units(), near: dice.pick(ids), within: 3 },
      { kind: 'present', units: units(), atMost: dice.pick([0, 'half']), ...maybe({ zone: zone() }) },
      { kind: 'destroyed', units: units(), atLeast: amount(), ...maybe({ by: side() }) },
      { kind: 'hurt', units: units(), atLeast: amount() },
      { kind: 'shot', units: units() },
      { kind: 'controls', side: side(), zone: zone(), ...maybe({ by: 'majority' }) },
      { kind: 'carries', marker: 'flag', units: units(), ...maybe({ zone: zone() }, 0.7) },
      { kind: 'turn', atLeast: 2 },
      { kind: 'fired', trigger: dice.pick(['t0', 't1', 't2']) },
    ]);
  const effect = () =>
    dice.pick([
      { kind: 'score', side: side(), points: dice.pick([-1, 1, 3]) },
      { kind: 'score', side: side(), points: 2 },
      { kind: 'arrive', units: units() },
      { kind: 'join', units: { ids: [dice.pick(ids)] }, side: dice.pick([...sides, 'grey']) },
      { kind: 'remove', ids: [dice.pick([...ids, terrain[0].id])] },
      { kind: 'win', side: side() },
    ]);
  return {
    ...world.scenario,
    turnLimit: 4,
    ...maybe({ turnOrder: 'simultaneous' }),
    ...maybe({ rules: { coverPenalty: 1, engageDistance: 5.08, stepLength: 3 } }),
    units: world.scenario.units.map((unit) => ({
      ...unit,
      ...maybe(dice.pick([{ arrives: 2 }, { reserve: true }, { sheltered: true }]), 0.2),
    })),
    markers: [
      {
        id: 'flag',
        at: somewhere(dice),
        ...maybe({ slows: 2, dropOnHit: true }),
        ...maybe({ carrier: dice.pick(ids) }),
      },
    ],
    choices: [{ id: 'secret', side: side(), zones: ['a', 'b'] }],
    objectives: [{ id: 'hold', kind: 'hold', side: side(), zone: 'a', ...maybe({ secret: true }) }],
    triggers: Array.from({ length: 5 }, (_, index) => ({
      id: `t${index}`,
      when: dice.pick(['now', 'now', 'turnEnd', 'gameEnd']),
      if: [condition(), ...dice.pick([[], [condition()]])],
      then: [effect()],
      ...maybe({ secret: side() }, 0.15),
    })),
  };
}
