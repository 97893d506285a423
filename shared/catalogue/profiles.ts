import type { Point } from '../geometry/vector';
import { stockProfileText, stockWeaponText } from '../locale/library';
import type { Language } from '../locale/phrase';
import type { Part, Profile, Weapon } from '../scenario/types';
import { dragonFigure } from './dragonFigure';
import { pointsOf, rectangle, symmetric } from './outlines';

// Only the Dragon's height is known from its rules. Every other size and stat here is an estimate.

export type StockProfileId = keyof typeof stockProfileText;
type WeaponId = keyof typeof stockWeaponText;

const WEAPONS: Record<WeaponId, Omit<Weapon, 'id' | 'name'>> = {
  breath: { type: 'assault', range: 15, shots: 2, strength: 6, piercing: 1, damage: 1 },
  crossbow: { type: 'assault', range: 20, shots: 1, strength: 3, piercing: 0, damage: 1 },
  lance: { type: 'assault', range: 10, shots: 1, strength: 5, piercing: 0, damage: 1 },
  ball: { type: 'heavy', range: 45, shots: 1, strength: 7, piercing: 1, damage: 2 },
  stone: { type: 'heavy', range: 50, shots: 1, strength: 8, piercing: 0, damage: 2 },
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

const PROFILES: Record<StockProfileId, Omit<Profile, 'id' | 'weapons'> & { arms: WeaponId[] }> = {
  dragon: {
    kind: 'dragon',
    ...dragonFigure({ height: 7.5, footprint: 5, wingspan: 18, tailReach: 6, wingUnderside: 4 }),
    accuracy: 3,
    defence: 6,
    health: 5,
    points: 150,
    arms: ['breath'],
  },
  warrior: {
    kind: 'warrior',
    height: 5.4,
    baseRadius: 1.25,
    accuracy: 4,
    defence: 3,
    health: 1,
    points: 10,
    arms: ['crossbow'],
  },
  rider: {
    kind: 'warrior',
    height: 7,
    baseRadius: 1.75,
    parts: [hull(0, 4, 0, -3.5, 0.7, -3, 1.2, -1, 1.2, 2.2, 0, 3)],
    manoeuvre: 2,
    obstacle: true,
    accuracy: 3,
    defence: 4,
    health: 2,
    points: 40,
    arms: ['lance'],
  },
  cannon: {
    kind: 'gun',
    height: 4,
    baseRadius: 2,
    parts: [barrel(4, 2.5)],
    accuracy: 4,
    defence: 6,
    health: 2,
    points: 40,
    arms: ['ball'],
  },
  catapult: {
    kind: 'machine',
    height: 8,
    baseRadius: 2.5,
    parts: [hull(0, 3, 2.5, -4, 2.5, 4)],
    accuracy: 5,
    defence: 6,
    health: 3,
    points: 50,
    arms: ['stone'],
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
};

export const STOCK_PROFILE_IDS = Object.keys(PROFILES) as StockProfileId[];

export function stockProfile(id: StockProfileId, language: Language): Profile {
  const { arms, points, ...stats } = PROFILES[id];
  const weapons = arms.map((arm) => ({ id: arm, name: stockWeaponText[arm][language], ...WEAPONS[arm] }));
  return { id, name: stockProfileText[id][language], ...stats, weapons, points, estimate: true };
}

/** At least one profile of each of the nine kinds. */
export const stockProfiles = (language: Language): Profile[] =>
  STOCK_PROFILE_IDS.map((id) => stockProfile(id, language));
