import { boxCentre, boxOf } from '../../geometry/box';
import { round, TOUCH } from '../../geometry/vector';
import { among, withId, type Ids, type Item } from '../lists';
import { patched, revised, type Patch } from '../patch';
import type { Scenario, Terrain } from '../types';
import { updateItems, updateScenario } from './items';
import { DECIMALS } from './motion';
import { heldBy, isLevel, isOnTop, restsOn, solidsAmong } from './support';

/** Pieces whose heights are set as one: a group such as a gate, or a piece by itself. */
export interface Building {
  pieces: Terrain[];
  bottom: number;
  /** Where men walk, which is under its parapet. */
  top: number;
}

/** Past this many pieces it is not worth asking which of them stand on which. */
const MOST_COMPARED = 64;

function feetOf(pieces: readonly Terrain[]): Terrain[] {
  const solids = pieces.length > MOST_COMPARED ? [] : solidsAmong(pieces);
  return pieces.filter((piece) => piece.kind === 'ladder' || !restsOn(piece, solids));
}

/** The buildings that some pieces make, but for those that only ride on the others, as a parapet on its tower. */
export function buildingsOf(pieces: readonly Terrain[]): Building[] {
  const feet = new Set(feetOf(pieces));
  const groups = new Map<string | Terrain, Terrain[]>();
  for (const piece of pieces)
    if (!groups.get(piece.group ?? piece)?.push(piece)) groups.set(piece.group ?? piece, [piece]);
  return [...groups.values()]
    .filter((own) => own.some((piece) => feet.has(piece)))
    .map((own) => ({
      pieces: own,
      bottom: own.reduce((low, { bottom = 0 }) => Math.min(low, bottom), Infinity),
      top: feetOf(own).reduce((high, { top }) => Math.max(high, top), 0),
    }));
}

function setTop(scenario: Scenario, { pieces, top: walk }: Building, top: number): Scenario {
  if (top === walk) return scenario;
  const lifted = (z = 0): number => Math.max(0, round(z + top - walk, DECIMALS));
  // A slab or an arch under the walk keeps its thickness; what reaches up to it from below is stretched.
  const slabs = pieces.filter(
    (piece) => piece.bottom && isLevel(piece.top, walk) && (pieces.length > 1 || piece.kind === 'balcony'),
  );
  const hinge = Math.min(walk, ...slabs.map(({ bottom }) => bottom!)) - TOUCH;
  const risen = pieces.filter((piece) => piece.top >= hinge);
  const { pile, standing, ladders, points, rest } = heldBy(scenario, solidsAmong(risen));

  const patches = new Map<string, Patch<Item>>();
  for (const { id, elevation } of standing) patches.set(id, { elevation: lifted(elevation) || undefined });
  for (const { ladder, foot, head } of ladders) {
    const [low = 0, high] = [foot ? lifted(ladder.bottom) : ladder.bottom, head ? lifted(ladder.top) : ladder.top];
    // A ladder that would be turned upside down stays, and shows as leading nowhere.
    if (low <= high) patches.set(ladder.id, { bottom: low || undefined, top: high });
  }
  for (const { id, bottom, top: old } of [...pile, ...risen])
    patches.set(id, { bottom: bottom && bottom >= hinge ? lifted(bottom) || undefined : bottom, top: lifted(old) });

  /** An objective or a condition that names a floor of the pile names it still. */
  function follow<Aim extends { zone?: string; elevation?: number }>(aim: Aim, isOnPile = false): Aim {
    const zones = withId(scenario.choices, aim.zone)?.zones ?? [aim.zone ?? ''];
    const middles = among(scenario.zones, new Set(zones)).map(({ outline }) => boxCentre(boxOf(outline)));
    const isOver =
      middles.length > 0 &&
      middles.every((at) => isOnTop(pile, at, aim.elevation ?? 0) && !isOnTop(rest, at, aim.elevation ?? 0));
    return aim.elevation && (isOnPile || isOver) ? patched(aim, { elevation: lifted(aim.elevation) }) : aim;
  }
  return updateScenario(
    updateItems(scenario, [...patches.keys()], ({ id }) => patches.get(id)!),
    {
      objectives: revised(scenario.objectives, (aim) =>
        aim.kind === 'carry' && !points.includes(aim) ? aim : follow(aim, points.includes(aim)),
      ),
      triggers: revised(scenario.triggers, (trigger) =>
        patched(trigger, { if: revised(trigger.if, (aim) => ('elevation' in aim ? follow(aim) : aim)) }),
      ),
    },
  );
}

/** Sets the bottom or the top of each building among some pieces. What it holds rises or sinks with its top. */
export function setHeights(scenario: Scenario, ids: Ids, end: 'bottom' | 'top', height: number): Scenario {
  const z = round(height, DECIMALS);
  return buildingsOf(among(scenario.terrain, new Set(ids))).reduce((next, { pieces, bottom }) => {
    // An earlier building may have lifted this one.
    const now = pieces.map(({ id }) => withId(next.terrain, id)!);
    if (end === 'top') return setTop(next, buildingsOf(now)[0]!, z);
    return updateItems(
      next,
      now.flatMap((piece) => (isLevel(piece.bottom ?? 0, bottom) ? piece.id : [])),
      { bottom: z || undefined },
    );
  }, scenario);
}
