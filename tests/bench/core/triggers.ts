import assert from 'node:assert/strict';
import { LiveGame } from '@shared/game/live';
import { act } from '@shared/game/referee';
import { createGame } from '@shared/game/state';
import { rectangle } from '../../unit/rules/scenes';
import { report } from '../report';
import { scenarioOf, withObjectives } from './support/scenes';
import { race } from './support/timing';

const FRAME_MS = 1000 / 60;
const ACTIONS = 20;

const scene = withObjectives(scenarioOf('large'));
const { units } = scene;
const zones = Array.from({ length: 10 }, (_, n) => ({
  id: `strip-${n}`,
  kind: 'objective',
  outline: rectangle(18 * n, 0, 18 * n + 18, 120),
}));

/** The worst case: each trigger counts a whole army, finds that it holds, and fails only on its last condition. */
function triggerOf(n: number) {
  const { id, side } = units[n % units.length];
  const counts = [
    { kind: 'present', units: { side }, zone: zones[n % 10].id, atMost: 'all' },
    { kind: 'present', units: { side }, near: id, within: 20, atMost: 'all' },
    { kind: 'destroyed', units: { side }, atLeast: 0 },
    { kind: 'hurt', units: { side }, atLeast: 0 },
  ];
  const last = n % 2 ? { kind: 'controls', side, zone: 'nook', by: 'majority' } : { kind: 'carries', marker: 'flag' };
  return { id: `rule-${n}`, if: [counts[n % 4], last], then: [{ kind: 'win', side }] };
}

const scenario = {
  ...scene,
  zones: [...scene.zones, ...zones, { id: 'nook', kind: 'objective', outline: rectangle(0, 0, 0.1, 0.1) }],
  markers: [{ id: 'flag', at: [0, 0] }],
  triggers: Array.from({ length: 100 }, (_, n) => triggerOf(n)),
};
const start = new LiveGame(createGame(scenario, { tracking: 'screen', premeasure: false }, '2026-01-10T18:00:00Z', 1));
const nudgeAll = () =>
  units.slice(0, ACTIONS).reduce((game, { id }) => act(game, { do: 'shift', units: [id], by: [0.1, 0] }).game, start);
assert.deepEqual(nudgeAll().state.fired, []);

const [ms] = race(21, nudgeAll);
report({
  work: 'An action, with 100 triggers decided after it',
  on: 'large',
  ours: ms / ACTIONS,
  beside: 'one frame',
  theirs: FRAME_MS,
  unit: 'ms',
  atMost: 1,
});
