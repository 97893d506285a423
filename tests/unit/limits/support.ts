import { expect } from 'vitest';
import { move } from '@shared/rules/move';
import { arena, block, rectangle } from '../combat/arena';

const body = (id, kind, height, baseRadius, more = {}) => ({ id, kind, height, baseRadius, ...more });
const profiles = [
  body('warrior', 'warrior', 5, 1),
  body('runner', 'warrior', 5, 1, { manoeuvre: 1 }),
  body('gun', 'gun', 5, 2),
  body('tall-gun', 'gun', 5.1, 2),
  body('tracks', 'tracked', 5, 3, { move: 20, gearHeight: 2 }),
  body('walker', 'walker', 9, 2, { move: 20, gearHeight: 6 }),
  body('plane', 'aircraft', 3, 2, { move: 30 }),
];

/** A world whose unit `u` stands at [50, 50] and faces along x. */
export const sceneOf = (profile, { unit = {}, others = [], ...rest } = {}) =>
  arena({
    profiles,
    ...rest,
    units: [{ id: 'u', profile, side: 'red', at: [50, 50], facing: 90, ...unit }, ...others],
  });

export const go = (profile, orders, { ask = {}, ...scene } = {}) =>
  move(sceneOf(profile, scene), { unit: 'u', orders, die: 6, ...ask });

export const east = (cm) => ({ to: [50 + cm, 50] });
export const fly = (flight) => ({ flight });
/** A slab across the way, from `near` to `far` cm east of the unit. */
export const slab = (near, far, top, bottom = 0, id = `slab-${near}-${bottom}`) =>
  block(id, rectangle(50 + near, 0, 50 + far, 100), top, bottom);
export const other = (profile, side, at, more = {}) => ({ id: `${side}-${profile}`, profile, side, at, ...more });

/** `rule` allows the first value, and forbids the second. */
export function expectLimit(rule, [within, beyond], ask) {
  expect(ask(within), `at ${within}`).toMatchObject({ legal: true });
  expect(ask(beyond), `at ${beyond}`).toMatchObject({ legal: false, rule });
}
