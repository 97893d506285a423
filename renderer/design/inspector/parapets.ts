import { nearestOnOutline } from '@shared/geometry/polygon';
import { distance } from '@shared/geometry/vector';
import { sameHeight, type World } from '@shared/table/world';
import { addItems, idMaker } from '@shared/scenario/edits';
import type { Balcony, Block, Scenario, Wall } from '@shared/scenario/types';
import { balconyOptions } from '../tools/build/options';
import { parapetOf } from '../tools/build/parapet';

/** A wall that is taller than this, or further from the edge, is a wall of its own and no parapet. */
const MOST_HEIGHT = 5;
const MOST_INSET = 1;

/** The low walls that stand along a floor's edge. */
export const parapetsOn = ({ terrain }: Scenario, floor: Block | Balcony): Wall[] =>
  terrain.filter(
    (piece): piece is Wall =>
      piece.kind === 'wall' &&
      sameHeight(piece.bottom ?? 0, floor.top) &&
      piece.top - floor.top <= MOST_HEIGHT &&
      piece.points.every((point) => distance(point, nearestOnOutline(floor.outline, point)) <= MOST_INSET),
  );

/** Gives a parapet to each floor that has an open edge and none yet. */
export function withParapets(world: World, floors: readonly (Block | Balcony)[], name: string): Scenario {
  const freshId = idMaker(world.scenario);
  const terrain = floors
    .filter((floor) => parapetsOn(world.scenario, floor).length === 0)
    .flatMap((floor) =>
      parapetOf(floor, world, balconyOptions.parapetHeight).map((wall) => ({
        id: freshId('parapet'),
        name,
        ...(floor.group && { group: floor.group }),
        ...wall,
      })),
    );
  return addItems(world.scenario, { terrain });
}
