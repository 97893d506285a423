import { SOLIDS } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import { terrainAt } from '@renderer/map/hit';
import type { Pointer } from '@renderer/map/tool';

/** In cm. A gate's leaves are thin and lie under or beside its arch, so a click on the arch must find them. */
const GROUP_REACH = 6;

/** The pieces that a click may mean: ladders, then the rest from the lowest up. */
export function piecesAt(world: World, pointer: Pointer): string[] {
  const hit = terrainAt({ world, floor: null }, pointer);
  const groups = new Set(hit.flatMap(({ group }) => group ?? []));
  const mates = world
    .near(pointer.at, GROUP_REACH, SOLIDS)
    .map(({ id }) => world.solids.get(id)!.terrain)
    .filter(({ group }) => group !== undefined && groups.has(group));
  return [...new Set([...hit, ...mates])]
    .sort((a, b) => Number(b.kind === 'ladder') - Number(a.kind === 'ladder') || a.top - b.top)
    .map(({ id }) => id);
}
