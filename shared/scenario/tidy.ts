import { withoutRepeats } from '../geometry/polygon';
import { distance, type Point } from '../geometry/vector';
import { DEFAULT_OPTIONS } from './accessors';
import { foldName } from '../formats/reading';
import { tidyOutline } from './simpleOutline';
import { withId } from './lists';
import { patched } from './patch';
import type { Marker, Profile, Scenario, Terrain } from './types';

export const STOCK_WEAPON_TYPES: readonly string[] = Object.keys(DEFAULT_OPTIONS.weaponTypes);

function withTidyOutline<Shape extends { outline: Point[] }>(shape: Shape): Shape {
  const outline = tidyOutline(shape.outline);
  return outline.length === shape.outline.length ? shape : { ...shape, outline };
}

export function tidyPiece(piece: Terrain): Terrain {
  if (piece.kind === 'ladder') return piece;
  if (piece.kind !== 'wall') return withTidyOutline(piece);
  const points = withoutRepeats(piece.points);
  return points.length === piece.points.length ? piece : { ...piece, points };
}

/** Also spells each weapon's type as the stock types or `ownTypes` do. */
export function tidyProfile(profile: Profile, ownTypes: readonly string[] = []): Profile {
  const types = [...ownTypes, ...STOCK_WEAPON_TYPES];
  const spell = (typed: string): string =>
    types.includes(typed) ? typed : (types.find((type) => foldName(type) === foldName(typed)) ?? typed);
  return {
    ...profile,
    ...(profile.parts && { parts: profile.parts.map(withTidyOutline) }),
    ...(profile.weapons && { weapons: profile.weapons.map((weapon) => ({ ...weapon, type: spell(weapon.type) })) }),
  };
}

/** A marker that is carried is where its carrier is. */
export function onCarrier({ units }: Scenario, marker: Marker): Marker {
  const unit = withId(units, marker.carrier);
  if (!unit) return marker;
  return patched(marker, { at: distance(marker.at, unit.at) === 0 ? marker.at : unit.at, elevation: unit.elevation });
}

/** Drops repeated points, so that no rule meets an edge of no length. */
export function tidyScenario(scenario: Scenario): Scenario {
  const ownTypes = Object.keys(scenario.rules?.weaponTypes ?? {});
  return {
    ...scenario,
    profiles: scenario.profiles.map((profile) => tidyProfile(profile, ownTypes)),
    terrain: scenario.terrain.map(tidyPiece),
    zones: scenario.zones.map(withTidyOutline),
    areas: scenario.areas.map(withTidyOutline),
    markers: scenario.markers.map((marker) => onCarrier(scenario, marker)),
  };
}
