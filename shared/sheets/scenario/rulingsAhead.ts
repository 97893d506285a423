import { footprintOf } from '../../drawing/terrain';
import { boxCentre, boxOf } from '../../geometry/box';
import { containsPoint, type Outline } from '../../geometry/polygon';
import { TOUCH } from '../../geometry/vector';
import { aheadText, referenceSheetText } from '../../locale/sheets/reference';
import { zoneKindText } from '../../locale/sheets/setup';
import { launchSpot } from '../../rules/fantasy/launch/launchSpot';
import { isReserve } from '../../scenario/mission';
import { fittingFacing } from '../../table/fitting';
import { takeoff } from '../../rules/fantasy/takeoff/takeoff';
import type { World } from '../../table/world';
import { worldOf } from '../../rules/ruleSets';
import type { Profile } from '../../scenario/types';
import { dragonsOf, groupsOf, numberList, pieceName, type SheetContext } from '../contents/context';
import { pointsWithin } from '../map/lettering';
import { depthOf, widthOf } from '../map/squares';
import { bulleted, note, type Block } from '../page/blocks';
import { bold, STYLE } from '../page/text';
import { remark } from './marks';
import { section } from './story';

export type Verdict = keyof typeof aheadText;

const BEST_FIRST = ['room', 'ledge', 'blocked'] as const;
const POINTS_ACROSS = 9;

/** What the rules say of a floor within an outline; nothing if the dragon cannot stand there. */
function verdictOn(alone: World, unit: string, outline: Outline, elevation: number): Verdict | undefined {
  let stood = false;
  for (const at of pointsWithin(outline, boxCentre(boxOf(outline)), POINTS_ACROSS)) {
    const facing = fittingFacing(alone, alone.figure(unit), at, elevation);
    if (facing === null) continue;
    const world = alone.withPose(unit, { at, elevation, facing });
    const { legal, waived } = takeoff(world, { unit });
    if (legal) return waived ? 'ledge' : 'room';
    // The nearest spot finds a clearing that is too small for the tried points to hit.
    const spot = stood ? undefined : launchSpot(world, { unit });
    if (spot?.at && Math.abs(spot.elevation! - elevation) <= TOUCH && containsPoint(outline, spot.at)) return 'room';
    stood = true;
  }
  return stood ? 'blocked' : undefined;
}

export interface PlaceRuling {
  name: string;
  /** A piece's number on the map; a zone has none. */
  number?: number;
  verdict: Verdict;
}

/** The take-off ruling for each zone, and for each piece, boulders aside, that can hold the dragon. */
export function placeRulings(context: SheetContext, profile: Profile): PlaceRuling[] {
  const { id: unit, side } = context.scenario.units.find((one) => one.profile === profile.id)!;
  const alone = worldOf({ ...context.scenario, units: [{ id: unit, profile: profile.id, side, at: [0, 0] }] });
  const on = (outline: Outline, floor: number): Verdict | undefined => verdictOn(alone, unit, outline, floor);
  const zones = context.scenario.zones.map(({ id, name, kind, outline }) => {
    const floor = context.scenario.objectives.find(({ zone }) => zone === id)?.elevation ?? 0;
    return {
      name: name || context.t(zoneKindText[kind]),
      verdict: on(outline, floor) ?? on(outline, alone.floorsAt(boxCentre(boxOf(outline)))[0]!),
    };
  });
  const pieces = context.pieces.flatMap((piece) => {
    const { main, number } = piece;
    const isBoulder =
      main.kind === 'block' &&
      !main.ledge &&
      Math.min(widthOf(piece.bounds), depthOf(piece.bounds)) < 3 * profile.baseRadius;
    if (main.kind === 'ladder' || isBoulder) return [];
    // A hill is good for a take-off if any of its tiers is.
    const floors = [main, ...piece.members.filter((member) => member !== main && 'outline' in member)];
    const verdicts = floors.map((floor) => on(footprintOf(floor)[0]!, floor.top));
    return { name: pieceName(context, piece), number, verdict: BEST_FIRST.find((one) => verdicts.includes(one)) };
  });
  return [...zones, ...pieces].filter((place): place is PlaceRuling => place.verdict !== undefined);
}

/** A reference may be set at several sizes before one fits, and the rulings are its slow part. */
const ruled = new WeakMap<SheetContext['pieces'], Map<Profile, PlaceRuling[]>>();

export function placeRemarks(context: SheetContext, profile: Profile): Block[] {
  const known = ruled.get(context.pieces) ?? new Map<Profile, PlaceRuling[]>();
  const rulings = known.get(profile) ?? placeRulings(context, profile);
  ruled.set(context.pieces, known.set(profile, rulings));
  const remarks = Object.entries(aheadText).flatMap(([verdict, wording]) => {
    const places = groupsOf(
      rulings.filter((place) => place.verdict === verdict),
      ({ name }) => name,
    ).map((same) => {
      const numbers = numberList(same.flatMap(({ number }) => number ?? []));
      return numbers ? `${same[0]!.name}\u00a0(${numbers})` : same[0]!.name;
    });
    return places.length ? remark(context, [bold(`${context.t(wording)}: `), { text: `${places.join(', ')}.` }]) : [];
  });
  return remarks.length ? [...remarks, ...note(context.t(referenceSheetText.terrainOnly), context.column)] : [];
}

/** The ruling for each dragon where the set-up has it. */
export function startRulings(context: SheetContext, world: World): Block[] {
  const grounded = dragonsOf(context).filter(({ unit }) => (unit.flight ?? 'ground') === 'ground' && !isReserve(unit));
  const rulings = grounded.flatMap(({ unit, name, badge }) => {
    const { says } = takeoff(world, { unit: unit.id });
    return bulleted(
      badge,
      [bold(`${name}. `), { text: context.t(says) }],
      context.column,
      STYLE.plain,
      badge.width + 1.5,
    );
  });
  return section(context.t(referenceSheetText.atStart), rulings, context.column);
}
