import { treesOf } from '@shared/drawing/areas';
import { groundColours } from '@shared/drawing/ground';
import { isPainted, type Look } from '@shared/drawing/look';
import { formOf, GOLD } from '@shared/drawing/markings';
import { colourOf, hasBattlements, materialOf, merlonsOf } from '@shared/drawing/materials';
import { atDusk, mix } from '@shared/drawing/palette';
import { isShown } from '@shared/drawing/scene';
import { rectangle } from '@shared/drawing/shapes';
import { boundsOf } from '@shared/drawing/terrain';
import { boxAround, boxContains, boxCorners, boxesMeet, boxOf, growBox } from '@shared/geometry/box';
import { circleOutline } from '@shared/geometry/polygon';
import { add, distance, flatten, lift, TOUCH, type Point3 } from '@shared/geometry/vector';
import type { World } from '@shared/table/world';
import type { Area, Marker, Terrain } from '@shared/scenario/types';
import type { Ring } from '../bodyRings';
import { figureFaces } from './figures';
import { boulder, lathe, prism, rounded, treads, vane } from './forms';
import type { Facet } from './raster';

export interface Model {
  faces: Facet[];
  /** The corners of a box round everything. */
  bounds: Point3[];
  centre: Point3;
}

const TABLE_THICKNESS = 1.5;
/** How tall the teeth of battlements are at most, in cm. */
const MERLON_HEIGHT = 1.2;
// prettier-ignore
const CROWN: Ring[] = [[0.3, 0.7], [0.8, 0.95], [1, 1.4], [0.85, 1.9], [0.45, 2.25]];

/** Gives the first face of a prism, its top, one skin, and its sides another. */
const skinned = ([top, ...sides]: Facet[], onTop: Facet['skin'], onSides?: Facet['skin']): Facet[] => [
  { ...top!, skin: onTop },
  ...sides.map((side) => ({ ...side, skin: onSides })),
];

/** Whether nothing stands on a piece or leans on its top, so that its rim can be worn away. */
function isBare({ scenario: { units, markers, terrain } }: World, piece: Terrain): boolean {
  const [box, isLevel] = [boundsOf(piece), (height = 0): boolean => Math.abs(height - piece.top) <= TOUCH];
  return (
    ![...units, ...markers].some(({ at, elevation }) => isLevel(elevation) && boxContains(box, at, 2)) &&
    !terrain.some(
      (other) => other !== piece && (isLevel(other.bottom) || isLevel(other.top)) && boxesMeet(box, boundsOf(other), 1),
    )
  );
}

function pieceFaces(world: World, piece: Terrain, look: Look): Facet[] {
  if (piece.kind === 'ladder') return treads(piece, piece.material ? colourOf(piece, look) : look.palette.timber[1]);
  const material = materialOf(piece, look);
  const { prisms } = world.solid(piece.id)!;
  // Light and shade show height here, so a plain piece needs less of the colour range than on the map.
  const colour = colourOf(piece, look, material ? piece.top : piece.top / 4);
  if (!material) return prisms.flatMap(({ outline, bottom, top }) => prism(outline, bottom, top, colour));
  // The sun darkens upright faces by itself, so they start paler than the top.
  const sides =
    material === 'earth' ? mix(colour, atDusk('#8a6a3c', look.palette), 0.45) : colourOf(piece, look, piece.top / 2.5);
  if (material === 'rock' && piece.kind === 'block' && isBare(world, piece))
    return boulder(piece.outline, piece.bottom ?? 0, piece.top, sides).map((face) => ({
      ...face,
      skin: face.normal[2] > 0.05 ? undefined : material,
    }));
  if (piece.kind !== 'wall' || !hasBattlements(piece)) {
    return prisms.flatMap(({ outline, bottom, top }) => {
      const [roof, ...rest] = prism(outline, bottom, top, sides);
      return skinned([{ ...roof!, colour }, ...rest], 'map', material);
    });
  }
  const sill = piece.top - Math.min(MERLON_HEIGHT, (piece.top - (piece.bottom ?? 0)) / 2);
  return [
    ...prisms.flatMap(({ outline, bottom }) => skinned(prism(outline, bottom, sill, sides), undefined, material)),
    ...merlonsOf(piece).flatMap((tooth) => prism(tooth, sill, piece.top, mix(sides, '#ffffff', 0.1))),
  ];
}

/** A wood has no height in the rules, so its trees keep off the figures and never hide one. */
function treeFaces(world: World, area: Area, look: Look): Facet[] {
  const figures = [...world.figures.values()];
  return treesOf(area, look)
    .filter(({ at, radius }) =>
      figures.every((figure) => distance(figure.at, at) > radius + figure.profile.baseRadius + 2),
    )
    .flatMap(({ at, radius, colour }) => [
      ...prism(boxCorners(boxAround(at, radius / 8)), 0, radius, atDusk('#6b4a2c', look.palette)),
      ...lathe(
        at,
        CROWN.map(([out, up]) => [out * radius * 0.85, up * radius]),
        9,
        atDusk(mix(colour, '#e4ec8e', 0.15), look.palette, 0.7),
      ),
    ]);
}

function markerFaces(marker: Marker): Facet[] {
  const { at, elevation = 0, carrier } = marker;
  const [foot, z] = carrier ? [add(at, [1, -1]), elevation + 2] : [at, elevation];
  if (formOf(marker) === 'orb')
    return rounded(circleOutline([0, 0], 1.3, 12), 'ball', z, z + 2.8, (point) => add(foot, point), GOLD);
  if (formOf(marker) === 'crate') return prism(boxCorners(boxAround(foot, 0.9)), z, z + 1.6, GOLD);
  const fly = add(foot, [2.6, 0.4]);
  return [
    ...prism(boxCorners(boxAround(foot, 0.1)), z, z + 6, '#3a2a08'),
    ...vane([lift(foot, z + 6), lift(fly, z + 5), lift(foot, z + 4)], GOLD),
  ];
}

/** The table and all that is shown on it, as flat faces. */
export function buildModel(world: World, look: Look): Model {
  const { table, terrain, areas, markers } = world.scenario;
  const edge = isPainted(look)
    ? mix(atDusk(groundColours(look.ground).soil, look.palette), '#3a2a18', 0.4)
    : look.palette.table;
  const woods = isPainted(look) ? areas.filter((area) => area.kind === 'wood' && isShown(area, look)) : [];
  const faces = [
    ...skinned(prism(rectangle([0, 0], [table.width, table.depth]), -TABLE_THICKNESS, 0, edge), 'ground'),
    ...woods.flatMap((area) => treeFaces(world, area, look)),
    ...terrain.filter((piece) => isShown(piece, look)).flatMap((piece) => pieceFaces(world, piece, look)),
    ...markers.filter((marker) => isShown(marker, look)).flatMap(markerFaces),
    ...[...world.figures.values()]
      .filter(({ unit }) => isShown(unit, look))
      .flatMap((figure) => figureFaces(world, figure, look)),
  ];
  const corners = faces.flatMap((face) => face.corners);
  const ground = boxCorners(growBox(boxOf(corners.map(flatten)), 1));
  const top = corners.reduce((most, corner) => Math.max(most, corner[2]), 0);
  return {
    faces,
    bounds: ground.flatMap((corner) => [lift(corner, -TABLE_THICKNESS), lift(corner, top)]),
    centre: [table.width / 2, table.depth / 2, top / 3],
  };
}
