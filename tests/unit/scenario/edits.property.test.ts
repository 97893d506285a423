import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimsOf } from '@shared/checks/aims';
import { Findings, findingsOf } from '@shared/checks/findings';
import { shapeDistance } from '@shared/geometry/distance';
import { worldOf } from '@shared/rules/ruleSets';
import * as edits from '@shared/scenario/edits';
import { writeScenario } from '@shared/scenario/file';
import { allItems, ENTRY_LISTS, findItem, idsOf, LISTS, withId } from '@shared/scenario/lists';
import { membersOf } from '@shared/scenario/objectives';
import { findingsIn, mission } from './fort';
import { open } from './support';

const way = (n) => ['left-right', 'top-bottom', 'point'][n % 3];
const nth = (entries, n) => entries[n % entries.length]?.id ?? 'none';
const unitsAmong = (state, ids) => ids.filter((id) => withId(state.units, id));

/** Each kind of edit, by what it may do outside the selection. */
const EDITS = {
  moves: [
    (state, ids, n) => edits.translateItems(state, edits.withCarried(state, ids), [(n % 21) - 10, (n % 7) - 3]),
    (state, ids, n) => edits.rotateItems(state, edits.withCarried(state, ids), n),
    (state, ids, n) => edits.mirrorItems(state, edits.withCarried(state, ids), way(n), edits.centreOf(state, ids)),
    (state, ids) => edits.alignItems(state, ids, 'centre'),
    (state, ids) => edits.distributeItems(state, ids, 'down'),
    (state, ids, n) => edits.setHeights(state, ids, 'top', 5 + (n % 20)),
  ],
  adds: [
    (state, ids, n) => edits.mirrorAcrossTable(state, ids, way(n)).scenario,
    (state, ids, n) => edits.duplicateItems(state, ids, [n % 3, n % 3]).scenario,
  ],
  keeps: [
    (state, ids) => {
      const cut = { before: state, after: edits.removeItems(state, ids) };
      return edits.pasteFragment(cut.after, edits.copyFragment(state, ids), [0, 0], cut).scenario;
    },
  ],
  relinks: [
    edits.removeItems,
    (state, ids) => edits.groupItems(state, ids),
    edits.ungroupItems,
    (state, ids, n) => edits.updateItems(state, unitsAmong(state, ids), { side: nth(state.sides, n) }),
    (state, ids, n) => edits.setFlag(state, ids, n % 3 ? 'hidden' : 'locked', n % 2 === 0),
    (state, _, n) =>
      edits.removeEntry(
        state,
        ENTRY_LISTS[n % ENTRY_LISTS.length],
        nth(state[ENTRY_LISTS[n % ENTRY_LISTS.length]], n >> 3),
      ),
  ],
};

const hasFloor = (world, at, height = 0) => world.floorsAt(at).some((floor) => Math.abs(floor - height) < 0.02);
const omit = (entry, ...fields) => Object.fromEntries(Object.entries(entry).filter(([name]) => !fields.includes(name)));

/** By the world's geometry, not the edits' own: each thing that moved with the selection needed what moved. */
function expectOnlyHeldMoved(before, after, ids) {
  const changed = allItems(before).filter((item) => findItem(after, item.id) !== item);
  const moving = new Set([...ids, ...idsOf(changed)]);
  const world = worldOf(before);
  const left = worldOf({ ...before, terrain: before.terrain.filter(({ id }) => !moving.has(id)) });
  const bears = (at, height) => left.solidsAt(at).some(({ top }) => top === height);
  for (const item of changed.filter(({ id }) => !ids.includes(id))) {
    if (item.carrier) expect(moving).toContain(item.carrier);
    else if (item.at) expect(item.elevation > 0 && !bears(item.at, item.elevation), item.id).toBe(true);
    else if (world.solid(item.id)) {
      const gaps = [...moving].flatMap((id) =>
        id !== item.id && world.solid(id) ? shapeDistance(world.solid(id).prisms, world.solid(item.id).prisms) : [],
      );
      expect(item.bottom > 0 && Math.min(...gaps) < 0.2, item.id).toBe(true);
    } else
      expect(
        edits.pointsOf(item).some((at) => world.near(at, 1.5, -1).some(({ id }) => id !== item.id && moving.has(id))),
        item.id,
      ).toBe(true);
  }
  for (const [index, { at, elevation }] of before.objectives.entries())
    if (at && after.objectives[index] !== before.objectives[index]) expect(bears(at, elevation)).toBe(false);
}

/** Nothing else moves, and what names things means no more than it did. */
function expectOnlyRelinked(before, after, ids) {
  for (const item of allItems(after).filter(({ id }) => !ids.includes(id))) {
    const was = findItem(before, item.id);
    const links = [
      'group',
      'squad',
      'carrier',
      ...(was.kind === 'arrow' && !withId(after.sides, was.side) ? ['side'] : []),
    ];
    expect(omit(item, ...links)).toEqual(omit(was, ...links));
  }
  const skeleton = (value) =>
    JSON.stringify(value, (name, field) => (name === 'ids' || typeof field === 'string' ? field.length >= 0 : field));
  for (const trigger of after.triggers) expect(skeleton(trigger)).toBe(skeleton(withId(before.triggers, trigger.id)));
  const aimedAt = (state, id) =>
    withId(state.objectives, id).targets.flatMap((target) => idsOf(membersOf(state, target)));
  for (const { id } of after.objectives.filter(({ targets }) => targets)) {
    expect(aimedAt(before, id)).toEqual(expect.arrayContaining(aimedAt(after, id)));
    expect(aimedAt(after, id)).toEqual(
      expect.arrayContaining(aimedAt(before, id).filter((one) => !ids.includes(one) && findItem(after, one))),
    );
  }
}

function expectNothingDanglesUnseen(state) {
  const world = worldOf(state);
  const flagged = new Set(
    findingsIn(state).flatMap(({ rule, subjects }) => (/zone|points|mission/.test(rule) ? [] : subjects)),
  );
  const solids = [...world.solids.values()];
  const dangling = [
    ...[...state.units, ...state.markers, ...state.objectives].filter(
      ({ at, elevation, carrier }) => at && !carrier && !hasFloor(world, at, elevation),
    ),
    ...solids
      .filter(
        (one) =>
          one.terrain.bottom > 0 &&
          solids.every((other) => other === one || shapeDistance(one.prisms, other.prisms) > 0.2),
      )
      .map(({ terrain }) => terrain),
    ...[...world.ladders.values()].filter(
      ({ head, top }) =>
        top > 0 && world.near(head, 5, -1).every(({ id, top: own }) => !world.solid(id) || own !== top),
    ),
    ...state.objectives.filter(({ kind, zone, targets }) => (kind === 'hold' && !zone) || targets?.length === 0),
    ...state.choices.filter(({ zones }) => zones.length < 2),
    ...state.triggers.filter((trigger) => JSON.stringify(trigger).includes('""')),
  ];
  expect(idsOf(dangling).filter((id) => !flagged.has(id))).toEqual([]);
  for (const { at, carrier } of state.markers.filter((marker) => marker.carrier))
    expect(at).toEqual(withId(state.units, carrier).at);
  for (const { units, targets } of aimsOf(state)) expect([...units, ...targets]).not.toContain(undefined);
  for (const { id, side } of state.squads)
    expect(new Set(state.units.flatMap((unit) => (unit.squad === id ? unit.side : [])))).toEqual(new Set([side]));
}

const CHECKS = {
  moves: expectOnlyHeldMoved,
  adds: (before, after) =>
    LISTS.forEach((list) => expect(after[list].slice(0, before[list].length)).toEqual(before[list])),
  keeps(before, after) {
    const plain = (state) =>
      LISTS.map((list) =>
        state[list].map((entry) => omit(entry, 'locked', 'hidden', 'name')).sort((a, b) => a.id.localeCompare(b.id)),
      );
    expect(plain(after)).toEqual(plain(before));
  },
  relinks: expectOnlyRelinked,
};

const step = fc.record({
  edit: fc.constantFrom(...Object.entries(EDITS).flatMap(([kind, all]) => all.map((_, index) => [kind, index]))),
  picks: fc.array(fc.nat(999), { minLength: 1, maxLength: 6 }),
  whole: fc.boolean(),
  n: fc.nat(999),
});

test.each([1, 2, 3])(
  'random edits change nothing else, and leave nothing dangling without a finding (seed %i)',
  (seed) => {
    fc.assert(
      fc.property(fc.array(step, { minLength: 6, maxLength: 6 }), (run) => {
        let state = mission;
        const [world, findings] = [worldOf(state), new Findings()];
        for (const {
          edit: [kind, index],
          picks,
          whole,
          n,
        } of run) {
          const picked = [...new Set(picks.map((pick) => nth(allItems(state), pick)))];
          const ids = whole ? edits.withGroupMates(state, picked) : picked;
          const before = state;
          try {
            state = EDITS[kind][index](state, ids, n);
          } catch (error) {
            expect(error.message).toMatch(/below the bottom/);
          }
          CHECKS[kind](before, state, ids);
          findings.refresh(world.update(state));
        }
        expectNothingDanglesUnseen(state);
        const told = (list) => list.map(({ rule, subjects }) => `${rule} ${subjects[0]}`);
        expect(told(findings.refresh(world))).toEqual(told(findingsOf(worldOf(state))));
        expect(open(writeScenario(state))).toEqual(state);
      }),
      { seed, endOnFailure: true, numRuns: Number(process.env.EDIT_RUNS ?? 12) },
    );
  },
);
