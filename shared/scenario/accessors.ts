import type { Flight, FlightNumbers, Profile, RuleOptions, Scenario, UnitKind, WeaponType } from './types';

/** What to call anything with an id. */
export const nameOf = (thing: { id: string; name?: string }): string => thing.name || thing.id;

/** The values of `flight` that a file may give each kind. What a kind can do is its rule set's to say. */
const FLIGHTS_OF: Partial<Record<UnitKind, readonly Flight[]>> = {
  dragon: ['ground', 'low', 'high'],
  aircraft: ['ground', 'flying', 'hovering'],
};
export const flightsOf = (kind: UnitKind): readonly Flight[] => FLIGHTS_OF[kind] ?? ['ground'];

const STOCK_WEAPON_TYPES: Record<string, WeaponType> = {
  assault: { still: 'all', half: 'all', far: 'all' },
  rapid: { still: 'all', half: 'half', far: 1 },
  heavy: { still: 'all', half: 0, far: 0, steadyOnVehicles: true },
};

/** The stand-in's numbers by Defence − Strength, from −2 to 7; beyond that, a dash. */
const WOUND_NUMBERS = [2, 3, 4, 5, 6, 6, 7, 8, 9, 10];
const STOCK_WOUND_TABLE = Array.from({ length: 10 }, (_, strength) =>
  Array.from({ length: 12 }, (_, defence) => WOUND_NUMBERS[Math.max(0, defence - strength + 2)] ?? null),
);

export const DEFAULT_OPTIONS: Readonly<RuleOptions> = {
  stepLength: 5,
  footing: 0.5,
  ledgeWalk: 30,
  engageDistance: 2,
  aircraftAltitude: 15,
  requireSight: true,
  coverPenalty: 0,
  highFlightImmune: true,
  closeCall: 1,
  shootingRange: 10,
  armourInMelee: true,
  weaponTypes: STOCK_WEAPON_TYPES,
  woundTable: STOCK_WOUND_TABLE,
};

export const DEFAULT_FLIGHT: Readonly<FlightNumbers> = {
  steps: 15,
  groundToLow: 3,
  lowToHigh: 6,
  highToLow: 2,
  lowToGround: 1,
  highAltitude: 45,
};

/** An edit may leave a field `undefined`, which a plain spread would put over the default. */
function withDefaults<T extends object>(defaults: T, given: Partial<T> = {}): T {
  return { ...defaults, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
}

export function optionsOf({ rules }: Pick<Scenario, 'rules'>): RuleOptions {
  return { ...withDefaults(DEFAULT_OPTIONS, rules), weaponTypes: { ...STOCK_WEAPON_TYPES, ...rules?.weaponTypes } };
}

export const flightNumbersOf = (profile: Profile): FlightNumbers =>
  profile.flight ? withDefaults(DEFAULT_FLIGHT, profile.flight) : DEFAULT_FLIGHT;
