import { knowsMarker } from '@shared/game/describeMission';
import type { LiveGame } from '@shared/game/live';
import { poseAt } from '@shared/game/placing';
import type { ActionOf, GameState } from '@shared/game/types';
import { add, type Point } from '@shared/geometry/vector';
import { isOnMarker } from '@renderer/map/hit';
import type { Pointer } from '@renderer/map/tool';

// The umpire drags a marker that lies on the table to where it really is.

export function lyingMarkerAt(state: GameState, pointer: Pointer, revealed: string | undefined): string | undefined {
  return [...state.markers].find(
    ([id, { at, carrier }]) =>
      carrier === null && isOnMarker(at, pointer) && knowsMarker(state.scenario, id, revealed ?? false),
  )?.[0];
}

/** It comes to the floor that a figure would. */
export function laying({ state, world }: LiveGame, marker: string, shift: Point): ActionOf<'lay'> {
  const was = state.markers.get(marker)!;
  const { at, elevation } = poseAt(
    world,
    { ...was, facing: 0, flight: 'ground', stance: 'standing' },
    add(was.at, shift),
  );
  return { do: 'lay', marker, at, elevation };
}
