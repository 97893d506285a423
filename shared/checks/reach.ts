import { checkText } from '../locale/checks';
import { missionCheckText } from '../locale/missionChecks';
import { say, type Params, type Wording } from '../locale/phrase';
import { isAt, type Target } from '../paths/targets';
import { arrivalOf, firstArrival, type Arrival } from '../paths/timetable';
import { nameOf } from '../scenario/accessors';
import { idsOf } from '../scenario/lists';
import { endsGame, isReserve } from '../scenario/mission';
import { membersOf } from '../scenario/objectives';
import type { Scenario } from '../scenario/types';
import { ruleName } from '../scenario/wording/ruleName';
import type { Figure } from '../table/figure';
import type { World } from '../table/world';
import { aimsOf, type Aim } from './aims';
import type { Finding } from './findings';
import { objectiveFinding, warning, type Checking } from './report';

const BEST_ROLL = 6;

function aimFinding(
  world: World,
  { source, zone }: Aim,
  rule: string,
  wording: Wording,
  unit?: string,
  more: Params = {},
): Finding {
  const { scenario } = world;
  const params = { ...more, name: unit ? world.nameOf(unit) : '' };
  if ('kind' in source) return objectiveFinding(scenario, source, rule, wording, params, unit);
  const names = { rule: ruleName(scenario, source), zone: zone ? nameOf(zone) : '' };
  const objective = say(zone ? missionCheckText.ruleInZone : missionCheckText.rule, names);
  const subjects = [source.id, zone?.id, unit].filter((id) => id !== undefined);
  return warning(rule, subjects, say(wording, { ...params, objective }));
}

/** The dragon, if any, that gets to a target in the first turn, with everyone else where he stands. */
function* rusherOf(world: World, figures: Figure[], targets: Target[]): Checking<string | undefined> {
  for (const figure of figures.filter(({ traits }) => traits.flies === 'levels')) {
    const { outcome } = yield* arrivalOf(world, figure, { targets, die: BEST_ROLL, turnLimit: 1, anyTurn: true });
    if (outcome === 'arrives') return figure.id;
  }
  return undefined;
}

/** Whether one move can settle it: a load cannot be fetched and delivered in one, and most triggers decide little. */
const isPrize = ({ source, targets }: Aim): boolean =>
  targets.length === 1 &&
  ('kind' in source || (endsGame(source) && source.if.length === 1 && source.when !== 'gameEnd'));

/** The pieces that can be shot down, or that a trigger takes away. */
export function breakable(scenario: Scenario): Set<string> {
  const removed = scenario.triggers.flatMap(({ then }) =>
    then.flatMap((effect) => (effect.kind === 'remove' ? effect.ids : [])),
  );
  const gates = scenario.terrain.filter(
    (piece) => piece.kind !== 'ladder' && (piece.health ?? piece.defence) !== undefined,
  );
  return new Set(idsOf([...gates, ...removed.flatMap((id) => membersOf(scenario, id).filter((one) => 'top' in one))]));
}

/** Places that nobody can reach in time on the `cleared` table, and those that a dragon takes at once. */
export function* checkReach(world: World, cleared: World): Checking {
  const gates = breakable(world.scenario);
  let breached: World | undefined;
  // Many triggers send the same units to the same place.
  const known = new Map<string, Arrival>();

  function* arrivalFor({ targets, lastTurn }: Aim, figures: Figure[]): Checking<Arrival> {
    const errand = { targets, die: BEST_ROLL, turnLimit: lastTurn, anyTurn: true };
    const key = JSON.stringify([errand, idsOf(figures)]);
    if (known.has(key)) return known.get(key)!;
    if (gates.size > 0)
      breached ??= cleared.with({ terrain: cleared.scenario.terrain.filter(({ id }) => !gates.has(id)) });
    let arrival = yield* firstArrival(breached ?? cleared, figures, errand);
    // What can be broken may also be the way there, as a bridge is.
    if (breached && arrival.outcome !== 'arrives') {
      const whole = yield* firstArrival(cleared, figures, errand);
      if (whole.outcome === 'arrives' || arrival.outcome === 'noWay') arrival = whole;
    }
    known.set(key, arrival);
    return arrival;
  }

  for (const aim of aimsOf(world.scenario)) {
    const { targets, units, lastTurn } = aim;
    const figures = units.map(({ id }) => world.figure(id));
    const present = figures.filter(({ unit }) => !isReserve(unit));
    // A side that starts on its objective is defending it.
    if (present.some((figure) => targets.every((target) => isAt(figure, target)))) continue;

    const arrival = yield* arrivalFor(aim, figures);
    if (!('unit' in arrival)) yield aimFinding(world, aim, 'scenario.reach', checkText[arrival.outcome]);
    else if (arrival.outcome === 'tooFar')
      yield aimFinding(world, aim, 'scenario.reach', checkText.tooFar, arrival.unit, {
        limit: lastTurn!,
        turns: arrival.turn,
      });
    const rusher = isPrize(aim) ? yield* rusherOf(world, present, targets) : undefined;
    if (rusher) yield aimFinding(world, aim, 'scenario.rush', checkText.tooEasy, rusher);
  }
}
