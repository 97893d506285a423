import {
  MoveUpRight,
  RulerDimensionLine,
  BrickWall,
  ChessKnight,
  Cuboid,
  Fence,
  Flag,
  SquareDashed,
  Trees,
  Type,
  WavesLadder,
} from '@lucide/vue';
import type { Component } from 'vue';
import { thingText } from '@shared/locale/design';
import { areaKindText, markingKindText } from '@shared/locale/landscape';
import type { Wording } from '@shared/locale/phrase';
import { terrainKindText, unitKindText } from '@shared/locale/terms';
import type { World } from '@shared/table/world';
import { nameOf } from '@shared/scenario/accessors';
import { isMarking } from '@shared/scenario/edits/motion';
import { withId, type Item } from '@shared/scenario/lists';
import type { SolidTerrain, Terrain } from '@shared/scenario/types';

const TERRAIN_ICONS = { wall: BrickWall, block: Cuboid, balcony: Fence, ladder: WavesLadder };
const MARKING_ICONS = { arrow: MoveUpRight, dimension: RulerDimensionLine };

/** How the lists and the inspector present a thing. */
export function describe(thing: Item, world: World): { name: string; kind: Wording; icon: Component } {
  if ('profile' in thing) {
    return { name: world.nameOf(thing.id), kind: unitKindText[world.figure(thing.id).profile.kind], icon: ChessKnight };
  }
  if (isMarking(thing))
    return { name: thing.text || nameOf(thing), kind: markingKindText[thing.kind], icon: MARKING_ICONS[thing.kind] };
  if ('text' in thing) return { name: thing.text || nameOf(thing), kind: thingText.label, icon: Type };
  if ('top' in thing)
    return { name: nameOf(thing), kind: terrainKindText[thing.kind], icon: TERRAIN_ICONS[thing.kind] };
  if ('at' in thing) return { name: nameOf(thing), kind: thingText.marker, icon: Flag };
  const area = withId(world.scenario.areas, thing.id);
  if (area) return { name: nameOf(thing), kind: areaKindText[area.kind], icon: Trees };
  return { name: nameOf(thing), kind: thingText.zone, icon: SquareDashed };
}

/** The pieces of a building that there is sense in breaking: a gate's doors, and failing that, all of them. */
export function doorsAmong(pieces: readonly Terrain[]): SolidTerrain[] {
  const solids = pieces.filter((piece) => piece.kind !== 'ladder');
  const arches = solids.filter(({ bottom, group }) => bottom && group);
  const isUnderArch = (piece: SolidTerrain): boolean =>
    piece.kind === 'wall' &&
    arches.some(
      (arch) =>
        arch.kind === 'wall' &&
        arch.group === piece.group &&
        arch.bottom === piece.top &&
        arch.thickness > piece.thickness,
    );
  const doors = solids.filter(
    (piece) => piece.health !== undefined || (piece.kind === 'wall' && piece.door) || isUnderArch(piece),
  );
  return doors.length > 0 ? doors : solids;
}
