import { growBox, type Box } from '../geometry/box';
import { add, clamp, heading, scale, type Point } from '../geometry/vector';
import type { Ground, Scenario } from '../scenario/types';
import { ORDER, withDetail, type Batch, type Look } from './look';
import { mix, atDusk } from './palette';
import {
  between,
  blob,
  crack,
  noiseFrom,
  randomFor,
  ripple,
  scatter,
  spacingIn,
  tuft,
  type Noise,
  type Random,
} from './patterns/scatter';
import { lines, polygons, reaching, type Shape } from './shapes';

interface GroundColours {
  base: string;
  light: string;
  dark: string;
  /** Bare patches, river banks and roads. */
  soil: string;
  /** Flowers, pebbles or embers. */
  speck: string;
}

const GROUNDS: Record<Ground, GroundColours> = {
  grass: { base: '#a9bb76', light: '#d3d88f', dark: '#6f9455', soil: '#cdb888', speck: '#fbf6d8' },
  sand: { base: '#e2c993', light: '#f6e7bd', dark: '#c39c62', soil: '#c9a875', speck: '#a88a62' },
  snow: { base: '#e9eff4', light: '#ffffff', dark: '#b3c6dc', soil: '#c3c2c0', speck: '#8f99a6' },
  ash: { base: '#aaa49c', light: '#cdc7bb', dark: '#756f6e', soil: '#c0b29c', speck: '#d9772f' },
  plain: { base: '#ece2c8', light: '#f7f1de', dark: '#dccca6', soil: '#d6c197', speck: '#c8b78f' },
};

/** A ground's colours by daylight. */
export const groundColours = (ground: Ground = 'plain'): GroundColours => GROUNDS[ground];

/** A look as it is on one table, whose ground decides the colours. */
export function lookOn({ ground, seed }: Scenario['table'], look: Look): Look {
  const { palette } = look;
  if (!ground || palette.paper) return { ...look, ground, seed };
  const table = atDusk(GROUNDS[ground].base, palette);
  const grid = mix(table, palette.ink, 0.6);
  return { ...look, ground, seed, palette: { ...palette, table, grid, shadowOpacity: palette.shadowOpacity + 0.1 } };
}

/** The ground is drawn in blocks, so that a tile of the screen meets only a few of its marks. */
const BLOCK_CM = 30;
const MOST_BLOCKS = 80;
const PATCH_CORNERS = Array.from({ length: 26 }, (_, corner) => heading((corner * 360) / 26));

/** Soft patches of lighter and darker ground, where the noise is high and where it is low. */
function patches(block: Box, noise: Noise, random: Random, onTable: (at: Point) => Point, look: Look): Shape[] {
  const size = Math.max(block.maxX - block.minX, block.maxY - block.minY);
  const { light, dark } = groundColours(look.ground);
  const patch = (at: Point, radius: number): Point[] =>
    PATCH_CORNERS.map((way) => {
      const rim = add(at, scale(way, radius));
      const reach = 1 + 0.3 * noise(rim, radius * 1.7) + 0.1 * noise(rim, radius * 0.5);
      return onTable(add(at, scale(way, radius * reach)));
    });
  return [3, 6].flatMap((across) => {
    const spots = scatter(block, size / across, random).map((at) => ({
      at,
      tone: noise(at, size * 1.3) + between(random, -0.3, 0.3),
    }));
    return [light, dark].map((colour, index) =>
      polygons(
        spots
          .filter(({ tone }) => tone * (index ? -1 : 1) > across * 0.055)
          .map(({ at }) => patch(at, (size / across) * between(random, 0.45, 0.85))),
        { fill: atDusk(colour, look.palette), fillOpacity: index ? 0.13 : 0.17 },
      ),
    );
  });
}

/** What grows or lies on a ground: tufts, ripples, drifts or cracks, and specks. */
export function groundMarks(spots: readonly Point[], random: Random, { ground, palette }: Look): Shape[] {
  if (ground === 'plain' || !ground) return [];
  const { light, dark, speck } = GROUNDS[ground];
  const mark = {
    grass: (at: Point) => tuft(at, between(random, 0.45, 0.8), random),
    sand: (at: Point) => ripple(at, between(random, 62, 78), between(random, 1.4, 2.8)),
    snow: (at: Point) => ripple(at, between(random, 95, 110), between(random, 1.2, 2.8)),
    ash: (at: Point) => crack(at, random() * 360, between(random, 0.8, 1.5), random),
  }[ground];
  const share = (remainders: number[]): Point[] => spots.filter((_, index) => remainders.includes(index % 7));
  const specks = share([6]).flatMap((at) =>
    [0, 1].map(() => blob(add(at, scale(heading(random() * 360), 0.45)), between(random, 0.08, 0.17), 5, random)),
  );
  return [
    lines(share([0, 1, 3, 5]).map(mark), {
      stroke: atDusk(mix(dark, '#000000', 0.12), palette),
      width: 0.8,
      opacity: ground === 'grass' ? 0.6 : 0.42,
    }),
    lines(share([2, 4]).map(mark), { stroke: atDusk(light, palette), width: 0.9, opacity: 0.8 }),
    polygons(specks, { fill: atDusk(speck, palette), fillOpacity: 0.8 }),
  ];
}

/** The pattern of the ground, over the table's flat colour. */
export function groundBatches({ width, depth }: Scenario['table'], look: Look): Batch[] {
  const side = spacingIn({ minX: 0, minY: 0, maxX: width, maxY: depth }, BLOCK_CM, MOST_BLOCKS);
  const [columns, rows] = [Math.ceil(width / side), Math.ceil(depth / side)];
  const noise = noiseFrom(randomFor(look.seed));
  const onTable = (at: Point): Point => [clamp(at[0], 0, width), clamp(at[1], 0, depth)];
  const isInside = ([x, y]: Point): boolean => Math.min(x, y, width - x, depth - y) > 1.5;
  return Array.from({ length: columns * rows }, (_, index) => {
    const [minX, minY] = [((index % columns) * width) / columns, (Math.floor(index / columns) * depth) / rows];
    const block = { minX, minY, maxX: minX + width / columns, maxY: minY + depth / rows };
    const random = randomFor(look.seed, index);
    const marks = (): Shape[] => {
      const spots = scatter(block, spacingIn(block, 2.3, 400), random);
      return groundMarks(
        spots.filter((at) => isInside(at) && noise(at, 11) < between(random, -0.9, 0.5)),
        random,
        look,
      );
    };
    return [
      { order: ORDER.table + 1, shapes: patches(block, noise, random, onTable, look) },
      withDetail({ order: ORDER.table + 2, shapes: [reaching(growBox(block, 2))] }, marks),
    ];
  }).flat();
}
