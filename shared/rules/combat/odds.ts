import { DIE_FACES } from '../move/steps';

/** The chance that one die shows `needed` or more; `null` is a number that no roll reaches. */
export function chanceOf(needed: number | null): number {
  return needed === null ? 0 : Math.min(DIE_FACES, Math.max(0, DIE_FACES + 1 - needed)) / DIE_FACES;
}

/** What one shot or blow asks of the dice. */
export interface Attack {
  toHit: number;
  /** A miss is rolled once more. */
  reroll: boolean;
  /** The wound table's number, before piercing; `null` for a dash. */
  toPenetrate: number | null;
  piercing: number;
  /** What each penetration takes from the target. */
  damage: number;
}

/** The least face of the penetration die that gets through; `null` if none does. */
export function faceToPenetrate({ toPenetrate, piercing }: Attack): number | null {
  if (toPenetrate === null || toPenetrate - piercing > DIE_FACES) return null;
  return Math.max(1, toPenetrate - piercing);
}

export function hitChance({ toHit, reroll }: Attack): number {
  const once = chanceOf(toHit);
  return reroll ? once + (1 - once) * once : once;
}

/** The chance that one shot or blow hits and penetrates. */
export const attackChance = (attack: Attack): number => hitChance(attack) * chanceOf(faceToPenetrate(attack));

export interface Volley {
  /** Every amount of damage that can come about, least first. It is not capped at the target's health. */
  outcomes: { damage: number; chance: number }[];
  /** The chance that the target is destroyed. */
  kill: number;
  meanDamage: number;
}

/** The exact odds of `count` like attacks on one target that has `health` left. */
export function volley(attack: Attack, count: number, health: number): Volley {
  const each = attack.damage > 0 ? attackChance(attack) : 0;
  let byPenetrations = [1];
  for (let made = 0; made < count; made++) {
    const before = byPenetrations;
    byPenetrations = [...before, 0].map((chance, index) => chance * (1 - each) + (before[index - 1] ?? 0) * each);
  }
  const outcomes = byPenetrations
    .map((chance, penetrations) => ({ damage: penetrations * attack.damage, chance }))
    .filter(({ chance }) => chance > 0);
  const kill = outcomes.reduce((sum, { damage, chance }) => (destroys(damage, health) ? sum + chance : sum), 0);
  return { outcomes, kill: Math.min(1, kill), meanDamage: count * each * attack.damage };
}

export const destroys = (damage: number, health: number): boolean => damage > 0 && damage >= health;
