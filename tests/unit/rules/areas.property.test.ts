import { describe, expect, test } from 'vitest';
import { containsPoint, nearestOnOutline } from '@shared/geometry/polygon';
import { add, distance, lerp, rotate, TOUCH } from '@shared/geometry/vector';
import { ordersToward } from '@shared/paths/ordersThrough';
import { PASSABLE, passableOverlay } from '@shared/paths/overlays/passable';
import { centreOf, finish } from '@shared/paths/overlays/raster';
import { reachOverlay } from '@shared/paths/overlays/reach';
import { TAKEOFF_CLASS, TakeoffMap } from '@shared/paths/overlays/takeoffMap';
import { route } from '@shared/paths/route/route';
import { move, ruleOnMove } from '@shared/rules/move';
import { worldOf } from '@shared/rules/ruleSets';
import { translateItems } from '@shared/scenario/edits';
import { UNIT_KINDS } from '@shared/scenario/schema';
import { fittingFacing } from '@shared/table/fitting';
import { stand } from '@shared/table/standing';
import { block, forSeeds, randomTerrain, rectangle, sceneOf, somewhere, standingPlace, TABLE, unit } from './scenes';

/** A river across the table at any slant, perhaps bridged, and a bent marsh; each is closed to every kind. */
function wetWorld(dice, profile, { pieces = 3, bridged = dice.pick([true, true, false]), marsh = true } = {}) {
  const placer = (centre, angle) => (points) => points.map((point) => add(centre, rotate(point, angle)));
  const [across, aside] = [placer([35, 25], dice.between(-25, 25)), placer(somewhere(dice), dice.between(0, 360))];
  const [half, deck, overhang] = [dice.between(1, 3), dice.between(0.5, 4), dice.pick([0, 0, 0.3, 2])];
  const bend = [
    [0, 0],
    [14, 0],
    [14, 3],
    [3, 3],
    [3, 12],
    [0, 12],
  ];
  const areas = [across(rectangle(-half, -50, half, 50)), ...(marsh ? [aside(bend)] : [])].map((outline, n) => ({
    id: `a${n}`,
    kind: 'water',
    outline,
    closedTo: UNIT_KINDS,
  }));
  const bridge = block('bridge', across(rectangle(-half - overhang, -deck, half + overhang, deck)), 0.8);
  const terrain = [...randomTerrain(dice, pieces), ...(bridged ? [bridge] : [])];
  const world = worldOf(sceneOf(terrain, [unit('u', profile, [0, 0])], { table: TABLE, areas }));
  return world.withPose('u', standingPlace(dice, world, 'u'));
}

/** Measures from the outlines themselves, every millimetre of the way over the table. */
function expectDry(world, { track }, orders) {
  const room = world.figure('u').profile.baseRadius - 4 * TOUCH;
  const isWet = (at) =>
    world.scenario.areas.some(
      ({ outline }) => containsPoint(outline, at) || distance(nearestOnOutline(outline, at), at) < room,
    );
  for (const [index, { at, flight, order }] of track.entries()) {
    const before = track[index - 1];
    if (flight !== 'ground' || at[2] > 0) continue;
    const walked = before?.flight === 'ground' && before.at[2] === 0 && !orders[order].ladder;
    const from = walked ? before.at : at;
    const steps = Math.ceil(10 * distance(from, at)) + 1;
    const points = Array.from({ length: steps + 1 }, (_, step) => lerp(from, at, step / steps));
    expect(points.find(isWet), JSON.stringify(orders)).toBeUndefined();
  }
}

describe.each(['warrior', 'trooper', 'tank', 'strider', 'dragon', 'jet'])('among areas closed to a %s', (profile) => {
  test('no legal move and no route enters one', () => {
    const counts = { legal: 0, refused: 0, routes: 0 };
    forSeeds(12, (dice) => {
      const world = wetWorld(dice, profile);
      const start = world.figure('u');
      const aloft = { dragon: 'low', jet: 'flying' }[profile];
      for (let tries = 0; tries < 60; tries++) {
        const there = world.withPose('u', { ...standingPlace(dice, world, 'u'), flight: aloft ?? 'ground' });
        const to = add(there.figure('u').at, rotate([0, -dice.between(1, 12)], there.figure('u').facing));
        const orders = aloft ? [{ to }, { flight: 'ground' }] : ordersToward(there, { unit: 'u', orders: [] }, to);
        const ruling = move(there, { unit: 'u', orders, die: 3 });
        if (ruling.legal) expectDry(world, ruling, orders);
        counts.legal += +ruling.legal;
        counts.refused += +(ruling.rule === 'move.area');
      }
      const { at, elevation } = standingPlace(dice, world, 'u');
      let figure = start;
      for (const orders of route(world, { unit: 'u', to: at, elevation }).moves) {
        const ruling = ruleOnMove(world, figure, { unit: 'u', orders, die: 3 });
        expect(ruling.legal).toBe(true);
        expectDry(world, ruling, orders);
        figure = { ...figure, ...ruling.end };
        counts.routes++;
      }
    });
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(3);
  });

  test('the reach overlay shows the places that a route of one turn leads to', () => {
    const counts = { inside: 0, outside: 0 };
    forSeeds(3, (dice) => {
      const world = wetWorld(dice, profile, { pieces: 0 }).withPose('u', profile === 'jet' ? { flight: 'flying' } : {});
      const rasters = finish(reachOverlay(world, { unit: 'u' }));
      for (let sample = 0; sample < 30 && rasters.length > 0; sample++) {
        const raster = dice.pick([rasters[0], dice.pick(rasters)]);
        const index = Math.floor(dice.between(0, raster.values.length));
        const at = centreOf(raster, index);
        const { legal, turns } = route(world, { unit: 'u', to: at, elevation: raster.elevation });
        const around = [0, 1, -1, raster.columns, -raster.columns].map((step) => raster.values[index + step] === 1);
        expect(around, `${at}`).toContain(legal && turns <= 1);
        counts[legal && turns <= 1 ? 'inside' : 'outside']++;
      }
    });
    expect(Math.min(counts.inside, counts.outside)).toBeGreaterThan(3);
  });
});

test.each(['warrior', 'trooper', 'tank', 'strider'])(
  'a %s finds any bridge, and can pass where routes lead',
  (profile) => {
    forSeeds(6, (dice) => {
      const bridged = dice.pick([true, true, false]);
      const wet = wetWorld(dice, profile, { pieces: 0, bridged, marsh: false });
      // With Move to spare, no turn has to end on the bridge.
      const profiles = wet.scenario.profiles.map((one) => ({ ...one, move: 500, manoeuvre: 100 }));
      const world = wet.with({ profiles }).withPose('u', { at: [8, dice.between(6, 44)], elevation: 0 });
      expect(route(world, { unit: 'u', to: [62, dice.between(6, 44)] }).legal).toBe(bridged);
      const [raster] = finish(passableOverlay(world, { unit: 'u' }));
      for (let sample = 0; sample < 12; sample++) {
        const index = Math.floor(dice.between(0, raster.values.length));
        const { legal } = route(world, { unit: 'u', to: centreOf(raster, index), elevation: 0 });
        expect(raster.values[index] === PASSABLE.stand).toBe(legal);
      }
    });
  },
);

test('the take-off map follows a moved area, and has no dragon stand in it', () => {
  forSeeds(2, (dice) => {
    const world = wetWorld(dice, 'dragon', { pieces: 0 });
    const map = new TakeoffMap('u');
    finish(map.refresh(world));
    world.update(translateItems(world.scenario, ['a1'], [dice.between(-8, 8), dice.between(-8, 8)]));
    const [raster] = finish(map.refresh(world));
    expect(raster.values).toEqual(finish(new TakeoffMap('u').refresh(world))[0].values);
    for (let index = 0; index < raster.values.length; index += 7) {
      const at = centreOf(raster, index);
      const facing = fittingFacing(world, world.figure('u'), at, 0) ?? undefined;
      const stands = ![0, TAKEOFF_CLASS.cannotStand].includes(raster.values[index]);
      expect(stand(world, { unit: 'u', at, facing }).legal).toBe(stands);
    }
  });
});
