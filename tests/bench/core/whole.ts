import { scenarioChecks } from '@shared/checks';
import { finish } from '@shared/rules/areas/raster';
import { TakeoffMap } from '@shared/rules/areas/takeoffMap';
import { findingsOf } from '@shared/rules/findings';
import { World } from '@shared/rules/world';
import { writeScenario } from '@shared/scenario/file';
import { layOutSheets } from '@shared/sheets/layOut';
import { report } from '../report';
import { bytesOf, firstOf, open, SCENES } from './support/scenes';
import { race } from './support/timing';

const SHEETS = { sheet: 'scenario', paper: 'A4', language: 'en', date: '2026-01-01' } as const;

// Each run makes its own world, so that nothing is cached from the run before.
const WORK = {
  Open: [9, ({ bytes }) => new World(open(bytes))],
  Save: [9, ({ scenario }) => writeScenario(scenario)],
  Check: [
    3,
    ({ scenario }) => {
      const world = new World(scenario);
      return [findingsOf(world), scenarioChecks(world)];
    },
  ],
  'Whole take-off map': [
    3,
    ({ scenario }) => {
      const world = new World(scenario);
      return finish(new TakeoffMap(firstOf(world, 'dragon').id).refresh(world));
    },
  ],
  'Scenario sheets, as SVG': [3, ({ scenario }) => layOutSheets(scenario, SHEETS).pages.map((page) => page.draw())],
};

const scenes = SCENES.map(bytesOf).map((bytes) => ({ bytes, scenario: open(bytes) }));
for (const [work, [rounds, run]] of Object.entries(WORK)) {
  const [theirs, ours] = race(rounds, ...scenes.map((scene) => () => run(scene)));
  report({ work, on: 'large', ours, beside: 'the usual scene', theirs, unit: 'ms', atMost: 12 });
}
