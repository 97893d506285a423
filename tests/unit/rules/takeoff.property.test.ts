import { expect, test } from 'vitest';
import { mapGap } from '@shared/geometry/distance';
import { centreOf, finish } from '@shared/paths/overlays/raster';
import { valueAt } from '../valueAt';
import { TAKEOFF_CLASS, TakeoffMap } from '@shared/paths/overlays/takeoffMap';
import { OBSTACLES, prismsOf } from '@shared/table/figure';
import { Findings, findingsOf } from '@shared/checks/findings';
import { fittingFacing } from '@shared/table/fitting';
import { bodyCanStand, stand } from '@shared/table/standing';
import { canGetAloft } from '@shared/rules/fantasy/launch/escape';
import { firstContact } from '@shared/rules/fantasy/takeoff/firstContact';
import { sweepIsClear } from '@shared/rules/fantasy/takeoff/sweep';
import { takeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { worldOf } from '@shared/rules/ruleSets';
import { block, forSeeds, randomEdit, randomWorld, rectangle, somewhere, wall, withUnit } from './scenes';

/** The naive twin: really turns the figure, and gives the narrowest gap at each half degree. */
function gapsWhileTurning(world) {
  const dragon = world.figure('u');
  const obstacles = [...new Set(world.grid.cells.flat())].filter(
    (prism) => prism.layer & OBSTACLES && prism.id !== 'u',
  );
  return Array.from({ length: 720 }, (_, step) => {
    const gaps = prismsOf({ ...dragon, facing: dragon.facing + step / 2 }).flatMap((own) =>
      obstacles
        .filter((other) => Math.min(own.top, other.top) - Math.max(own.bottom, other.bottom) > 0.01)
        .map((other) => mapGap(own, other)),
    );
    return Math.min(...gaps);
  });
}

test('the sweep agrees with really turning the figure', () => {
  const seen = { clear: 0, blocked: 0 };
  forSeeds(45, (dice) => {
    const world = randomWorld(dice, 'dragon', { pieces: 4 });
    const { at, elevation } = world.figure('u');
    const { clearance } = takeoff(world, { unit: 'u' });
    const gaps = gapsWhileTurning(world);
    const narrowest = Math.min(...gaps);
    const contact = firstContact(world, { unit: 'u' });
    expect(sweepIsClear(world, world.figure('u'), at, elevation)).toBe(clearance === null || clearance > 0);
    // Between two half degrees a wing tip travels 0.08 cm.
    if (clearance === null) expect(narrowest).toBe(Infinity);
    else if (clearance > 0) expect(Math.abs(narrowest - clearance)).toBeLessThan(0.04);
    else expect(narrowest).toBeLessThan(0.04);
    expect(contact === null).toBe(clearance === null || clearance > 0);
    if (contact) expect(Math.min(1, ...gaps.slice(0, Math.floor(contact.degrees * 2)))).toBeGreaterThan(0);
    seen[contact ? 'blocked' : 'clear']++;
  });
  expect(Math.min(seen.clear, seen.blocked)).toBeGreaterThan(10);
});

test('the search for a facing finds one whenever trying each degree does', () => {
  const seen = { fits: 0, squeezed: 0 };
  forSeeds(20, (dice) => {
    const world = randomWorld(dice, 'dragon', { pieces: 14 });
    const dragon = { ...world.figure('u'), facing: 0 };
    for (const at of Array.from({ length: 20 }, () => somewhere(dice)).filter((at) =>
      bodyCanStand(world, dragon, at, 0),
    )) {
      const facing = fittingFacing(world, dragon, at, 0);
      const fits = (tried) => stand(world, { unit: 'u', at, facing: tried }).legal;
      expect(facing === null ? Array.from({ length: 360 }, (_, degrees) => degrees).some(fits) : fits(facing)).toBe(
        facing !== null,
      );
      seen[facing === null ? 'squeezed' : 'fits']++;
    }
  });
  expect(Math.min(seen.fits, seen.squeezed)).toBeGreaterThan(3);
});

function classByRuling(world, at, elevation) {
  const facing = fittingFacing(world, world.figure('u'), at, elevation);
  if (facing === null) return 'cannotStand';
  const there = worldOf(withUnit(world.scenario, 'u', { at, elevation, facing }));
  const { legal, waived } = takeoff(there, { unit: 'u' });
  return legal ? (waived ? 'ledge' : 'clear') : canGetAloft(there, there.figure('u')) ? 'walk' : 'trapped';
}

test('the take-off map agrees with the rulings, and follows edits', () => {
  const seen = new Set();
  forSeeds(4, (dice) => {
    const world = randomWorld(dice, 'dragon', { pieces: 6 });
    const cramped = [
      wall('yard', [...rectangle(1, 1, 25, 16), [1, 1]], 25),
      wall(
        'keep',
        [
          [40, 40],
          [68, 40],
        ],
        25,
      ),
      block('ledge', rectangle(40, 40.5, 68, 46.5), 10, { ledge: true }),
    ];
    world.update({ ...world.scenario, terrain: [...world.scenario.terrain, ...cramped] });
    const map = new TakeoffMap('u');
    finish(map.refresh(world));
    for (let step = 0; step < 4; step++) {
      world.update(randomEdit(dice, world.scenario, step));
      // A refresh that is dropped half-way must lose nothing.
      if (step % 2) finish(map.refresh(world));
      else map.refresh(world).next();
    }
    const patches = finish(map.refresh(world));
    const afresh = finish(new TakeoffMap('u').refresh(worldOf(world.scenario)));
    const listed = (all) => all.map(({ at, elevation, values }) => `${elevation} ${at} ${values.join('')}`).sort();
    expect(listed(patches)).toEqual(listed(afresh));

    for (let sample = 0; sample < 80; sample++) {
      const patch = dice.pick([patches[0], dice.pick(patches)]);
      const at = centreOf(patch, Math.floor(dice.between(0, patch.values.length)));
      const value = patch.values.length > 0 ? valueAt(patches, at, patch.elevation) : 0;
      if (value === 0) continue;
      const name = Object.keys(TAKEOFF_CLASS).find((key) => TAKEOFF_CLASS[key] === value);
      expect(name, JSON.stringify({ at, elevation: patch.elevation })).toBe(classByRuling(world, at, patch.elevation));
      seen.add(name);
    }
  });
  expect([...seen].sort()).toEqual(Object.keys(TAKEOFF_CLASS).sort());
});

test('findings kept up to date equal findings worked out afresh', () => {
  let found = 0;
  forSeeds(25, (dice) => {
    const world = randomWorld(dice, 'dragon', { others: ['gun', 'dragon', 'trooper', 'tank', 'dragon'] });
    const findings = new Findings();
    for (let step = 0; step < 8; step++) {
      const summary = (list) => list.map(({ severity, rule, subjects }) => [severity, rule, subjects]);
      expect(summary(findings.refresh(world))).toEqual(summary(findingsOf(worldOf(world.scenario))));
      found += findings.refresh(world).length;
      world.update(randomEdit(dice, world.scenario, step));
    }
  });
  expect(found).toBeGreaterThan(100);
});
