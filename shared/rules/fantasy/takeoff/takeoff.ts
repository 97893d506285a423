import { nearestPoint, signedDistance } from '../../../geometry/distance';
import { lift, type Point } from '../../../geometry/vector';
import { say, type Param, type Phrase } from '../../../locale/phrase';
import { caveatText } from '../../../locale/rules/caveats';
import { questionText } from '../../../locale/rules/questions';
import { takeoffText } from '../../../locale/rules/takeoff';
import { buildOf, type Figure, type SweptDisc } from '../../../table/figure';
import type { TakeoffRuling } from '../../../table/movementTypes';
import { QuestionError, ruling, type Mark } from '../../../table/ruling';
import type { World } from '../../../table/world';
import { measureLedge, prismsUnder } from './ledge';
import { isClear, solidsOverhead, sweepApproaches } from './sweep';

/** The dragon on the ground that a question names. */
export function groundedDragon(world: World, id: string): Figure {
  const dragon = world.figure(id);
  if (dragon.traits.flies !== 'levels')
    throw new QuestionError('unit', say(questionText.notDragon, { name: world.nameOf(id) }));
  if (dragon.flight !== 'ground')
    throw new QuestionError('unit', say(questionText.airborne, { name: world.nameOf(id) }));
  return dragon;
}

/** The sentence for a sweep that brushes something. */
export function brushPhrase({ part }: SweptDisc, obstacle: Param, clearance: number): Phrase {
  const name = part?.name ?? '';
  const which = !part
    ? 'body'
    : ['wings', 'tail', 'head'].includes(name.toLowerCase())
      ? name.toLowerCase()
      : name
        ? 'named'
        : 'other';
  return say(takeoffText.brushes, {
    meets: say(takeoffText.partMeets, { which, part: name }),
    obstacle,
    short: -clearance,
  });
}

const blockerMarks = (ids: string[]): Mark[] => ids.map((id) => ({ kind: 'blocker', id }));
const sortedIds = (prisms: { id: string }[]): string[] => [...new Set(prisms.map(({ id }) => id))].sort();

/** The two checks, before any waiver. */
function ruleOnChecks(world: World, dragon: Figure): TakeoffRuling {
  const { id, at, elevation, profile } = dragon;
  const approaches = sweepApproaches(world, dragon);
  const [nearest] = approaches;
  const clearance = nearest?.clearance ?? null;
  const brushed = approaches.filter((approach) => !isClear(approach.clearance));
  const marks = buildOf(profile).discs.map((disc): Mark => {
    const blocked = brushed.some((approach) => approach.disc === disc);
    return {
      kind: 'sweep',
      at,
      radius: disc.reach,
      bottom: elevation + disc.bottom,
      top: elevation + disc.top,
      blocked,
    };
  });
  const refused = { waived: false, clearance, launchFrom: null };

  if (nearest && brushed.length > 0) {
    const { prism, disc } = nearest;
    const blockers = sortedIds(brushed.map((approach) => approach.prism));
    const says = brushPhrase(disc, say(takeoffText.named, { name: world.nameOf(prism.id) }), nearest.clearance);
    marks.push(...blockerMarks(blockers), {
      kind: 'contact',
      at: lift(nearestPoint(prism, at), Math.max(prism.bottom, elevation + disc.bottom)),
    });
    const details = { dependsOn: [id, ...blockers], margin: nearest.clearance, marks };
    return { ...ruling(false, 'takeoff.sweep', says, details), ...refused, blockers };
  }

  const overhead = solidsOverhead(world, dragon, at, elevation + profile.height);
  if (overhead[0]) {
    const blockers = sortedIds(overhead);
    const margin = Math.min(...overhead.map((prism) => signedDistance(prism, at[0], at[1]))) - profile.baseRadius;
    const says = say(takeoffText.overhead, { name: world.nameOf(overhead[0].id), height: overhead[0].bottom });
    const details = { dependsOn: [id, ...blockers], margin, marks: [...marks, ...blockerMarks(blockers)] };
    return { ...ruling(false, 'takeoff.overhead', says, details), ...refused, blockers };
  }

  const says = nearest
    ? say(takeoffText.clear, { spare: nearest.clearance, name: world.nameOf(nearest.prism.id) })
    : say(takeoffText.nothingNear);
  const details = { dependsOn: nearest ? [id, nearest.prism.id] : [id], margin: nearest?.clearance, marks };
  return { ...ruling(true, 'takeoff.sweep', says, details), waived: false, blockers: [], clearance, launchFrom: at };
}

/** The take-off checks and the ledge rule, for a dragon where it is. */
export function ruleOnTakeoff(world: World, dragon: Figure): TakeoffRuling {
  const checks = ruleOnChecks(world, dragon);
  const ledge = checks.legal ? null : measureLedge(world, dragon);
  if (!ledge) return checks;
  const dependsOn = [...checks.dependsOn, ...prismsUnder(world, dragon).map(({ id }) => id)];
  const caveats = [caveatText.ledge];

  if (!ledge.edge) {
    const why = ledge.room
      ? say(takeoffText.ledgeHasRoom, { walk: ledge.room.distance })
      : say(takeoffText.ledgeHasNoEdge);
    const says = say(takeoffText.notWaived, { refusal: checks.says, why });
    return { ...checks, ...ruling(false, checks.rule, says, { ...checks, dependsOn, caveats }) };
  }
  const { walk, along } = ledge.edge;
  const launchFrom: Point = walk.at;
  const marks: Mark[] = [...checks.marks, { kind: 'edge', from: along[0], to: along[1], at: launchFrom }];
  const details = { dependsOn, caveats, margin: world.options.ledgeWalk - walk.distance, marks };
  return {
    ...checks,
    ...ruling(true, 'takeoff.ledge', say(takeoffText.ledge, { walk: walk.distance }), details),
    waived: true,
    launchFrom,
  };
}

/** Can this dragon take off where it stands? */
export const takeoff = (world: World, { unit }: { unit: string }): TakeoffRuling =>
  ruleOnTakeoff(world, groundedDragon(world, unit));
