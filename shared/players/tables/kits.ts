import { attacksOf, canFight, judgeByTape } from '../../rules/attack';
import { ARCS, type Attack, type AttackChoice, type Fighter } from '../../rules/common/combat';
import { DIE_FACES } from '../../rules/common/dice';
import { walkingSteps } from '../../rules/fantasy/steps';
import { traitsOf } from '../../rules/ruleSets';
import { flightNumbersOf } from '../../scenario/accessors';
import type { Profile, RuleOptions } from '../../scenario/types';
import { QuestionError } from '../../table/ruling';
import type { Traits } from '../../table/traits';
import type { Paces } from './approach';
import { girthOf } from './views';

/** How far a shooter has moved, as the weapon types count it. */
export const MOVED = { still: 0, half: 1, far: 2 } as const;

/** One attack of a profile against one target, with the rules' odds for it. */
export class Arm {
  readonly attack: AttackChoice['attack'];
  readonly range: number;
  readonly damage: number;
  /** The mean damage that the target does in answer. */
  readonly answer: number;
  /** The rules can settle it: neither profile lacks a stat that it needs. */
  readonly isSettled: boolean;
  private readonly known: (number | undefined)[] = [];

  constructor(
    private readonly options: RuleOptions,
    private readonly profile: Profile,
    private readonly target: Fighter,
    readonly choice: AttackChoice,
    /** Its place among the profile's attacks. */
    readonly slot: number,
  ) {
    this.attack = choice.attack;
    this.range = choice.range;
    this.damage = profile.weapons?.find(({ id }) => id === choice.weapon)?.damage ?? 1;
    const plain = this.judge(MOVED.still, 0, 0, 0);
    this.answer = plain?.odds.unit.meanDamage ?? 0;
    this.isSettled = !!plain?.ruling.legal;
  }

  /** The mean number of its shots or blows that get through in a turn; for a roar, the chance that he runs. */
  hits(moved: number, down = 0, arc = 0, cover = 0): number {
    const index = ((moved * 2 + down) * ARCS.length + arc) * 2 + cover;
    return (this.known[index] ??= this.hitsOf(this.judge(moved, down, arc, cover)));
  }

  /** Whether a shot can be settled after some move and on some arc, which may ask for more stats. */
  isSettledFor(moved: number, arc: number): boolean {
    return this.hits(moved, 0, arc) > 0 || this.judge(moved, 0, arc, 0) !== null;
  }

  /** The share of what is left of a target that some hits take. */
  shareOf(hits: number, health: number): number {
    return Math.min(1, (hits * Math.min(this.damage, health)) / health);
  }

  /** The most hits that it makes on any arc. */
  get bestHits(): number {
    return Math.max(this.hits(MOVED.still), this.hits(MOVED.still, 0, ARCS.length - 1));
  }

  private hitsOf(attack: Attack | null): number {
    if (!attack || this.damage === 0) return 0;
    return this.attack === 'roar' ? attack.ruling.chance : attack.odds.target.meanDamage / this.damage;
  }

  private judge(moved: number, down: number, arc: number, cover: number): Attack | null {
    const { profile, target, choice } = this;
    try {
      return judgeByTape(this.options, {
        attack: choice.attack,
        weapon: choice.weapon,
        unit: { profile, stance: down ? 'crouched' : 'standing' },
        target,
        moved: (moved * (profile.move ?? 1)) / 2,
        arc: ARCS[arc],
        cover: cover === 1,
      });
    } catch (error) {
      if (error instanceof QuestionError) return null;
      throw error;
    }
  }
}

const MEAN_DIE = (DIE_FACES + 1) / 2;

/** What a player needs to know of a profile, or of a piece that can be shot at. */
export class Kit {
  readonly profile: Profile;
  readonly traits: Traits;
  readonly girth: number;
  /** The cm of a usual turn in which it may still attack. */
  readonly paces: Paces;
  /** The cm a turn, over several turns at full speed: on the average, and with the best of dice. */
  readonly pace: number;
  readonly bestPace: number;
  readonly choices: readonly AttackChoice[];
  /** The furthest cm at which it can attack in its turn, moving first. */
  readonly reach: number;
  private readonly arms = new Map<Kit, Arm[]>();

  constructor(
    private readonly options: RuleOptions,
    private readonly fighter: Fighter,
  ) {
    const profile = (this.profile = fighter.profile);
    const traits = (this.traits = traitsOf(profile));
    const { stepLength } = options;
    const cmFor = (die: number): number =>
      traits.moves === 'steps' ? walkingSteps(profile, die) * stepLength : traits.moves ? (profile.move ?? 0) : 0;
    const flights = traits.flies === 'levels' ? flightNumbersOf(profile).steps * stepLength : cmFor(0);
    this.paces = { walks: traits.walks ? cmFor(MEAN_DIE) : 0, flights: traits.flies ? flights : 0 };
    // One who runs does so every other turn.
    this.pace = this.paces.flights || this.paces.walks * (traits.runs ? 1.5 : 1);
    this.bestPace = this.paces.flights || cmFor(DIE_FACES) * (traits.runs ? 2 : 1);
    this.girth = girthOf(profile);
    this.choices = fighter.isPiece ? [] : attacksOf(profile, options);
    const stride = this.paces.flights || this.paces.walks;
    this.reach = Math.max(
      0,
      ...this.choices.map(({ attack, range }) => range + (attack === 'melee' ? 1.6 * this.pace : stride)),
    );
  }

  /** Its attacks that the rules can settle against a target. */
  armsAgainst(target: Kit): readonly Arm[] {
    let arms = this.arms.get(target);
    if (!arms) {
      const { isPiece } = target.fighter;
      arms = this.choices
        .map((choice, slot) => ({ choice, slot }))
        .filter(({ choice }) => (isPiece ? choice.attack === 'shot' : canFight(this.profile, target.profile)))
        .map(({ choice, slot }) => new Arm(this.options, this.profile, target.fighter, choice, slot))
        .filter(({ isSettled }) => isSettled);
      this.arms.set(target, arms);
    }
    return arms;
  }

  /** The share of what is left of a target that its worst attack takes in a turn. */
  harmTo(target: Kit, health: number): number {
    let share = 0;
    for (const arm of this.armsAgainst(target))
      if (arm.attack !== 'roar') share = Math.max(share, arm.shareOf(arm.hits(MOVED.still), health));
    return share;
  }

  /** Which of `MOVED` some cm are. */
  movedBy(cm: number): number {
    return cm === 0 ? MOVED.still : cm <= (this.profile.move ?? 0) / 2 ? MOVED.half : MOVED.far;
  }
}
