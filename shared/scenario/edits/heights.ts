import { round } from '../../geometry/vector';
import type { Item } from '../lists';
import type { Scenario } from '../types';
import { ladderEndsOn, pileOn, restsOn, unitsOn } from './carried';
import { updateItems } from './items';
import { DECIMALS } from './motion';
import type { Patch } from './patch';

/** Sets a piece's bottom or top. What stands on its top rises or sinks with it, and ladders keep their reach. */
export function setHeights(scenario: Scenario, id: string, heights: { bottom?: number; top?: number }): Scenario {
  const piece = scenario.terrain.find((other) => other.id === id);
  if (!piece) return scenario;
  const [bottom, top] = [heights.bottom ?? piece.bottom ?? 0, heights.top ?? piece.top].map((z) => round(z, DECIMALS));
  const patches = new Map<string, Patch<Item>>();

  if (piece.kind !== 'ladder' && top !== piece.top) {
    const lifted = (z = 0): number => Math.max(0, round(z + top! - piece.top, DECIMALS));
    const pile = pileOn(scenario, [piece], restsOn);
    for (const solid of pile) patches.set(solid.id, { bottom: lifted(solid.bottom), top: lifted(solid.top) });
    for (const unit of unitsOn(scenario, pile)) patches.set(unit.id, { elevation: lifted(unit.elevation) });
    for (const ladder of scenario.terrain) {
      if (ladder.kind !== 'ladder' || ladder.locked) continue;
      const { foot, head } = ladderEndsOn(ladder, pile);
      const [low = 0, high] = [foot ? lifted(ladder.bottom) : ladder.bottom, head ? lifted(ladder.top) : ladder.top];
      // A ladder that would be turned upside down stays, and shows as leading nowhere.
      if ((foot || head) && low <= high) patches.set(ladder.id, { bottom: low || undefined, top: high });
    }
  }
  patches.set(id, { bottom: bottom === (piece.bottom ?? 0) ? piece.bottom : bottom || undefined, top });
  return updateItems(scenario, [...patches.keys()], (item) => patches.get(item.id)!);
}
