import { describe, expect, test } from 'vitest';
import { scenarioChecks } from '@shared/checks';
import { Findings } from '@shared/checks/findings';
import { translate } from '@shared/locale/translate';
import { route } from '@shared/paths/route/route';
import { move } from '@shared/rules/move';
import { worldOf } from '@shared/rules/ruleSets';
import { duplicateItems, mirrorAcrossTable, removeItems, translateItems } from '@shared/scenario/edits';
import { sight } from '@shared/table/sight/sight';
import { stand } from '@shared/table/standing';
import { block, rectangle, sceneOf, unit } from './scenes';

const closedTo = ['tracked', 'warrior', 'dragon', 'aircraft'];
const river = { id: 'river', name: 'Lethe', kind: 'water', outline: rectangle(50, 0, 58, 120), closedTo };
const bridge = (width, left = 50, right = 58) =>
  block('bridge', rectangle(left, 60 - width / 2, right, 60 + width / 2), 0.8);
const tableOf = (profile, terrain = [], pose = {}, more = {}) =>
  worldOf(sceneOf(terrain, [unit('u', profile, [46, 60], { facing: 90, ...pose })], { areas: [river], ...more }));
const go = (world, ...orders) => move(world, { unit: 'u', orders, die: 6 });

describe('a closed area', () => {
  test('may be touched by a base, and not stood in', () => {
    const [touching, inside] = [47, 47.5].map((x) => stand(tableOf('tank'), { unit: 'u', at: [x, 60] }));
    expect(touching).toMatchObject({ legal: true, margin: 0 });
    expect(inside).toMatchObject({
      legal: false,
      rule: 'move.area',
      basis: 'house',
      blockers: ['river'],
      margin: -0.5,
    });
    expect(translate(inside.says, 'ru')).toContain('«Lethe»');
  });

  test('stops its kinds at the bank, and no others', () => {
    const stopped = go(tableOf('tank'), { to: [64, 60] });
    expect(stopped).toMatchObject({ legal: false, rule: 'move.area', blockers: ['river'] });
    expect(stopped.end.at[0]).toBeCloseTo(47, 1);
    expect(go(tableOf('strider'), { to: [62, 60] }).legal).toBe(true);
  });

  test('is crossed by a bridge, even one from bank to bank, but not stepped into from it', () => {
    for (const deck of [bridge(6), bridge(6, 48.5, 59.5)]) {
      expect(go(tableOf('warrior', [deck]), { to: [64, 60] })).toMatchObject({ legal: true, end: { elevation: 0 } });
      expect(go(tableOf('warrior', [deck]), { to: [54, 60] })).toMatchObject({ legal: true, end: { elevation: 0.8 } });
      expect(go(tableOf('warrior', [deck]), { to: [54, 60] }, { to: [54, 70] }).rule).toBe('move.area');
    }
    expect(go(tableOf('warrior', [bridge(6, 50, 57)]), { to: [64, 60] }).rule).toBe('move.area');
  });

  test('is flown over, and not landed in', () => {
    const over = [{ flight: 'low' }, { to: [54, 60] }];
    expect(go(tableOf('dragon'), ...over)).toMatchObject({ legal: true, marker: false });
    expect(go(tableOf('dragon'), ...over, { flight: 'ground' }).rule).toBe('move.area');
    expect(go(tableOf('jet', [], { flight: 'flying' }), { to: [54, 60] }, { flight: 'ground' }).rule).toBe('move.area');
    expect(route(tableOf('dragon'), { unit: 'u', to: [80, 60] }).turns).toBe(1);
  });

  test('shuts a way by the house rule, until there is a bridge or a ford', () => {
    const ask = (terrain, more?) =>
      route(tableOf('tank', terrain, { at: [40, 30] }, more), { unit: 'u', to: [70, 40] });
    expect(ask([])).toMatchObject({ legal: false, rule: 'move.area', basis: 'house' });
    expect(ask([block('cliff', rectangle(60, 0, 62, 120), 9)]).rule).toBe('move.obstacle');
    expect([1, 4, 10].map((width) => ask([bridge(width)]).legal)).toEqual([true, true, true]);
    const forded = (width) =>
      [rectangle(50, 0, 58, 50), rectangle(50, 50 + width, 58, 120)].map((outline, n) => ({
        ...river,
        id: `r${n}`,
        outline,
      }));
    expect([6, 5.9].map((width) => ask([], { areas: forded(width) }).legal)).toEqual([true, false]);
  });

  test('is a finding under a unit, and before an objective', () => {
    const objectives = [{ id: 'goal', kind: 'reach', side: 'red', at: [70, 60] }];
    const [world, findings] = [tableOf('tank', [], {}, { objectives }), new Findings()];
    expect(scenarioChecks(world).map(({ rule }) => rule)).toContain('scenario.reach');
    expect(findings.refresh(world)).toEqual([]);
    world.update(translateItems(world.scenario, ['river'], [-5, 0]));
    expect(findings.refresh(world)).toMatchObject([{ severity: 'error', rule: 'move.area', subjects: ['u', 'river'] }]);
    expect(findings.refresh(world.update(removeItems(world.scenario, ['river'])))).toEqual([]);
  });

  test('is as closed when copied or mirrored', () => {
    const { scenario } = tableOf('tank');
    const copies = [duplicateItems(scenario, ['river'], [92, 0]), mirrorAcrossTable(scenario, ['river'], 'left-right')];
    for (const copy of copies)
      expect([146, 160].map((x) => stand(worldOf(copy.scenario), { unit: 'u', at: [x, 60] }).legal)).toEqual([
        false,
        true,
      ]);
  });
});

test('a wood covers a unit whose axis is in it, unless it flies', () => {
  const look = (at, { cover = true, ...pose } = {}) => {
    const areas = [{ id: 'wood', kind: 'wood', outline: rectangle(50, 50, 70, 70), cover }];
    const units = [unit('u', 'trooper', [20, 60]), unit('t', 'dragon', at, pose)];
    return sight(worldOf(sceneOf([], units, { areas })), { unit: 'u', target: 't' });
  };
  expect(look([50, 60])).toMatchObject({ legal: true, visible: 1, cover: true, dependsOn: ['u', 't', 'wood'] });
  expect(translate(look([50, 60]).says, 'en')).toMatch(/in cover in wood/);
  const open = [look([49.9, 60]), look([60, 60], { flight: 'low' }), look([60, 60], { cover: false })];
  expect(open.map(({ cover }) => cover)).toEqual([false, false, false]);
});
