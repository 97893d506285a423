import type { UnitKind } from '../../scenario/types';
import { INK } from '../page/ink';
import { element } from '../../drawing/markup';
import type { Size } from '../page/paper';

/** A figure as it is seen across the table, standing on y = `height`. Paths are SVG path data. */
interface Silhouette extends Size {
  /** Filled shapes. */
  masses: string;
  /** Thick lines by their widths: limbs, barrels and poles. */
  limbs: Record<number, string>;
  /** Thin lines over the rest. */
  details: string;
}

const ring = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
const rings = (xs: number[], y: number, r: number): string => xs.map((x) => ring(x, y, r)).join('');
const spokes = (x: number, y: number, r: number): string =>
  `${ring(x, y, r)}M${x - r} ${y}h${2 * r}M${x} ${y - r}v${2 * r}M${x - r * 0.7} ${y - r * 0.7}l${r * 1.4} ${r * 1.4}m0 ${-r * 1.4}l${-r * 1.4} ${r * 1.4}`;

/** A kind with no picture of its own is drawn as a warrior. */
const SILHOUETTES: Partial<Record<UnitKind, Silhouette>> & { warrior: Silhouette } = {
  warrior: {
    width: 56,
    height: 100,
    masses:
      'M21 22Q21 12 28 6Q35 12 35 22L33 29H23ZM16 32L28 28L40 32L37 54L41 69H15L19 54ZM33 39H54V54Q54 66 43.5 72Q33 66 33 54ZM3 12L6 1L9 12L6 17Z',
    limbs: { 7.5: 'M22 68L20 82L19 95H15M34 68L36 82L37 95H41', 6: 'M18 35L13 48L7 46', 1.6: 'M6 15V98' },
    details: 'M23 19H33M28 19V27M19 54H33M33 39H54V54Q54 66 43.5 72Q33 66 33 54ZM43.5 39V72M33 51H54',
  },
  infantry: {
    width: 60,
    height: 100,
    masses: 'M21 12Q21 1 30 1Q39 1 39 12L37 21H23ZM10 31Q10 21 22 22H38Q50 21 50 31L42 35L39 58H21L18 35Z',
    limbs: {
      10.5: 'M24 58L20 76L18 94H14M36 58L40 76L42 94H46',
      7.5: 'M13 33L11 47L22 50M47 33L49 45L42 42',
      5: 'M14 53L45 39',
      2.2: 'M45 39L58 33',
    },
    details: 'M24 10H36V15H24ZM20 24L18 35M40 24L42 35M21 58H39M13 50L44 36L46 42L16 56ZM16 75L24 77M44 75L36 77',
  },
  dragon: {
    width: 80,
    height: 100,
    masses:
      'M36 56L24 16L3 3Q9 18 1 36Q12 35 12 52Q21 48 25 65ZM40 52L38 20L24 2L50 18L48 56ZM26 74Q26 52 46 50L58 54Q60 80 38 84ZM57 15L51 5L63 11L69 11L79 19L78 22L69 21L76 27L66 27L57 24Z',
    limbs: {
      10: 'M51 56Q62 44 58 34Q56 26 61 20',
      8: 'M36 76L45 84L38 95H46',
      5: 'M54 62L63 68L68 64M32 78Q18 92 9 84',
      2.6: 'M9 84Q3 78 8 70',
    },
    details: 'M24 16L1 36M24 16L12 52M24 16L25 65M65 16h2M48 70Q40 64 34 72',
  },
  gun: {
    width: 100,
    height: 66,
    masses: `M22 26Q16 17 26 14L92 1L96 15L30 35Z${ring(52, 44, 21)}`,
    limbs: { 8: 'M48 34L24 44L6 60' },
    details: `${spokes(52, 44, 17)}M84 3L88 17M34 13L39 31`,
  },
  machine: {
    width: 80,
    height: 100,
    masses: `M3 74H77V84H3Z${rings([18, 62], 87, 12)}M2 10L20 3Q23 16 14 18Q5 20 2 10Z`,
    limbs: { 5: 'M14 16L44 76M56 74V36M56 40L74 74M56 40L30 74' },
    details: spokes(18, 87, 9) + spokes(62, 87, 9),
  },
  tracked: {
    width: 100,
    height: 62,
    masses:
      'M24 24L29 9H38V4H48V9H58L66 24ZM4 36L10 24H80L95 38ZM13 38H86a11.5 11.5 0 0 1 0 23H13a11.5 11.5 0 0 1 0-23Z',
    limbs: { 4: 'M60 16H96' },
    details: `${rings([14, 32, 50, 68, 85], 49.5, 7)}M24 24H66M8 38H92`,
  },
  wheeled: {
    width: 100,
    height: 66,
    masses: `M32 18L35 6H53L57 18ZM2 48L8 18H64L76 30L97 35V50Z${rings([24, 76], 51, 14)}`,
    limbs: { 3: 'M54 11H80' },
    details: `${rings([24, 76], 51, 14)}${rings([24, 76], 51, 5)}M48 23H62L69 31H48ZM32 18H57`,
  },
  walker: {
    width: 70,
    height: 100,
    masses:
      'M17 12L25 3H45L53 12V34L43 46H27L17 34ZM1 10H15V32H1ZM55 10H69V32H55ZM2 99L8 90H22L26 99ZM44 99L48 90H62L68 99Z',
    limbs: { 9: 'M29 46L13 65L16 90M41 46L57 65L54 90', 5: 'M10 21H60' },
    details: `M26 13H44L41 25H29ZM28 35H42${rings([8, 62], 16, 2.5)}${rings([8, 62], 26, 2.5)}${rings([13, 57], 65, 2.5)}`,
  },
  aircraft: {
    width: 100,
    height: 48,
    masses: 'M2 2H12L26 19H54Q62 9 74 16L99 28L78 34H8L10 22ZM40 30H64L42 46H28Z',
    limbs: { 2.5: 'M74 34V45M44 40H62' },
    details: 'M54 19L72 22L78 18M40 29H64M10 22H26',
  },
};

const OUTLINE_MM = 0.3;

/** A kind's silhouette in a shade, as large as fits in `room`, standing on the middle of its lower edge. */
export function silhouette(kind: UnitKind, room: Size, shade: string, detailInk: string): string {
  const { width, height, masses, limbs, details } = SILHOUETTES[kind] ?? SILHOUETTES.warrior;
  const scale = Math.min(room.width / width, room.height / height);
  const rim = (2 * OUTLINE_MM) / scale;
  // Drawn twice, the first time wider and in black, the shapes and the limbs share one outline.
  const coat = (colour: string, wider: number): string =>
    Object.entries(limbs)
      .map(([thickness, d]) =>
        element('path', { d, fill: 'none', stroke: colour, 'stroke-width': Number(thickness) + wider }),
      )
      .join('') +
    masses
      .split(/(?=M)/)
      .map((d) => element('path', { d, fill: colour, stroke: colour, 'stroke-width': wider }))
      .join('');
  const lines = element('path', { d: details, fill: 'none', stroke: detailInk, 'stroke-width': rim / 2.5 });
  const transform = `translate(${(room.width - width * scale) / 2} ${room.height - height * scale}) scale(${scale})`;
  return element(
    'g',
    { transform, 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
    coat(INK.black, rim) + coat(shade, 0) + lines,
  );
}
