import { rosterOf } from '../box/roster';
import { missionCheckText as text } from '../locale/missionChecks';
import { say } from '../locale/phrase';
import { nameOf } from '../scenario/accessors';
import { idsOf } from '../scenario/lists';
import { endsGame, hasPoints, isLastWord, isReserve, playingSides } from '../scenario/mission';
import { isUnfinished } from '../scenario/references';
import type { Scenario } from '../scenario/types';
import { ruleName } from '../scenario/wording/ruleName';
import type { Finding } from './findings';
import { Prospects } from './prospects';
import { warning } from './report';

function* idleTriggers(scenario: Scenario, prospects: Prospects): Generator<Finding> {
  for (const trigger of scenario.triggers.filter((one) => !isUnfinished(one))) {
    const [rule, why] = [ruleName(scenario, trigger), prospects.obstacleTo(trigger)];
    if (why) yield warning('mission.never', [trigger.id], say(text.never, { rule, why }));
    if (trigger.then.some((effect) => effect.kind === 'arrive' && !prospects.unitsOf(effect.units).some(isReserve)))
      yield warning('mission.reserve', [trigger.id], say(text.callsNobody, { rule }));
  }
}

function* idleReserves(scenario: Scenario, prospects: Prospects): Generator<Finding> {
  if (scenario.units.every(prospects.enters)) return;
  for (const { name, units } of scenario.sides.flatMap(({ id }) => rosterOf(scenario, id))) {
    const idle = units.filter((unit) => !prospects.enters(unit));
    if (!idle[0]) continue;
    const { arrives } = idle[0];
    const says = arrives ? say(text.comesLate, { name, turn: arrives }) : say(text.neverCalled, { name });
    yield warning('mission.reserve', idsOf(idle), says);
  }
}

function* endings(scenario: Scenario, { possible }: Prospects): Generator<Finding> {
  const { objectives, triggers, turnLimit } = scenario;
  // With nothing to win by, it is a table and not yet a mission.
  if (!hasPoints(scenario) && !triggers.some(endsGame)) return;
  const live = [...possible];
  if (turnLimit === undefined && !live.some((trigger) => endsGame(trigger) && trigger.when !== 'gameEnd'))
    yield warning('mission.endless', [], say(text.endless));

  const effects = live.flatMap(({ then }) => then);
  for (const side of playingSides(scenario)) {
    const wins = effects.some((effect) => effect.kind === 'win' && effect.side === side.id);
    const leads =
      objectives.some((objective) => objective.side === side.id && objective.points !== 0) ||
      effects.some(
        (effect) => effect.kind === 'score' && (effect.side === side.id ? effect.points > 0 : effect.points < 0),
      );
    if (wins || (leads && !live.some(isLastWord))) continue;
    yield warning(
      'mission.hopeless',
      [side.id],
      say(leads ? text.pointsInVain : text.hopeless, { side: nameOf(side) }),
    );
  }
}

/** What is wrong with a mission's logic, wherever things stand on the table. */
export function* missionChecks(scenario: Scenario): Generator<Finding> {
  const prospects = new Prospects(scenario);
  yield* endings(scenario, prospects);
  yield* idleTriggers(scenario, prospects);
  yield* idleReserves(scenario, prospects);
}
