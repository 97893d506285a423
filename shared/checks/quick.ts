import { pointsOf, rosterOf } from '../box/roster';
import { boxesMeet, boxOf } from '../geometry/box';
import { containsPoint, nearestOnOutline } from '../geometry/polygon';
import { distance, TOUCH, type Point } from '../geometry/vector';
import { traitsOf } from '../rules/ruleSets';
import { armyText } from '../locale/army';
import { checkText } from '../locale/checks';
import { say } from '../locale/phrase';
import { combatChecks } from './combat';
import type { Finding } from './findings';
import { nameOf } from '../scenario/accessors';
import { pointsOf as placesOf } from '../scenario/edits/motion';
import { isReserve, playingSides } from '../scenario/mission';
import type { Objective, Scenario, Zone } from '../scenario/types';
import { looseEnds } from './looseEnds';
import { missionChecks } from './mission';
import { objectiveFinding, warning } from './report';

/** Armies are seldom equal to the point; a gap up to this share of the larger is no finding. */
const FAIR_GAP = 0.05;

const isIn = ({ outline }: Zone, at: Point): boolean =>
  containsPoint(outline, at) || distance(nearestOnOutline(outline, at), at) <= TOUCH;

function* outsideZones(scenario: Scenario): Generator<Finding> {
  for (const side of playingSides(scenario)) {
    const zones = scenario.zones.filter((zone) => zone.kind === 'deployment' && (zone.side ?? side.id) === side.id);
    if (zones.length === 0) continue;
    for (const { name, units } of rosterOf(scenario, side.id)) {
      const strays = units.filter((unit) => !isReserve(unit) && !zones.some((zone) => isIn(zone, unit.at)));
      if (strays.length === 0) continue;
      const says = say(checkText.outsideZone, { name, n: strays.length, side: nameOf(side) });
      yield warning(
        'scenario.zone',
        strays.map(({ id }) => id),
        says,
      );
    }
  }
}

function* unfairPoints(scenario: Scenario): Generator<Finding> {
  const limit = scenario.pointsLimit ?? Infinity;
  const armies = playingSides(scenario)
    .filter(({ id }) => scenario.units.some(({ side }) => side === id))
    .map((side) => ({ id: side.id, side: nameOf(side), points: pointsOf(scenario, side.id) }))
    .sort((a, b) => b.points - a.points);
  for (const { id, side, points } of armies) {
    if (points > limit) yield warning('scenario.limit', [id], say(checkText.overLimit, { side, points, limit }));
  }
  const [strong, weak] = [armies[0], armies.at(-1)];
  if (!strong || !weak || strong.points - weak.points <= FAIR_GAP * strong.points) return;
  const says = say(checkText.unequal, {
    strong: strong.side,
    most: strong.points,
    weak: weak.side,
    least: weak.points,
  });
  yield warning('scenario.points', [strong.id, weak.id], says);
}

/** What an objective still lacks before its place can be found. */
export function missingFrom({ kind, zone, at }: Objective): 'noZone' | 'noPlace' | undefined {
  if ((kind === 'hold' || kind === 'carry') && zone === undefined) return 'noZone';
  return !at && (kind === 'carry' || (kind === 'reach' && zone === undefined)) ? 'noPlace' : undefined;
}

function* unfinishedObjectives(scenario: Scenario): Generator<Finding> {
  for (const objective of scenario.objectives) {
    const missing = objective.targets?.length === 0 ? 'noTargets' : missingFrom(objective);
    if (missing) yield objectiveFinding(scenario, objective, 'scenario.objective', checkText[missing]);
  }
}

/** A slip of the keyboard or a smaller table can leave a thing where nobody sees it. A unit there cannot stand. */
function* offTable({ table, terrain, areas, zones }: Scenario): Generator<Finding> {
  const surface = { minX: 0, minY: 0, maxX: table.width, maxY: table.depth };
  const strays = [...terrain, ...areas, ...zones].filter(
    (item) => !boxesMeet(surface, boxOf(placesOf(item)), item.kind === 'wall' ? item.thickness / 2 : 0),
  );
  if (!strays[0]) return;
  const says = say(checkText.offTable, { name: nameOf(strays[0]), more: strays.length - 1 });
  yield warning(
    'scenario.table',
    strays.map(({ id }) => id),
    says,
  );
}

/** The take-off rule sweeps a figure's parts, so a dragon with none would take off almost anywhere. */
function* wingless({ profiles, units }: Scenario): Generator<Finding> {
  for (const profile of profiles.filter((one) => traitsOf(one).flies === 'levels' && !one.parts?.length)) {
    const ids = units.filter((unit) => unit.profile === profile.id).map(({ id }) => id);
    if (ids.length > 0) yield warning('scenario.wings', ids, say(armyText.wingless, { name: nameOf(profile) }));
  }
}

/** The scenario checks that need no route and no line of sight. */
export const quickChecks = (scenario: Scenario): Finding[] => [
  ...offTable(scenario),
  ...outsideZones(scenario),
  ...unfairPoints(scenario),
  ...wingless(scenario),
  ...unfinishedObjectives(scenario),
  ...looseEnds(scenario),
  ...missionChecks(scenario),
  ...combatChecks(scenario),
];
