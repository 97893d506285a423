import { missionCheckText as text } from '../locale/missionChecks';
import { say, type Phrase } from '../locale/phrase';
import { attacksOf } from '../rules/attack';
import { optionsOf } from '../scenario/accessors';
import { withId } from '../scenario/lists';
import { candidatesOf, countOf, endsGame, isNeutral, type Amount, type ConditionOf } from '../scenario/mission';
import { isUnfinished } from '../scenario/references';
import type { Condition, Marker, Scenario, Terrain, Trigger, Unit, UnitFilter } from '../scenario/types';
import { ruleName } from '../scenario/wording/ruleName';

/** The turns in which all of a trigger's conditions on the turn hold. */
export function turnsOf({ turnLimit = Infinity }: Scenario, trigger: Trigger): { first: number; last: number } {
  const turns = trigger.if.filter((condition) => condition.kind === 'turn');
  return {
    first: Math.max(1, ...turns.map(({ atLeast = 1 }) => atLeast)),
    last: Math.min(turnLimit, ...turns.map(({ atMost = Infinity }) => atMost)),
  };
}

/** The same text for conditions that mean the same, in whatever order their fields are. */
const keyOf = (condition: Condition): string =>
  JSON.stringify(condition, [...Object.keys(condition).sort(), 'side', 'kinds', 'ids']);

/**
 * What could happen in some game of a mission, leaving the map aside. It errs on the hopeful side, so what it rules
 * out can never happen.
 */
export class Prospects {
  /** The triggers that may fire. An unfinished one is among them, since it has a finding of its own. */
  readonly possible = new Set<Trigger>();
  private readonly called = new Set<Unit>();
  private readonly joining = new Map<string, Set<Unit>>();
  private readonly keys: Map<Trigger, string[]>;

  constructor(private readonly scenario: Scenario) {
    this.keys = new Map(scenario.triggers.map((trigger) => [trigger, trigger.if.map(keyOf)]));
    // One trigger may open the way for another, above or below it.
    for (let known = -1; known !== this.knowledge;) {
      known = this.knowledge;
      for (const trigger of scenario.triggers) {
        if (this.possible.has(trigger) || !this.obstacleTo(trigger)) this.allow(trigger);
      }
    }
  }

  private get knowledge(): number {
    return [this.possible, this.called, ...this.joining.values()].reduce((sum, { size }) => sum + size, 0);
  }

  private allow(trigger: Trigger): void {
    this.possible.add(trigger);
    for (const effect of trigger.then) {
      if (effect.kind === 'arrive') this.unitsOf(effect.units).forEach((unit) => this.called.add(unit));
      if (effect.kind === 'join')
        this.joining.set(
          effect.side,
          new Set([...(this.joining.get(effect.side) ?? []), ...this.unitsOf(effect.units)]),
        );
    }
  }

  /** Whether a unit is ever on the table. */
  enters = (unit: Unit): boolean =>
    this.called.has(unit) ||
    (unit.arrives === undefined ? !unit.reserve : unit.arrives <= (this.scenario.turnLimit ?? Infinity));

  /** All that a filter may come to name, as units change sides. */
  private named({ side, ...rest }: UnitFilter = {}): (Unit | Terrain)[] {
    return candidatesOf(this.scenario, rest).filter(
      (one) => side === undefined || ('profile' in one && (one.side === side || this.joining.get(side)?.has(one))),
    );
  }

  unitsOf = (filter?: UnitFilter): Unit[] => this.named(filter).filter((one) => 'profile' in one);

  /** The units that could meet a condition by going somewhere. */
  actorsOf(condition: ConditionOf<'present' | 'controls' | 'carries'>): Unit[] {
    const filter = condition.kind === 'controls' ? { side: condition.side, kinds: condition.kinds } : condition.units;
    const marker = condition.kind === 'carries' ? withId(this.scenario.markers, condition.marker) : undefined;
    return this.unitsOf(filter).filter((unit) => this.enters(unit) && (!marker || this.mayCarry(unit, marker)));
  }

  private mayCarry(unit: Unit, { carrier, carriedBy, side = unit.side }: Marker): boolean {
    if (unit.id === carrier) return true;
    if (side !== unit.side && !this.joining.get(side)?.has(unit)) return false;
    return !carriedBy?.length || carriedBy.includes(withId(this.scenario.profiles, unit.profile)!.kind);
  }

  /** Why a trigger can never fire, if it cannot. */
  obstacleTo(trigger: Trigger): Phrase | undefined {
    const { scenario } = this;
    if (trigger.when === 'umpire' || isUnfinished(trigger)) return undefined;
    const { first, last } = turnsOf(scenario, trigger);
    if (first > last) return say(text.noSuchTurn);
    const rival = scenario.triggers
      .slice(0, scenario.triggers.indexOf(trigger))
      .find((one) => this.forestalls(one, trigger));
    if (rival) return say(text.forestalled, { other: ruleName(scenario, rival) });
    for (const condition of trigger.if) {
      const obstacle = this.obstacleIn(condition, trigger);
      if (obstacle) return obstacle;
    }
    return undefined;
  }

  /** Whether an earlier trigger has ended the game whenever a later one would fire. */
  private forestalls(earlier: Trigger, later: Trigger): boolean {
    return (
      endsGame(earlier) &&
      (earlier.when ?? 'now') === (later.when ?? 'now') &&
      this.keys.get(earlier)!.every((key) => this.keys.get(later)!.includes(key)) &&
      !earlier.if.some(({ kind }) => kind === 'roll') &&
      !isUnfinished(earlier)
    );
  }

  private obstacleIn(condition: Condition, { when = 'now' }: Trigger): Phrase | undefined {
    const { scenario } = this;
    const unless = (isPossible: boolean, why: Phrase): Phrase | undefined => (isPossible ? undefined : why);
    const tooFew = (wanted: Amount, have: number): Phrase | undefined => {
      const need = typeof wanted === 'number' ? wanted : 1;
      return unless(have >= need, say(have > 0 ? text.tooFew : text.nobody, { need, have }));
    };
    switch (condition.kind) {
      case 'present': {
        const { atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
        const named = this.unitsOf(condition.units).length;
        // A share is of a number that changes when units change sides.
        const isFixed = this.joining.size === 0 || ![atLeast, atMost].some((one) => typeof one === 'string');
        const least = isFixed ? countOf(atLeast, named, 'atLeast') : 0;
        if (atMost !== undefined && least > countOf(atMost, named, 'atMost')) return say(text.contradiction);
        return tooFew(least || atLeast, this.actorsOf(condition).length);
      }
      case 'destroyed':
      case 'hurt':
        return tooFew(condition.atLeast ?? 'all', this.named(condition.units).length);
      case 'shot': {
        const units = this.unitsOf(condition.units).filter(this.enters);
        const profiles = scenario.profiles.filter(({ id }) => units.some(({ profile }) => profile === id));
        const attacks = profiles.flatMap((profile) => attacksOf(profile, optionsOf(scenario)));
        return (
          tooFew(1, units.length) ??
          unless(
            attacks.some(({ attack }) => attack === 'shot'),
            say(text.unarmed),
          )
        );
      }
      case 'controls':
        return isNeutral(scenario, condition.side)
          ? say(text.neutralHolds)
          : tooFew(1, this.actorsOf(condition).length);
      case 'carries':
        return (
          tooFew(1, this.unitsOf(condition.units).filter(this.enters).length) ??
          unless(this.actorsOf(condition).length > 0, say(text.cannotCarry))
        );
      case 'fired': {
        const other = withId(scenario.triggers, condition.trigger)!;
        const params = { other: ruleName(scenario, other) };
        return endsGame(other)
          ? say(text.forestalled, params)
          : unless(this.possible.has(other), say(text.waitsInVain, params));
      }
      case 'roll':
        return unless(when !== 'now', say(text.noRollNow));
      case 'turn':
        return undefined;
    }
  }
}
