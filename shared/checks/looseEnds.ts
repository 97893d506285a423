import { boxesMeet, boxOf } from '../geometry/box';
import { prismDistance } from '../geometry/distance';
import { TOUCH } from '../geometry/vector';
import { looseEndText as text } from '../locale/looseEnds';
import { say } from '../locale/phrase';
import { nameOf } from '../scenario/accessors';
import { pointsOf } from '../scenario/edits/motion';
import { HANGING_GAP, hasFloor, isLevel, solidsAmong } from '../scenario/edits/support';
import { among, withId } from '../scenario/lists';
import { membersOf, targetName } from '../scenario/objectives';
import { isUnfinished } from '../scenario/references';
import type { Scenario, SolidTerrain } from '../scenario/types';
import { ruleName } from '../scenario/wording/ruleName';
import { SOLIDS } from '../table/figure';
import type { World } from '../table/world';
import type { Finding } from './findings';
import { objectiveFinding, warning } from './report';

// What an edit has left resting on nothing, or naming nothing.

/** A piece with all that is joined to it, if none of that reaches the table; else nothing. */
export function floatingWith(world: World, id: string): SolidTerrain[] {
  const joined = new Set([world.solid(id)!]);
  for (const { terrain, prisms } of joined) {
    if ((terrain.bottom ?? 0) <= TOUCH) return [];
    for (const prism of prisms) {
      for (const other of world.grid.within(prism, SOLIDS, HANGING_GAP)) {
        if (prismDistance(prism, other) > HANGING_GAP) continue;
        if (other.bottom <= TOUCH) return [];
        joined.add(world.solid(other.id)!);
      }
    }
  }
  return [...joined].map(({ terrain }) => terrain);
}

export function pieceFinding(world: World, piece: SolidTerrain): Finding | null {
  const { id, bottom = 0 } = piece;
  const floating = floatingWith(world, id);
  // A balcony's parapet is no second fault.
  if (floating.length > 0 && floating.every((other) => other.bottom! >= bottom))
    return warning(
      'scenario.support',
      floating.map((other) => other.id),
      say(text.hangs, { name: nameOf(piece), height: bottom }),
    );
  // By its middle line, since a wall may well be drawn along the edge. One wholly off the table is another finding.
  const [box, { width, depth }] = [boxOf(pointsOf(piece)), world.scenario.table];
  const over = Math.max(-box.minX, -box.minY, box.maxX - width, box.maxY - depth);
  if (over <= TOUCH || !boxesMeet(box, { minX: 0, minY: 0, maxX: width, maxY: depth })) return null;
  return warning('scenario.overhang', [id], say(text.overhangs, { name: nameOf(piece), over }));
}

/** The parts of a mission that have lost what they named or lay on. */
export function* looseEnds(scenario: Scenario): Generator<Finding> {
  const solids = solidsAmong(scenario.terrain);
  function lacksFloor({ zone = '', elevation }: { zone?: string; elevation?: number }): boolean {
    const zones = among(scenario.zones, new Set(withId(scenario.choices, zone)?.zones ?? [zone]));
    const floors = elevation ? solids.filter(({ top }) => isLevel(top, elevation)) : [];
    const reaches = (floor: SolidTerrain, { outline }: (typeof zones)[number]): boolean =>
      boxesMeet(boxOf(outline), boxOf(pointsOf(floor)), floor.kind === 'wall' ? floor.thickness / 2 : 0);
    return !!elevation && zones.some((one) => !floors.some((floor) => reaches(floor, one)));
  }

  for (const objective of scenario.objectives) {
    const { at, elevation, side, targets = [] } = objective;
    const isPoint = at && (objective.kind === 'carry' || !objective.zone);
    if (elevation !== undefined && (isPoint ? !hasFloor(scenario, at, elevation) : lacksFloor(objective)))
      yield objectiveFinding(scenario, objective, 'scenario.support', text.noFloor, { height: elevation });
    if (targets.some((id) => membersOf(scenario, id).some((member) => 'side' in member && member.side === side)))
      yield objectiveFinding(scenario, objective, 'scenario.objective', text.ownTarget);
  }
  // The rules judge where a unit stands only once it is on the table.
  for (const unit of scenario.units) {
    const { id, at, elevation = 0 } = unit;
    if (!(unit.reserve || unit.arrives) || unit.flight || hasFloor(scenario, at, elevation)) continue;
    yield warning('scenario.support', [id], say(text.noEntry, { name: targetName(scenario, id), height: elevation }));
  }
  for (const marker of scenario.markers) {
    const { id, at, elevation = 0, carriedBy } = marker;
    const carrier = withId(scenario.units, marker.carrier);
    const kind = withId(scenario.profiles, carrier?.profile)?.kind;
    if (!kind && !hasFloor(scenario, at, elevation))
      yield warning('scenario.support', [id], say(text.markerOffFloor, { name: nameOf(marker), height: elevation }));
    if (kind && (carriedBy?.includes(kind) === false || (marker.side ?? carrier!.side) !== carrier!.side))
      yield warning('scenario.carrier', [id], say(text.wrongCarrier, { name: nameOf(marker) }));
  }
  for (const choice of scenario.choices) {
    const says = say(text.noChoice, { name: nameOf(choice), n: choice.zones.length });
    if (choice.zones.length < 2) yield warning('scenario.unfinished', [choice.id, ...choice.zones], says);
  }
  for (const trigger of scenario.triggers) {
    const rule = ruleName(scenario, trigger);
    if (isUnfinished(trigger)) yield warning('scenario.unfinished', [trigger.id], say(text.unfinished, { rule }));
    for (const condition of trigger.if) {
      if ('elevation' in condition && lacksFloor(condition))
        yield warning('scenario.support', [trigger.id], say(text.ruleOffFloor, { rule, height: condition.elevation! }));
    }
  }
}
