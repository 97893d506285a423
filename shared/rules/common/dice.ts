export const DIE_FACES = 6;

/** What a die decides. */
export type RollName = 'hit' | 'reroll' | 'penetration' | 'melee' | 'armour' | 'fire' | 'roar';

/** Gives the next face. It is told whose die it is and what for, so that a player can be asked for a real one. */
export type Dice = (use: { unit: string; roll: RollName }) => number;

/** The chance that one die shows `needed` or more; `null` is a number that no roll reaches. */
export const chanceOf = (needed: number | null): number =>
  needed === null ? 0 : Math.min(DIE_FACES, Math.max(0, DIE_FACES + 1 - needed)) / DIE_FACES;

/** A number to roll as players write it: "4+", or a dash if no face will do. */
export const faceNeeded = (face: number | null): string =>
  face === null || face > DIE_FACES ? '–' : `${Math.max(1, face)}+`;

export const destroys = (damage: number, health: number): boolean => damage > 0 && damage >= health;

/** What one unit stands to lose. */
export interface Volley {
  /** Every amount of damage that can come about, least first. It is not capped at the target's health. */
  outcomes: { damage: number; chance: number }[];
  /** The chance that the target is destroyed. */
  kill: number;
  meanDamage: number;
}

/** The exact odds of `count` attacks that each do `damage` with some `chance`, on a target with `health` left. */
export function volley(chance: number, damage: number, count: number, health: number): Volley {
  const each = damage > 0 ? chance : 0;
  let bySuccesses = [1];
  for (let made = 0; made < count; made++) {
    const before = bySuccesses;
    bySuccesses = [...before, 0].map((chance, index) => chance * (1 - each) + (before[index - 1] ?? 0) * each);
  }
  const outcomes = bySuccesses
    .map((chance, successes) => ({ damage: successes * damage, chance }))
    .filter(({ chance }) => chance > 0);
  const kill = outcomes.reduce((sum, { damage, chance }) => (destroys(damage, health) ? sum + chance : sum), 0);
  return { outcomes, kill: Math.min(1, kill), meanDamage: count * each * damage };
}

export const NO_LOSS = volley(0, 0, 0, 1);
