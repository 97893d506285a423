import { expect, test } from 'vitest';
import { TEMPLATES, withTemplate } from '@shared/catalogue/missionTemplates';
import { rectangle } from '@shared/catalogue/outlines';
import { stockProfiles } from '@shared/catalogue/profiles';
import { scenarioChecks } from '@shared/checks';
import { worldOf } from '@shared/rules/ruleSets';
import { createScenario } from '@shared/scenario/create';
import { writeScenario } from '@shared/scenario/file';
import { open } from '../scenario/support';

const table = createScenario({
  sides: [{ id: 'red' }, { id: 'blue' }],
  profiles: stockProfiles('en'),
  terrain: [{ id: 'hill', kind: 'block', outline: rectangle(55, 5, 65, 15), top: 1 }],
  units: [
    { id: 'r', profile: 'trooper', side: 'red', at: [30, 40] },
    { id: 'b', profile: 'trooper', side: 'blue', at: [90, 40] },
    { id: 'x', profile: 'trooper', side: 'blue', at: [60, 60] },
  ],
});

const [west, east] = [{ outline: rectangle(30, 60, 40, 70) }, { outline: rectangle(80, 60, 90, 70) }];
const ANSWERS = {
  destroy: [[]],
  flag: [[{ at: [60, 40] }], [west, east]],
  points: [[west, east]],
  top: [[{ outline: rectangle(55, 5, 65, 15), elevation: 1 }]],
  holdOut: [[west]],
  prisoner: [[{ id: 'x' }], [west]],
  vehicle: [[{ id: 'x' }], [west]],
  cargo: [[{ at: [30, 40], carrier: 'r' }], [east]],
  reinforcements: [[{ id: 'x' }]],
};
const filled = (id, side, scenario = table) => withTemplate(scenario, TEMPLATES[id], ANSWERS[id], side, 'en');
const faults = (scenario) =>
  scenarioChecks(worldOf(scenario)).filter(({ rule }) => /mission|reach|unfinished|support|carrier/.test(rule));

const CASES = Object.entries(TEMPLATES).flatMap(([id, { role, either }]) => [
  ...(role ? [[id, 'red']] : []),
  ...(either || !role ? [[id, undefined]] : []),
]);

test.each(CASES)('%s, for %s, is a mission with no findings, and saves', (id, side) => {
  const scenario = filled(id, side);
  expect(scenario.triggers.length).toBeGreaterThan(0);
  expect(faults(scenario)).toEqual([]);
  expect(open(writeScenario(scenario))).toEqual(scenario);
});

test('defenders cannot run off with a flag that one side is to take', () => {
  expect(filled('flag', 'red').markers[0].side).toBe('red');
  expect(filled('flag').markers[0]).not.toHaveProperty('side');
});

test('a second template keeps the rule for when time runs out as the last', () => {
  const { triggers } = filled('holdOut', 'red', filled('flag', 'red'));
  expect(triggers.map(({ when = 'now', then: [{ side }] }) => `${when} ${side}`)).toEqual([
    'now red',
    'now blue',
    'gameEnd red',
    'gameEnd blue',
  ]);
});

test('a piece that every side is after wins for the one that breaks it', () => {
  const { triggers } = withTemplate(table, TEMPLATES.destroy, [[{ id: 'hill' }]], undefined, 'en');
  expect(triggers.map((trigger) => `${trigger.if[0].by} ${trigger.then[0].side}`)).toEqual(['red red', 'blue blue']);
});
