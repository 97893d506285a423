import { nearestPoint, signedDistance } from '../../../geometry/distance';
import type { Prism } from '../../../geometry/prism';
import { lift, type Point } from '../../../geometry/vector';
import { say, type Param, type Phrase } from '../../../locale/phrase';
import { caveatText } from '../../../locale/rules/caveats';
import { questionText } from '../../../locale/rules/questions';
import { takeoffText } from '../../../locale/rules/takeoff';
import { buildOf, type Figure, type SweptDisc } from '../../../table/figure';
import type { TakeoffRuling } from '../../../table/movementTypes';
import { QuestionError, ruling, type Mark } from '../../../table/ruling';
import { ruleOnStanding } from '../../../table/standing';
import type { World } from '../../../table/world';
import { measureLedge, prismsUnder, type Ledge } from './ledge';
import { isClear, solidsOverhead, sweepApproaches, type Approach } from './sweep';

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

const sortedIds = (prisms: { id: string }[]): string[] => [...new Set(prisms.map(({ id }) => id))].sort();

/** The rule itself, on what the map or the tape has measured. A ledge is slow to measure, so it is asked about last. */
export function judgeTakeoff(
  clearance: number | null,
  isUnderSomething: boolean,
  isOnNarrowLedge: () => boolean,
): Pick<TakeoffRuling, 'legal' | 'rule' | 'waived'> {
  const broken = !isClear(clearance) ? 'takeoff.sweep' : isUnderSomething ? 'takeoff.overhead' : null;
  if (broken && isOnNarrowLedge()) return { legal: true, rule: 'takeoff.ledge', waived: true };
  return { legal: !broken, rule: broken ?? 'takeoff.sweep', waived: false };
}

type Explanation = Pick<TakeoffRuling, 'says' | 'blockers' | 'margin'> & { contact?: Mark };

/** How the two checks went, before any waiver. */
function explainChecks(world: World, dragon: Figure, approaches: Approach[], overhead: Prism[]): Explanation {
  const { at, elevation, profile } = dragon;
  const [nearest] = approaches;
  const name = nearest ? world.nameOf(nearest.prism.id) : '';
  if (nearest && !isClear(nearest.clearance)) {
    const { prism, disc, clearance } = nearest;
    return {
      says: brushPhrase(disc, say(takeoffText.named, { name }), clearance),
      blockers: sortedIds(approaches.map((approach) => approach.prism)),
      margin: clearance,
      contact: { kind: 'contact', at: lift(nearestPoint(prism, at), Math.max(prism.bottom, elevation + disc.bottom)) },
    };
  }
  if (overhead[0]) {
    return {
      says: say(takeoffText.overhead, { name: world.nameOf(overhead[0].id), height: overhead[0].bottom }),
      blockers: sortedIds(overhead),
      margin: Math.min(...overhead.map((prism) => signedDistance(prism, at[0], at[1]))) - profile.baseRadius,
    };
  }
  const says = nearest ? say(takeoffText.clear, { spare: nearest.clearance, name }) : say(takeoffText.nothingNear);
  return { says, blockers: [], margin: nearest?.clearance };
}

/** The take-off checks and the ledge rule, for a dragon where it is. */
export function ruleOnTakeoff(world: World, dragon: Figure): TakeoffRuling {
  const { id, at, elevation, profile } = dragon;
  const approaches = sweepApproaches(world, dragon);
  const clearance = approaches[0]?.clearance ?? null;
  const overhead = isClear(clearance) ? solidsOverhead(world, dragon, at, elevation + profile.height) : [];
  let ledge = null as Ledge | null;
  const isNarrow = (): boolean => !!(ledge = measureLedge(world, dragon))?.edge;
  const { legal, rule, waived } = judgeTakeoff(clearance, overhead.length > 0, isNarrow);

  const { says, blockers, margin, contact } = explainChecks(world, dragon, approaches, overhead);
  const marks = buildOf(profile).discs.map((disc): Mark => {
    const blocked = !isClear(clearance) && approaches.some((approach) => approach.disc === disc);
    return {
      kind: 'sweep',
      at,
      radius: disc.reach,
      bottom: elevation + disc.bottom,
      top: elevation + disc.top,
      blocked,
    };
  });
  marks.push(...blockers.map((blocker): Mark => ({ kind: 'blocker', id: blocker })), ...(contact ? [contact] : []));
  const nearby = blockers.length > 0 ? blockers : approaches.map(({ prism }) => prism.id);
  const details = { dependsOn: [id, ...nearby], margin, marks, caveats: ledge ? [caveatText.ledge] : [] };
  const told = (phrase: Phrase, launchFrom: Point | null): TakeoffRuling =>
    Object.assign(ruling(legal, rule, phrase, details), { waived, blockers, clearance, launchFrom });
  if (!ledge) return told(says, legal ? at : null);

  details.dependsOn.push(...prismsUnder(world, dragon).map((prism) => prism.id));
  if (!ledge.edge) {
    const why = say(ledge.room ? takeoffText.ledgeHasRoom : takeoffText.ledgeHasNoEdge, {
      walk: ledge.room?.distance ?? 0,
    });
    return told(say(takeoffText.notWaived, { refusal: says, why }), null);
  }
  const { walk, along } = ledge.edge;
  marks.push({ kind: 'edge', from: along[0], to: along[1], at: walk.at });
  details.margin = world.options.ledgeWalk - walk.distance;
  return told(say(takeoffText.ledge, { walk: walk.distance }), walk.at);
}

/** Can this dragon take off where it stands? One that cannot stand there is told that first. */
export function takeoff(world: World, { unit }: { unit: string }): TakeoffRuling {
  const dragon = groundedDragon(world, unit);
  const [standing, checks] = [ruleOnStanding(world, dragon), ruleOnTakeoff(world, dragon)];
  if (standing.legal) return checks;
  const marks = [...checks.marks.filter(({ kind }) => kind === 'sweep'), ...standing.marks];
  return { ...standing, marks, waived: false, clearance: checks.clearance, launchFrom: null };
}
