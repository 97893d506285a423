import { checkText } from '../locale/checks';
import type { Wording } from '../locale/phrase';
import { isAt, type Target } from '../paths/targets';
import { arrivalOf, firstArrival } from '../paths/timetable';
import type { Objective, Scenario } from '../scenario/types';
import type { Figure } from '../table/figure';
import type { World } from '../table/world';
import type { Finding } from './findings';
import { missingFrom } from './quick';
import { objectiveFinding, type Checking } from './report';

const BEST_ROLL = 6;

/** The places that a unit must come to, in order. */
function targetsOf({ zones }: Scenario, objective: Objective): Target[] {
  const { kind, at, elevation } = objective;
  if (kind === 'destroy' || kind === 'text' || missingFrom(objective)) return [];
  const outline = zones.find(({ id }) => id === objective.zone)?.outline;
  if (kind === 'carry') return [{ at: at!, elevation }, { outline: outline! }];
  return [outline ? { outline, elevation } : { at: at!, elevation }];
}

/** The dragon, if any, that gets to a target in the first turn, with everyone else where he stands. */
function* rusherOf(world: World, figures: Figure[], targets: Target[]): Checking<string | undefined> {
  for (const figure of figures.filter(({ traits }) => traits.flies === 'levels')) {
    const { outcome } = yield* arrivalOf(world, figure, { targets, die: BEST_ROLL, turnLimit: 1, anyTurn: true });
    if (outcome === 'arrives') return figure.id;
  }
  return undefined;
}

/** Objectives that their side cannot reach in time on the `cleared` table, and those that a dragon takes at once. */
export function* checkObjectives(world: World, cleared: World): Checking {
  const { scenario } = world;
  const { turnLimit } = scenario;
  for (const objective of scenario.objectives) {
    const targets = targetsOf(scenario, objective);
    const [first, second] = targets;
    const side = [...world.figures.values()].filter(({ unit }) => unit.side === objective.side);
    const present = side.filter(({ unit }) => !unit.arrives);
    // A side that starts on its objective is defending it.
    if (!first || (!second && present.some((figure) => isAt(figure, first)))) continue;
    const found = (rule: string, wording: Wording, unit?: string, params = {}): Finding =>
      objectiveFinding(scenario, objective, rule, wording, { ...params, name: unit ? world.nameOf(unit) : '' }, unit);

    const arrival = yield* firstArrival(cleared, side, { targets, die: BEST_ROLL, turnLimit, anyTurn: true });
    if (!('unit' in arrival)) yield found('scenario.reach', checkText[arrival.outcome]);
    else if (arrival.outcome === 'tooFar')
      yield found('scenario.reach', checkText.tooFar, arrival.unit, { limit: turnLimit, turns: arrival.turn });
    // A load cannot be fetched and delivered in one move.
    const rusher = second ? undefined : yield* rusherOf(world, present, targets);
    if (rusher) yield found('scenario.rush', checkText.tooEasy, rusher);
  }
}
