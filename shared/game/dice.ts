import type { Attack, Blow } from '../rules/common/combat';
import type { RollName } from '../rules/common/dice';

/** Whose die it is, and what it decides. */
export type DieUse = { unit: string; roll: RollName } | { side: string } | { trigger: string; atLeast: number };

/** Gives the next face each time that it is called. `use` is for asking the players for a real die. */
export type Roller = (use?: DieUse) => number;

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/**
 * The dice for one purpose in a game, such as a unit's second shot of turn 3. They follow from the seed and
 * the purpose alone, so neither undoing, nor acting in another order, nor a restart rolls them again.
 */
export function diceFor(seed: number, ...purpose: (string | number | null)[]): Roller {
  let counter = mix(seed);
  for (const letter of JSON.stringify(purpose)) counter = mix(counter + letter.codePointAt(0)!);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return 1 + Math.floor((mix(counter) / 2 ** 32) * 6);
  };
}

/** The dice of one action: first those that fell on a real table, and then the seed's. */
export class DiceCup {
  /** What each die was for that the players did not give. */
  readonly rolled: DieUse[] = [];
  private used = 0;

  constructor(
    private readonly seed: number,
    private readonly given: readonly number[] = [],
  ) {}

  for(...purpose: (string | number | null)[]): Roller {
    const seeded = diceFor(this.seed, ...purpose);
    return (use) => {
      const face = seeded();
      if (use && this.used >= this.given.length) this.rolled.push(use);
      return this.given[this.used++] ?? face;
    };
  }
}

/** An attack outside any game, rolled with the faces that have fallen. With too few, it names the die that is wanted. */
export function rollWith(attack: Attack, faces: readonly number[]): { blows: Blow[]; wanted?: DieUse } {
  const cup = new DiceCup(0, faces);
  const blows = attack.roll(cup.for());
  const [wanted] = cup.rolled;
  return wanted ? { blows: [], wanted } : { blows };
}

export interface Contest {
  winner: string;
  dice: { side: string; faces: number[] }[];
}

/** Each side rolls a die; the higher wins, and those who tie roll again. */
export function rollContest(sides: readonly string[], roll: Roller): Contest {
  const dice = sides.map((side) => ({ side, faces: [] as number[] }));
  let leaders = dice;
  do {
    for (const { side, faces } of leaders) faces.push(roll({ side }));
    const best = Math.max(...leaders.map(({ faces }) => faces.at(-1)!));
    leaders = leaders.filter(({ faces }) => faces.at(-1) === best);
  } while (leaders.length > 1);
  return { winner: leaders[0]!.side, dice };
}
