import { Findings } from '@shared/checks/findings';
import { ruleOnMove } from '@shared/rules/move';
import { ray } from '@shared/table/sight/ray';
import { stand } from '@shared/table/standing';
import { ruleOnTakeoff } from '@shared/rules/fantasy/takeoff/takeoff';
import { worldOf } from '@shared/rules/ruleSets';
import { translateItems } from '@shared/scenario/edits';
import { report } from '../report';
import {
  anywhere,
  awayFrom,
  diceFrom,
  draw,
  firstOf,
  linesOver,
  scenarioOf,
  SCENES,
  standingSpots,
} from './support/scenes';
import { raceEach } from './support/timing';

const QUESTIONS = 1000;

/** Moves things by a centimetre and back, each time through the edit, the world and the findings. */
function edits(dice, world, list: 'terrain' | 'units') {
  const findings = new Findings();
  const steps = draw(QUESTIONS / 4, () => dice.pick(world.scenario[list]).id).flatMap((id) =>
    [1, -1].map((by) => ({ id, by })),
  );
  return [steps, ({ id, by }) => findings.refresh(world.update(translateItems(world.scenario, [id], [by, 0])))];
}

const WORK = {
  'Take-off ruling'(dice, world) {
    const dragon = firstOf(world, 'dragon');
    const poses = standingSpots(dice, world, dragon, QUESTIONS).map((at) => ({ ...dragon, at }));
    return [poses, (pose) => ruleOnTakeoff(world, pose)];
  },
  'Stand ruling'(dice, world) {
    const unit = firstOf(world, 'dragon').id;
    return [draw(QUESTIONS, () => ({ unit, at: anywhere(dice, world) })), (question) => stand(world, question)];
  },
  'Line ruling': (dice, world) => [linesOver(dice, world, QUESTIONS), (line) => ray(world, line)],
  'Move ruling'(dice, world) {
    const trooper = firstOf(world, 'infantry');
    const moves = standingSpots(dice, world, trooper, QUESTIONS).map((at) => ({
      pose: { ...trooper, at },
      question: { unit: trooper.id, orders: [{ to: awayFrom(dice, at, 4, 12) }] },
    }));
    return [moves, ({ pose, question }) => ruleOnMove(world, pose, question)];
  },
  'Moving a piece, with findings': (dice, world) => edits(dice, world, 'terrain'),
  'Moving a unit, with findings': (dice, world) => edits(dice, world, 'units'),
};

const scenarios = SCENES.map(scenarioOf);
for (const [work, prepare] of Object.entries(WORK)) {
  const [theirs, ours] = raceEach(9, ...scenarios.map((scenario) => prepare(diceFrom(5), worldOf(scenario))));
  report({ work, on: 'large', ours, beside: 'the usual scene', theirs, unit: 'µs', atMost: 1.5 });
}
