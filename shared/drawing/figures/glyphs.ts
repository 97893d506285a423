import type { Profile, UnitKind } from '../../scenario/types';
import {
  box,
  detail,
  filled,
  mapSketch,
  oval,
  pair,
  path,
  rounded,
  span,
  strokes,
  symmetric,
  type SketchPart,
  type Tone,
} from './sketch';

/** How a weapon looks: the three stock types, `short` for a spear or a pistol, and what a warrior's card suggests. */
type Arm = 'rapid' | 'assault' | 'heavy' | 'short' | 'sword' | 'axe' | 'shield';

const SHORT_RANGE = 12;

/** What a profile is drawn with: its first two weapons, or what suits its card. */
export function armsOf({ kind, weapons = [], card, parts }: Profile): Arm[] {
  const own = weapons
    .slice(0, 2)
    .map(({ type, range }): Arm =>
      range <= SHORT_RANGE ? 'short' : type === 'heavy' || type === 'assault' ? type : 'rapid',
    );
  if (kind !== 'warrior') return own;
  if (!card) return own[0] && own[0] !== 'short' ? [own[0]] : [own[0] ?? 'sword', 'shield'];
  const { melee = 0, shooting = 0, armour = 0 } = card;
  if (shooting && shooting >= melee) return ['assault'];
  const weapon = melee <= 2 || parts?.length ? 'short' : melee === 3 ? 'sword' : 'axe';
  return armour >= 2 ? [weapon, 'shield'] : [weapon];
}

const shifted = (parts: SketchPart[], dx: number, dy: number): SketchPart[] =>
  mapSketch(parts, ([x, y]) => [x + dx, y + dy]);
const treads = [-0.56, -0.34, -0.11, 0.11, 0.34, 0.56].flatMap((y) => pair(path(0.42, y, 0.68, y)));
const wheels = (...rows: number[]): SketchPart =>
  filled('iron', ...rows.flatMap((y) => pair(rounded(box(0.42, y - 0.19, 0.7, y + 0.19), 0.2))));

/** A vehicle's weapon, from its breech at the origin to a muzzle `length` ahead. */
function mounted(arm: Arm | undefined, length: number): SketchPart[] {
  if (arm === 'heavy')
    return [filled('iron', box(-0.06, -length, 0.06, 0)), filled('iron', box(-0.1, -length, 0.1, 0.13 - length))];
  if (arm === 'rapid')
    return [filled('steel', ...pair(box(0.025, -0.78 * length, 0.085, 0))), filled('iron', box(-0.12, -0.25, 0.12, 0))];
  if (arm === 'short')
    return [
      filled('steel', ...pair(path(0.02, -0.3, 0.17, -0.42, 0.05, -0.75, 0.08, -0.45))),
      filled('iron', box(-0.09, -0.36, 0.09, 0)),
    ];
  const tips = [-0.1, 0, 0.1].map((x) => path(x - 0.05, -0.5, x, -0.66, x + 0.05, -0.5));
  return arm ? [filled('steel', ...tips), filled('iron', box(-0.16, -0.52, 0.16, 0))] : [];
}

const SWORD = [
  ...span(0.5, 0.54, detail('steel', path(0.42, 0.1, 0.42, -0.72, 0.5, -0.9, 0.58, -0.72, 0.58, 0.1))),
  ...span(0.49, 0.55, detail('iron', box(0.3, -0.2, 0.7, -0.1))),
];
const SHIELD = span(
  0.3,
  0.68,
  filled('light', path(-0.86, -0.08, -0.76, -0.42, -0.5, -0.68, -0.12, -0.76, -0.12, -0.54, -0.66, 0.02)),
);
const BOW = symmetric(path(0.02, -0.92, 0.42, -0.82, 0.74, -0.52, 0.38, -0.68, 0.02, -0.74));

const AXE = span(
  0.56,
  0.6,
  filled('wood', box(0.46, -0.9, 0.6, 0.2)),
  filled('steel', path(0.53, -0.82, 0.9, -1.02, 1, -0.7, 0.9, -0.38, 0.53, -0.58)),
);
const SPEAR = span(
  0.55,
  0.58,
  filled('wood', box(0.46, -0.85, 0.6, 0.85)),
  filled('steel', path(0.38, -0.75, 0.53, -1.25, 0.68, -0.75)),
);
const CROSSBOW = [
  strokes('iron', path(-0.72, -0.52, 0, -0.3, 0.72, -0.52)),
  ...span(0.6, 0.65, filled('wood', box(-0.08, -1, 0.08, 0), BOW)),
];
const IN_HAND: Partial<Record<Arm, SketchPart[]>> = {
  sword: SWORD,
  axe: AXE,
  short: SPEAR,
  heavy: span(0.6, 0.67, filled('iron', box(0.14, -1.1, 0.46, 0.4))),
};

const warrior = ([weapon, shield]: Arm[] = ['sword', 'shield']): SketchPart[] => [
  ...(IN_HAND[weapon!] ?? CROSSBOW),
  ...span(0.42, 0.76, detail('main', oval(0, 0.16, 0.7, 0.38))),
  ...(shield ? SHIELD : []),
  ...span(0.76, 1, { ...filled('steel', oval(0, 0.1, 0.31)), solid: 'ball' }),
];

// prettier-ignore
const SMALL_ARMS: Partial<Record<Arm, SketchPart[]>> = {
  rapid: span(0.58, 0.65, filled('iron', path(0.22, 0, 0.22, -0.62, 0.27, -0.62, 0.27, -1.1, 0.39, -1.1, 0.39, -0.62, 0.44, -0.62, 0.44, 0))),
  assault: span(0.56, 0.63, filled('iron', box(0.2, -0.85, 0.5, -0.05)), filled('steel', path(-0.66, -0.1, -0.62, -0.7, -0.4, -0.98, -0.44, -0.1))),
  heavy: span(0.74, 0.86, filled('iron', box(0.3, -0.85, 0.68, 0.85)), filled('steel', path(0.22, -0.75, 0.49, -1.2, 0.76, -0.75))),
  short: span(0.58, 0.64, filled('iron', box(0.24, -0.78, 0.42, -0.3))),
};

const infantry = (arm: Arm | undefined, coat: Tone): SketchPart[] => [
  ...span(0.45, 0.74, detail('dark', rounded(box(-0.36, 0.3, 0.36, 0.76), 0.2))),
  ...span(0.56, 0.74, detail(coat, rounded(path(-0.7, 0.42, -0.66, -0.14, 0.16, -0.6, 0.68, -0.14, 0.7, 0.42)))),
  ...((arm && SMALL_ARMS[arm]) ?? []),
  ...span(0.74, 1, { ...filled('light', oval(-0.04, 0.1, 0.33)), solid: 'ball' }),
];

/** A horse's saddle, mane and ears, for a warrior whose profile has parts. Its body is those parts. */
export const MOUNT = [
  ...span(0.3, 0.58, filled('main', rounded(box(-0.66, -0.45, 0.66, 0.75), 0.2))),
  ...span(0.5, 0.74, filled('wood', rounded(symmetric(path(0.14, -2, 0.24, -1.5, 0.3, -0.5))))),
  ...span(0.5, 0.78, detail('iron', box(-0.06, -1.5, 0.06, -0.55), ...pair(path(0.08, -1.55, 0.28, -1.6, 0.24, -1.3)))),
  ...span(0.25, 0.52, detail('iron', path(0, 1.1, 0.16, 1.5, 0, 1.95, -0.16, 1.5))),
];

const GUN = [
  ...span(0.12, 0.45, filled('main', symmetric(path(0.36, -0.4, 0.36, 0.3, 0.16, 0.96)))),
  ...span(0.3, 0.4, detail('iron', box(-0.66, -0.08, 0.66, 0.06))),
  ...span(0, 0.72, { ...filled('wood', ...pair(rounded(box(0.52, -0.54, 0.76, 0.52), 0.15))), solid: 'wheel' }),
  ...span(0.5, 0.85, {
    ...filled('iron', symmetric(path(0.18, -0.97, 0.18, -0.84, 0.13, -0.8, 0.22, 0.28, 0.12, 0.42, 0.05, 0.54))),
    solid: 'barrel',
  }),
  strokes('steel', path(-0.16, -0.35, 0.16, -0.35), path(-0.2, 0.1, 0.2, 0.1)),
];

const machine = (arms?: Arm[]): SketchPart[] => [
  ...span(0, 0.26, { ...wheels(-0.45, 0.45), solid: 'wheel' }),
  ...span(0.1, 0.26, filled('main', box(-0.46, -0.74, 0.46, 0.74))),
  ...span(0.26, 0.28, detail('dark', box(-0.28, -0.56, 0.28, 0.56))),
  ...(arms ? span(0.26, 0.6, filled('wood', ...pair(box(0.44, -0.34, 0.62, -0.16)))) : []),
  ...span(0.6, 0.68, filled('wood', box(-0.62, -0.34, 0.62, -0.16), box(-0.08, -0.6, 0.08, 0.5), oval(0, 0.62, 0.26))),
  ...span(0.68, 0.82, { ...detail('steel', oval(0, 0.62, 0.14)), solid: 'ball' }),
];

const tracked = (arms?: Arm[]): SketchPart[] => [
  ...span(0, 0.42, filled('iron', ...pair(rounded(box(0.4, -0.74, 0.7, 0.74), 0.08)))),
  strokes('steel', ...treads),
  ...span(0.15, 0.6, filled('main', symmetric(path(0.32, -0.74, 0.46, -0.56, 0.46, 0.7)))),
  strokes('dark', path(-0.3, 0.5, 0.3, 0.5), path(-0.3, 0.59, 0.3, 0.59)),
  ...span(
    0.7,
    0.82,
    ...(arms ? shifted(mounted(arms[0], 0.9), 0, -0.1) : [filled('iron', box(-0.055, -1, 0.055, -0.1))]),
  ),
  ...span(0.6, 0.92, filled('light', symmetric(path(0.17, -0.32, 0.33, -0.1, 0.33, 0.24, 0.2, 0.38)))),
  ...span(0.92, 1, detail('dark', oval(0.1, 0.12, 0.1))),
];

const wheeled = (arms?: Arm[]): SketchPart[] => [
  ...span(0, 0.5, { ...wheels(-0.48, 0.1, 0.52), solid: 'wheel' }),
  ...span(0.2, 0.65, filled('main', symmetric(path(0.26, -0.92, 0.46, -0.6, 0.48, 0.66, 0.36, 0.84)))),
  ...span(0.65, 0.74, detail('steel', symmetric(path(0.26, -0.5, 0.34, -0.3)))),
  ...span(0.65, 0.88, filled('light', oval(0, 0.28, 0.27))),
  ...span(
    0.88,
    1,
    ...(arms ? shifted(mounted(arms[0], 0.8), 0, 0.3) : [filled('iron', box(-0.045, -0.24, 0.045, 0.22))]),
  ),
];

// prettier-ignore
const FOOT = path(0.42, 0.56, 0.4, -0.2, 0.36, -0.56, 0.52, -0.4, 0.6, -0.68, 0.68, -0.4, 0.84, -0.52, 0.78, -0.2, 0.74, 0.56);

const walker = (arms?: Arm[]): SketchPart[] => [
  ...span(0, 0.07, filled(arms ? 'dark' : 'iron', ...pair(FOOT))),
  ...span(0.58, 0.72, filled(arms ? 'main' : 'dark', box(-0.72, 0, 0.72, 0.3))),
  ...span(
    0.72,
    0.8,
    ...(arms
      ? [0.6, -0.6].flatMap((x, side) => shifted(mounted(arms[side], 1.06), x, 0.12))
      : [detail('steel', ...pair(box(0.2, -0.94, 0.3, -0.3)))]),
  ),
  ...span(0.6, 0.9, filled('main', symmetric(path(0.2, -0.62, 0.46, -0.26, 0.46, 0.42, 0.28, 0.68)))),
  ...span(0.9, 1, filled('light', symmetric(path(0.12, -0.48, 0.25, -0.22, 0.18, 0.04)))),
  strokes('dark', path(-0.24, 0.34, 0.24, 0.34), path(-0.2, 0.48, 0.2, 0.48)),
];

const aircraft = (arms: Arm[] = []): SketchPart[] => [
  ...span(
    0.3,
    0.48,
    ...[0.42, -0.42].flatMap((x) =>
      shifted(
        mapSketch(mounted(arms[0], 0.9), ([u, v]) => [u * 0.6, v * 0.7]),
        x,
        0,
      ),
    ),
  ),
  ...span(
    0.48,
    0.58,
    filled(
      'main',
      symmetric(path(0.12, -0.42, 0.94, 0.2, 0.92, 0.38, 0.14, 0.3, 0.12, 0.6, 0.42, 0.82, 0.38, 0.92, 0.05, 0.86)),
    ),
  ),
  strokes('light', ...pair(path(0.6, -0.02, 0.6, 0.32))),
  ...span(0.3, 0.82, filled('light', symmetric(path(0.01, -1, 0.11, -0.74, 0.17, -0.3, 0.15, 0.4, 0.07, 0.92)))),
  ...span(0.82, 1, filled('iron', oval(0, -0.45, 0.075, 0.2))),
];

type Glyph = (arms?: Arm[]) => SketchPart[];

const GLYPHS: Partial<Record<UnitKind, Glyph>> = {
  warrior,
  infantry: (arms) => (arms ? infantry(arms[0], 'main') : infantry('rapid', 'dark')),
  gun: () => GUN,
  machine,
  tracked,
  wheeled,
  walker,
  aircraft,
};

/** A disc with a pointer for its facing. */
const plain: Glyph = () => [
  ...span(0, 0.9, filled('main', oval(0, 0, 1))),
  ...span(0.9, 1, filled('light', path(0, -0.85, 0.4, 0.2, -0.4, 0.2))),
];

/** A kind from above, within about a circle of radius 1. With no `arms` given, it has its kind's usual ones. */
export const glyphOf = (kind: UnitKind): Glyph => GLYPHS[kind] ?? plain;
