import type { Profile, Scenario, UnitKind } from '../scenario/types';
import type { Traits } from '../table/traits';
import { World } from '../table/world';
import type { RuleSet } from './common/ruleSet';
import { fantasy } from './fantasy';
import { FANTASY_KINDS } from './fantasy/kinds';
import { robogear } from './robogear';
import { ROBOGEAR_KINDS } from './robogear/kinds';

export const RULE_SETS: Readonly<Record<Traits['game'], RuleSet>> = { fantasy, robogear };

const KINDS: Record<UnitKind, (profile: Profile) => Traits> = { ...FANTASY_KINDS, ...ROBOGEAR_KINDS };

const known = new WeakMap<Profile, Traits>();

export function traitsOf(profile: Profile): Traits {
  let traits = known.get(profile);
  if (!traits) {
    const own = KINDS[profile.kind](profile);
    known.set(profile, (traits = { ...own, obstacle: profile.obstacle ?? own.obstacle }));
  }
  return traits;
}

/** A scenario made ready for questions. */
export const worldOf = (scenario: Scenario): World => new World(scenario, traitsOf);
