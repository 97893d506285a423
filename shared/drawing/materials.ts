import { boxCentre, boxOf } from '../geometry/box';
import { edgesOf, signedArea, type Outline } from '../geometry/polygon';
import { roundCentre } from '../geometry/round';
import { add, distance, dot, lerp, normalize, scale, subtract, type Point } from '../geometry/vector';
import type { Material, SolidTerrain, Terrain, Wall } from '../scenario/types';
import { groundColours, groundMarks } from './ground';
import { isPainted, type Look } from './look';
import { atDusk, heightColour, mix } from './palette';
import { courses, roundCourses, type Bond } from './patterns/courses';
import { depthIn, inset, inward, softened, spaced, subdivided } from './patterns/edges';
import { between, blob, crack, randomFor, scatter, spacingIn, type Random } from './patterns/scatter';
import { lines, polygons, type Shape } from './shapes';

/** The lowest and the tallest of each material. Earth takes the ground's colours. */
const COLOURS: Record<Exclude<Material, 'earth'>, readonly [string, string]> = {
  stone: ['#f4e8cc', '#827a70'],
  rock: ['#cfc2a9', '#6d625b'],
  metal: ['#c3d0d2', '#4b606e'],
  wood: ['#e3b878', '#85552b'],
};
export const BONDS = {
  stone: { breadth: 1.25, length: 2, variety: 0.7 },
  wood: { breadth: 0.95, length: 11, variety: 0.9 },
  metal: { breadth: 3.4, length: 4.6, variety: 0 },
} satisfies Partial<Record<Material, Bond>>;
/** The way that the light falls. */
const LIGHT: Point = [0.6, 0.8];
const WHITE = '#fffbea';
const BLACK = '#17141f';
const PARAPET = { thickness: 1, height: 2.6 };
const MERLON = { pitch: 2.1, share: 0.58, thickness: 1 };

/** About half of an outline's breadth. */
const halfBreadth = (ring: Outline): number =>
  (1.5 * signedArea(ring)) / edgesOf(ring).reduce((sum, edge) => sum + distance(...edge), 1e-6);

/** What a piece is made of if nothing says: ragged blocks are natural, and the rest is built. */
function usualMaterial(piece: Terrain): Material {
  if (piece.kind === 'ladder' || piece.kind === 'balcony' || piece.health) return 'wood';
  if (piece.kind === 'wall') return piece.door ? 'wood' : 'stone';
  const sides = edgesOf(piece.outline).map(([from, to]) => subtract(to, from));
  const lengths = sides.map((side) => Math.hypot(...side));
  const isSquare = sides.every((side, index) => Math.abs(dot(normalize(side), normalize(sides.at(index - 1)!))) < 0.05);
  const height = piece.top - (piece.bottom ?? 0);
  if (isSquare) return Math.max(...lengths, height) <= 4 ? 'wood' : 'stone';
  if (Math.max(...lengths) < 1.05 * Math.min(...lengths)) return 'stone';
  return height <= 4 && Math.abs(halfBreadth(piece.outline)) > 0.6 * height ? 'earth' : 'rock';
}

/** Nothing if the piece is drawn plain. */
export const materialOf = (piece: Terrain, look: Look): Material | undefined =>
  look.palette.paper ? undefined : (piece.material ?? (isPainted(look) ? usualMaterial(piece) : undefined));

/** The colour of a piece's top. Taller is darker, whatever it is made of. */
export function colourOf(piece: Terrain, look: Look, height = piece.top): string {
  const { palette } = look;
  const material = materialOf(piece, look);
  if (!material)
    return heightColour(piece.kind === 'wall' || piece.kind === 'block' ? palette.stone : palette.timber, height);
  if (material !== 'earth') return atDusk(heightColour(COLOURS[material], height), palette, 0.55);
  const { base, light, dark } = groundColours(look.ground);
  return atDusk(heightColour([mix(base, light, 0.75), mix(dark, '#5a4526', 0.45)], height * 1.5), palette, 0.85);
}

export const isParapet = ({ bottom, top, thickness }: Wall): boolean =>
  !!bottom && thickness < PARAPET.thickness && top - bottom <= PARAPET.height;

/** Unless it says otherwise, a stone parapet has battlements. */
export const hasBattlements = (wall: Wall): boolean =>
  wall.battlements ?? ((wall.material ?? 'stone') === 'stone' && isParapet(wall));

/** The teeth of a wall's battlements: one row along a thin wall, and a row on each face of a thick one. */
export function merlonsOf({ points, thickness }: Wall): Point[][] {
  const half = MERLON.thickness / 2;
  const rows =
    thickness < 3
      ? [[-1, 1].map((side) => side * Math.max(half, thickness / 2))]
      : [-1, 1].map((side) => [(side * thickness) / 2, side * (thickness / 2 - 2 * half)].sort((a, b) => a - b));
  return edgesOf(points)
    .slice(0, -1)
    .flatMap(([from, to]) => {
      if (distance(from, to) < half) return [];
      const count = Math.min(200, Math.max(1, Math.round(distance(from, to) / MERLON.pitch)));
      const corner = (along: number, aside: number): Point =>
        add(lerp(from, to, along / count), scale(inward(from, to), aside));
      return Array.from({ length: count }, (_, index) => {
        const [start, end] = [index + 0.5 - MERLON.share / 2, index + 0.5 + MERLON.share / 2];
        return rows.map(([left = 0, right = 0]) => [
          corner(start, left),
          corner(end, left),
          corner(end, right),
          corner(start, right),
        ]);
      }).flat();
    });
}

/** Faces in four tones, by how much each is turned to the light, from −1 to 1. */
function shaded(faces: readonly { ring: Point[]; lit: number }[], strength: number): Shape[] {
  const tone = (least: number, most: number, fill: string, opacity: number): Shape =>
    polygons(
      faces.filter(({ lit }) => lit >= least && lit < most).map(({ ring }) => ring),
      { fill, fillOpacity: opacity * strength },
    );
  return [
    tone(0.55, 9, WHITE, 0.42),
    tone(0.05, 0.55, WHITE, 0.18),
    tone(-0.5, 0.05, BLACK, 0.16),
    tone(-9, -0.5, BLACK, 0.36),
  ];
}

/** The band between an outline and a smaller one, as a face for each edge. */
const slopes = (outer: Outline, inner: Outline): { ring: Point[]; lit: number }[] =>
  edgesOf(outer).map(([from, to], index) => ({
    ring: [from, to, inner[(index + 1) % inner.length]!, inner[index]!],
    lit: dot(inward(from, to), LIGHT),
  }));

/** An inset that gives way where the outline is too narrow for it. */
export function insetWithin(ring: Outline, depth: () => number): Point[] {
  return inset(ring, depth).map((at, index) => {
    const spots = [1, 0.6, 0.3].map((share) => lerp(ring[index]!, at, share));
    return spots.find((spot) => depthIn(ring, spot) > 0.55 * distance(ring[index]!, spot)) ?? ring[index]!;
  });
}

const spotsOn = (ring: Outline, spacing: number, margin: number, random: Random): Point[] =>
  scatter(boxOf(ring), spacingIn(boxOf(ring), spacing, 300), random).filter((at) => depthIn(ring, at) > margin);

/** Patches of moss, snow, sand or soot. */
function weathering(ring: Outline, spacing: number, random: Random, { ground, palette }: Look): Shape[] {
  if (!ground || ground === 'plain') return [];
  const { base, dark } = groundColours(ground);
  const patches = spotsOn(ring, spacing, 1.1, random)
    .filter(() => random() < 0.4)
    .flatMap((at) =>
      [0.65, 0.45, 0.3].map((size) =>
        blob(add(at, [between(random, -0.45, 0.45), between(random, -0.45, 0.45)]), size, 8, random, 0.35),
      ),
    );
  const fill = atDusk(ground === 'snow' || ground === 'sand' ? base : dark, palette, 0.7);
  return [polygons(patches, { fill, fillOpacity: ground === 'snow' ? 0.75 : 0.42 })];
}

function built(
  piece: SolidTerrain,
  rings: readonly Outline[],
  material: keyof typeof BONDS,
  ink: string,
  random: Random,
): Shape[] {
  const isWall = piece.kind === 'wall';
  const bond = { ...BONDS[material], across: material === 'wood' && (isWall || piece.kind === 'balcony') };
  const laid = rings.map((ring) => {
    const centre = material === 'stone' && !isWall && roundCentre(ring);
    return centre ? roundCourses(centre, depthIn(ring, centre), bond, random) : courses(ring, bond, random);
  });
  const whole = laid.flatMap((one) => one.whole);
  const some = (share: number): Point[][] => whole.filter(() => random() < share);
  const rivets =
    material === 'metal'
      ? whole.filter((plate) => halfBreadth(plate) > 0.6).flatMap((plate) => inset(plate, () => 0.42))
      : [];
  const bevels =
    isWall && rings.length > 1
      ? []
      : rings.flatMap((ring) =>
          slopes(
            ring,
            inset(ring, () => Math.min(0.4, halfBreadth(ring) * 0.25)),
          ),
        );
  return [
    polygons(some(0.25), { fill: WHITE, fillOpacity: 0.17 }),
    polygons(some(0.22), {
      fill: material === 'metal' ? '#8a4a22' : BLACK,
      fillOpacity: material === 'metal' ? 0.16 : 0.09,
    }),
    lines(
      laid.flatMap(({ joints }) => joints),
      { stroke: ink, width: 0.7, opacity: 0.45 },
    ),
    polygons(
      rivets.map((at) => blob(at, 0.13, 5, random, 0)),
      { fill: ink, fillOpacity: 0.6, minScale: 6 },
    ),
    ...shaded(bevels, 0.8),
  ];
}

function rock(outline: Outline, ink: string, random: Random, look: Look): Shape[] {
  const depth = Math.min(3.2, halfBreadth(outline) * 0.62);
  const outer = subdivided(outline, Math.max(2.6, depth * 1.3), 120);
  const inner = insetWithin(outer, () => depth * between(random, 0.55, 1.15));
  const facets = slopes(outer, inner).flatMap(({ ring: [a, b, c, d], lit }) =>
    (random() < 0.5
      ? [
          [a!, b!, c!],
          [a!, c!, d!],
        ]
      : [
          [a!, b!, d!],
          [b!, c!, d!],
        ]
    ).map((ring) => ({ ring, lit: lit + between(random, -0.4, 0.3) })),
  );
  const ridges = outer.flatMap((at, index) => (random() < 0.55 ? [[at, inner[index]!]] : []));
  const spots = spotsOn(inner, 2.6, 0.9, random);
  const cracks = spots.filter((_, index) => index % 2 === 0).map((at) => crack(at, random() * 360, 1.5, random));
  const chips = spots
    .filter((_, index) => index % 2)
    .map((at) => blob(at, between(random, 0.25, 0.8), 6, random, 0.45));
  return [
    ...shaded(facets, 1),
    polygons(chips, { fill: WHITE, fillOpacity: 0.14 }),
    ...weathering(outline, 3.2, random, look),
    lines([...ridges, ...cracks, [...inner, inner[0]!]], { stroke: ink, width: 0.7, opacity: 0.42 }),
  ];
}

/** A slope with hachures down it and a contour at its top, as a surveyor draws a hill. */
function earth(outline: Outline, ink: string, random: Random, look: Look): Shape[] {
  const depth = Math.min(1.7, halfBreadth(outline) * 0.4);
  const outer = spaced(outline, 0.7);
  const middle = boxCentre(boxOf(outline));
  const inner = insetWithin(outer, () => depth);
  const { light, dark } = groundColours(look.ground);
  const faces = slopes(outer, inner);
  const coat = (covers: (lit: number) => boolean, fill: string, fillOpacity: number): Shape =>
    polygons(
      faces.filter(({ lit }) => covers(lit)).map(({ ring }) => ring),
      { fill, fillOpacity },
    );
  const hachures = outer.map((at, index) => [inner[index]!, lerp(inner[index]!, at, index % 2 ? 0.45 : 0.85)]);
  const spots = spotsOn(inner, 3, 1.3, random).filter((at) => distance(at, middle) > 1.5);
  return [
    polygons([outer, inner.toReversed()], { fill: atDusk(dark, look.palette), fillOpacity: 0.3 }),
    // Each coat reaches less far round the slope than the last, so light turns to shade by degrees.
    ...[-0.9, -0.55, -0.15, 0.25].map((most) => coat((lit) => lit < most, mix(dark, BLACK, 0.6), 0.09)),
    ...[0.4, 0.8].map((least) => coat((lit) => lit > least, atDusk(light, look.palette), 0.25)),
    lines([...hachures, [...inner, inner[0]!]], { stroke: ink, width: 0.7, opacity: 0.4 }),
    ...groundMarks(spots, random, look),
  ];
}

/** A piece in its material: the flat colour, and the detail that shows from near. */
export function drawMaterial(
  piece: SolidTerrain,
  footprint: readonly Outline[],
  material: Material,
  look: Look,
): { rings: readonly Outline[]; body: Shape; detail: () => Shape[] } {
  const fill = colourOf(piece, look);
  const ink = mix(fill, BLACK, material === 'earth' ? 0.55 : 0.76);
  const isWall = piece.kind === 'wall';
  const rings = material === 'earth' && !isWall ? footprint.map((ring) => softened(softened(ring, 2), 1)) : footprint;
  const toothed = isWall && hasBattlements(piece);
  const hangs = piece.kind === 'balcony' || (!isWall && !!piece.bottom);
  const body = polygons(rings, {
    fill: toothed && piece.thickness < 3 ? mix(fill, BLACK, 0.25) : fill,
    stroke: ink,
    ...(isWall ? { width: 2, strokeUnder: true } : { width: material === 'earth' ? 0.9 : 1.2 }),
    ...(hangs && (piece.kind === 'balcony' ? { fillOpacity: 0.68 } : { fillOpacity: 0.85, dash: [5, 2] })),
  });
  const detail = (): Shape[] => {
    const random = randomFor(look.seed, piece.id);
    const solid = rings.filter((ring) => signedArea(ring) > 0.05);
    const texture =
      material === 'rock'
        ? solid.flatMap((ring) => rock(ring, ink, random, look))
        : material === 'earth'
          ? solid.flatMap((ring) => earth(ring, ink, random, look))
          : toothed && piece.thickness < 3
            ? []
            : [
                ...built(piece, solid, material, ink, random),
                ...(material === 'stone' ? solid.flatMap((ring) => weathering(ring, 4, random, look)) : []),
              ];
    const teeth = toothed ? [polygons(merlonsOf(piece), { fill: mix(fill, WHITE, 0.4), stroke: ink, width: 0.9 })] : [];
    return [...texture, ...teeth];
  };
  return { rings, body, detail };
}
