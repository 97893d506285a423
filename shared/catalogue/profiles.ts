import type { Point } from '../geometry/vector';
import { stockProfileText, stockWeaponText } from '../locale/library';
import type { Language } from '../locale/phrase';
import type { Card } from '../scenario/cardNotation';
import type { Part, Profile, Weapon } from '../scenario/types';
import { dragonFigure } from './dragonFigure';
import { pointsOf, rectangle, symmetric } from './outlines';

// Only the Dragon's height is known from its rules. Every other size and stat here is an estimate.

export type StockProfileId = keyof typeof stockProfileText;
type WeaponId = keyof typeof stockWeaponText;

const WEAPONS: Record<WeaponId, Omit<Weapon, 'id' | 'name'>> = {
  rifle: { type: 'rapid', range: 40, shots: 2, strength: 3, piercing: 0, damage: 1 },
  carbine: { type: 'assault', range: 20, shots: 2, strength: 3, piercing: 0, damage: 1 },
  launcher: { type: 'heavy', range: 50, shots: 1, strength: 7, piercing: 1, damage: 2 },
  cannon: { type: 'heavy', range: 60, shots: 1, strength: 8, piercing: 1, damage: 3 },
  machinegun: { type: 'rapid', range: 35, shots: 3, strength: 4, piercing: 0, damage: 1 },
  autocannon: { type: 'heavy', range: 45, shots: 2, strength: 6, piercing: 1, damage: 1 },
  rockets: { type: 'assault', range: 30, shots: 2, strength: 7, piercing: 1, damage: 2 },
};

const part = (name: string, outline: Point[], bottom: number, top: number): Part => ({ name, outline, bottom, top });
const hull = (bottom: number, top: number, ...half: number[]): Part =>
  part('hull', symmetric(pointsOf(...half)), bottom, top);
const barrel = (reach: number, bottom: number): Part =>
  part('barrel', rectangle(-0.4, -reach, 0.4, 0), bottom, bottom + 1);
const armour = (front: number, side: number, rear: number): Profile['defence'] => ({ front, side, rear });

const MAN = {
  kind: 'infantry',
  height: 4,
  baseRadius: 1,
  combat: 3,
  accuracy: 4,
  attacks: 1,
  strength: 3,
  defence: 3,
  health: 1,
} as const;

type Stock = Omit<Profile, 'id' | 'weapons'> & { arms?: WeaponId[] };

const warrior = (points: number, manoeuvre: number, card: Card): Stock => ({
  ...{ kind: 'warrior', height: 5.4, baseRadius: 1.25, health: 1, points, card },
  ...(manoeuvre !== 0 && { manoeuvre }),
});

const PROFILES: Record<StockProfileId, Stock> = {
  dragon: {
    kind: 'dragon',
    ...dragonFigure({ height: 7.5, footprint: 5, wingspan: 18, tailReach: 6, wingUnderside: 4 }),
    card: { melee: 6, armour: 2, fire: true, roar: true },
    health: 2,
    points: 200,
  },
  warrior: warrior(32, 0, { melee: 1, shooting: 1, armour: 1 }),
  champion: { ...warrior(75, 1, { melee: 5, armour: 3 }), health: 2 },
  rider: {
    ...warrior(90, 2, { melee: 5, shooting: 1, armour: 2 }),
    height: 7,
    baseRadius: 1.75,
    parts: [hull(0, 4, 0, -3.5, 0.7, -3, 1.2, -1, 1.2, 2.2, 0, 3)],
    obstacle: true,
    health: 2,
  },
  cannon: {
    kind: 'gun',
    height: 4,
    baseRadius: 2,
    parts: [barrel(4, 2.5)],
    card: { gun: { range: 45, toHit: 4, crew: 1 } },
    health: 2,
    points: 60,
  },
  catapult: {
    kind: 'machine',
    height: 8,
    baseRadius: 2.5,
    parts: [hull(0, 3, 2.5, -4, 2.5, 4)],
    card: { gun: { range: 70, toHit: 4, crew: 2 } },
    health: 3,
    points: 99,
  },
  trooper: { ...MAN, move: 12, points: 10, arms: ['rifle'] },
  raider: { ...MAN, move: 14, combat: 4, attacks: 2, points: 15, arms: ['carbine'] },
  gunner: { ...MAN, move: 10, points: 25, arms: ['launcher'] },
  tank: {
    kind: 'tracked',
    height: 5,
    baseRadius: 3,
    parts: [hull(0, 3, 2.4, -5, 3, -4, 3, 4.5), barrel(7, 3.5)],
    move: 18,
    gearHeight: 2,
    accuracy: 4,
    defence: armour(9, 7, 5),
    health: 6,
    points: 120,
    arms: ['cannon', 'machinegun'],
  },
  buggy: {
    kind: 'wheeled',
    height: 4,
    baseRadius: 2.5,
    parts: [hull(0, 3, 1.5, -4.2, 2.5, -2.5, 2.5, 3.2, 1.8, 3.8)],
    move: 28,
    gearHeight: 2.4,
    accuracy: 4,
    defence: armour(6, 5, 4),
    health: 3,
    points: 55,
    arms: ['machinegun'],
  },
  walker: {
    kind: 'walker',
    height: 10,
    baseRadius: 3,
    parts: [hull(6, 9, 1.2, -3.4, 2, -1.4, 3, -1.4, 3, -4.5, 4, -4.5, 4, 1.5, 1.8, 2.8)],
    move: 16,
    gearHeight: 6,
    accuracy: 4,
    defence: armour(8, 7, 5),
    health: 5,
    points: 100,
    arms: ['autocannon', 'machinegun'],
  },
  aircraft: {
    kind: 'aircraft',
    height: 3.5,
    baseRadius: 3,
    parts: [
      part(
        'wings',
        symmetric(
          pointsOf(0, -6.5, 1.2, -4, 1.4, -1.5, 6.5, 1, 6.5, 2.4, 1.2, 2, 0.8, 4.2, 2.6, 5.4, 2.6, 6.2, 0, 5.6),
        ),
        1.5,
        3,
      ),
    ],
    move: 36,
    accuracy: 4,
    defence: armour(6, 5, 4),
    health: 3,
    points: 110,
    arms: ['rockets', 'machinegun'],
  },
  'wolf-chief': warrior(42, 1, { melee: 4, armour: 1 }),
  'wolf-axeman': warrior(37, 1, { melee: 3, armour: 1 }),
  'wolf-spearman': warrior(35, 1, { melee: 2, armour: 1 }),
  'wolf-slinger': warrior(35, 1, { melee: 1, shooting: 2 }),
  'wolf-scout': warrior(36, 2, { melee: 2, shooting: 1 }),
  'boar-chief': warrior(43, 0, { melee: 4, armour: 3 }),
  'boar-hammerer': warrior(40, 0, { melee: 4, armour: 2 }),
  'boar-shieldman': warrior(38, 0, { melee: 2, armour: 3 }),
  'boar-berserk': warrior(39, 1, { melee: 4 }),
  'boar-thrower': warrior(38, 0, { melee: 2, shooting: 1, armour: 2 }),
  'watch-sergeant': warrior(39, 0, { melee: 3, shooting: 1, armour: 2 }),
  'watch-archer': warrior(34, 0, { melee: 1, shooting: 2 }),
  'watch-crossbowman': warrior(37, 0, { melee: 1, shooting: 2, armour: 1 }),
  'watch-pikeman': warrior(33, 0, { melee: 2, armour: 1 }),
  'watch-lookout': warrior(32, 1, { melee: 1, shooting: 1 }),
  'guard-captain': warrior(43, 0, { melee: 4, armour: 3 }),
  'guard-swordsman': warrior(40, 0, { melee: 3, armour: 3 }),
  'guard-halberdier': warrior(40, 0, { melee: 4, armour: 2 }),
  'guard-bannerman': warrior(38, 1, { melee: 2, armour: 2 }),
  'guard-marksman': warrior(39, 0, { melee: 1, shooting: 2, armour: 2 }),
};

export const STOCK_PROFILE_IDS = Object.keys(PROFILES) as StockProfileId[];

export function stockProfile(id: StockProfileId, language: Language): Profile {
  const { arms, points, ...stats } = PROFILES[id];
  const weapons = arms?.map((arm) => ({ id: arm, name: stockWeaponText[arm][language], ...WEAPONS[arm] }));
  return { id, name: stockProfileText[id][language], ...stats, ...(weapons && { weapons }), points, estimate: true };
}

/** At least one profile of each of the nine kinds. */
export const stockProfiles = (language: Language): Profile[] =>
  STOCK_PROFILE_IDS.map((id) => stockProfile(id, language));
