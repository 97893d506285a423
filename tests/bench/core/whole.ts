import { scenarioChecks } from '@shared/checks';
import { finish } from '@shared/paths/overlays/raster';
import { TakeoffMap } from '@shared/paths/overlays/takeoffMap';
import { findingsOf } from '@shared/checks/findings';
import { worldOf } from '@shared/rules/ruleSets';
import { writeScenario } from '@shared/scenario/file';
import { layOutSheets } from '@shared/sheets/layOut';
import { report } from '../report';
import { bytesOf, firstOf, open, SCENES, withFlagMission, withObjectives } from './support/scenes';
import { race } from './support/timing';

const SHEETS = { sheet: 'scenario', paper: 'A4', language: 'en', date: '2026-01-01' } as const;

// Each run makes its own world, so that nothing is cached from the run before.
const QUICK_WORK = {
  Open: ({ bytes }) => worldOf(open(bytes)),
  Save: ({ scenario }) => writeScenario(scenario),
};
const SLOW_WORK = {
  Check: ({ scenario }) => check(scenario),
  'Check, with objectives': ({ scenario }) => check(withObjectives(scenario)),
  'Whole take-off map'({ scenario }) {
    const world = worldOf(scenario);
    return finish(new TakeoffMap(firstOf(world, 'dragon').id).refresh(world));
  },
  'Scenario sheets, as SVG': ({ scenario }) => layOutSheets(scenario, SHEETS).pages.map((page) => page.draw()),
};

function check(scenario) {
  const world = worldOf(scenario);
  return [findingsOf(world), scenarioChecks(world)];
}

const [usual, large] = SCENES.map(bytesOf).map((bytes) => ({ bytes, scenario: open(bytes) }));
const compare = (work: string, ours: number, theirs: number) =>
  report({ work, on: 'large', ours, beside: 'the usual scene', theirs, unit: 'ms', atMost: 12 });

for (const [on, { scenario }] of Object.entries({ usual, large })) {
  // The usual scene comes first, while the code is still being compiled, so it gets more rounds.
  const [ours, mission, theirs] = race(
    on === 'usual' ? 15 : 3,
    () => check(withObjectives(scenario)),
    () => check(withFlagMission(scenario)),
    () => check(scenario),
  );
  report({ work: 'Check, with objectives', on, ours, beside: 'with none', theirs, unit: 'ms', atMost: 3 });
  report({ work: 'Check, with a mission', on, ours: mission, beside: 'with none', theirs, unit: 'ms', atMost: 3 });
  // These checks come first, so the process's peak so far is theirs.
  const peak = process.resourceUsage().maxRSS / 1024;
  report({
    work: 'Check, with objectives: peak memory',
    on,
    ours: peak,
    beside: 'the limit',
    theirs: 300,
    unit: 'MB',
    atMost: 1,
  });
}
for (const [work, run] of Object.entries(QUICK_WORK)) {
  // One run on the usual scene is so short that it would pay for collecting the large one's garbage.
  const [ours, tenTimes] = race(
    9,
    () => run(large),
    () => Array(10).fill(usual).forEach(run),
  );
  compare(work, ours, tenTimes / 10);
}
for (const [work, run] of Object.entries(SLOW_WORK)) {
  const [ours, theirs] = race(
    3,
    () => run(large),
    () => run(usual),
  );
  compare(work, ours, theirs);
}
