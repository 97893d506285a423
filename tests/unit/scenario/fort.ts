import { findingsOf } from '@shared/checks/findings';
import { quickChecks } from '@shared/checks/quick';
import { worldOf } from '@shared/rules/ruleSets';
import { fixture, open, square } from './support';

const source = JSON.parse(fixture('faults/fort.parapet.json').toString());

/** A closed fort with a balcony, ladders, men on its walls and an objective on a tower. */
export const fort = open(JSON.stringify(source));

/** The same with a mission that has every kind of reference. */
export const mission = open(
  JSON.stringify({
    ...source,
    zones: [
      ...source.zones,
      { id: 'roof', name: 'Roof', kind: 'objective', outline: square(41, 9, 10) },
      { id: 'north', name: 'North', kind: 'exit', side: 'blue', outline: square(70, 0, 8) },
      { id: 'south', name: 'South', kind: 'exit', side: 'blue', outline: square(100, 70, 8) },
    ],
    areas: [{ id: 'pond', kind: 'water', outline: square(100, 4, 9), closedTo: ['gun'] }],
    markings: [
      { id: 'thrust', kind: 'arrow', side: 'red', points: square(80, 60, 12).slice(1) },
      { id: 'gap', kind: 'dimension', measure: 'steps', points: square(4, 4, 20).slice(2) },
    ],
    markers: [
      { id: 'flag', name: 'Flag', at: [46, 46], elevation: 18 },
      { id: 'case', at: [0, 0], carrier: 'warrior-11' },
    ],
    choices: [{ id: 'exit', side: 'blue', zones: ['north', 'south'] }],
    triggers: [
      {
        id: 'escape',
        if: [{ kind: 'carries', marker: 'flag', units: { side: 'blue' }, zone: 'exit' }],
        then: [{ kind: 'win', side: 'blue' }],
      },
      {
        id: 'top',
        when: 'turnEnd',
        if: [{ kind: 'controls', side: 'blue', zone: 'roof', elevation: 18 }],
        then: [{ kind: 'score', side: 'blue', points: 1 }],
      },
      {
        id: 'breach',
        secret: 'side-1',
        if: [{ kind: 'destroyed', units: { ids: ['gate-shut-1'] }, by: 'side-1' }],
        then: [{ kind: 'arrive', units: { ids: ['squad-4'] } }],
      },
      {
        id: 'turncoats',
        if: [
          { kind: 'fired', trigger: 'breach' },
          { kind: 'present', units: { ids: ['squad-3'] }, near: 'dragon-1', within: 5 },
          { kind: 'hurt', units: { ids: ['dragon-2'] } },
          { kind: 'shot', units: { side: 'red' } },
        ],
        then: [
          { kind: 'join', units: { ids: ['squad-2'] }, side: 'red' },
          { kind: 'remove', ids: ['wall-12'] },
        ],
      },
    ],
    intended: [{ rule: 'scenario.points', subject: 'blue' }],
  }),
);

export const findingsIn = (scenario) => [...findingsOf(worldOf(scenario)), ...quickChecks(scenario)];
export const inGroup = (scenario, group) =>
  scenario.terrain.filter((piece) => piece.group === group).map(({ id }) => id);
export const inSquad = (scenario, squad) => scenario.units.filter((unit) => unit.squad === squad).map(({ id }) => id);
