/** All that tells one thinking player from another. Worth is counted in wins: a sure win is 1. */
export interface Style {
  /** It also works against the enemy's aims, and shares its units among its own. */
  readonly plans: boolean;
  /** It runs, gets down, hands markers on, and breaks off or declines a melee. */
  readonly hasTricks: boolean;
  /** What the harm that it can do from a place counts for, and the harm that it risks there. */
  readonly daring: number;
  readonly caution: number;
  /** The worth of a whole army, as the game begins. */
  readonly army: number;
  /** What one more unit is worth on an errand that the enemy contests, as a share of the one before. */
  readonly support: number;
  /** What a turn's march toward an enemy is worth, as a share of a turn's attacks on him. */
  readonly pursuit: number;
  /** What a turn gained on an errand is worth when there is time to spare, as a share of the errand. */
  readonly haste: number;
  /** The share of the harm that an enemy threatens which is added to his bounty. */
  readonly escort: number;
}

export const TACTICIAN: Style = {
  plans: true,
  hasTricks: true,
  daring: 1,
  caution: 0.6,
  army: 1,
  support: 0.55,
  pursuit: 0.6,
  haste: 0.35,
  escort: 1,
};

export const DIRECT: Style = {
  plans: false,
  hasTricks: false,
  daring: 0,
  caution: 0,
  army: 0.2,
  support: 1,
  pursuit: 1,
  haste: 1,
  escort: 0,
};
