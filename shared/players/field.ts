import { piecesOnTable } from '../game/state';
import { pieceAsTarget } from '../rules/common/onMap';
import { worldOf } from '../rules/ruleSets';
import { optionsOf } from '../scenario/accessors';
import { candidatesOf } from '../scenario/mission';
import { withoutSecrets } from '../scenario/objectives';
import type { Profile, RuleOptions, Scenario } from '../scenario/types';
import { figureOf, type Figure } from '../table/figure';
import type { World } from '../table/world';
import { Ground, type Build } from './tables/ground';
import { Kit } from './tables/kits';
import { Places } from './tables/places';

/** Grounds with pieces fallen are forgotten when there are more than this. */
const MOST_GROUNDS = 7;

/** A scenario made ready to be played many times. Its tables fill as they are asked, and change no game. */
export class Field {
  /** The pieces that a shot or a public trigger can bring down. */
  readonly fallible: ReadonlySet<string>;
  /** The ladders that a public trigger can take away. */
  readonly looseLadders: ReadonlySet<string>;
  /** The pieces that can be shot at, each as a figure. */
  readonly pieces = new Map<string, Figure>();
  private readonly options: RuleOptions;
  private readonly kits = new Map<Profile, Kit>();
  private readonly builds = new Map<Kit | string, Build>();
  private readonly grounds = new Map<string, Ground>();
  private readonly intact: Ground;

  constructor(readonly scenario: Scenario) {
    this.options = optionsOf(scenario);
    this.intact = this.makeGround(new Set());
    const { world } = this.intact;
    for (const [id, solid] of world.solids) {
      if (solid.terrain.health === undefined && solid.terrain.defence === undefined) continue;
      const piece = pieceAsTarget(world, solid);
      this.pieces.set(id, piece);
      this.kits.set(piece.profile, new Kit(this.options, { profile: piece.profile, isPiece: true }));
    }
    const removed = withoutSecrets(scenario)
      .triggers.flatMap(({ then }) => then)
      .flatMap((effect) => (effect.kind === 'remove' && effect.ids.length > 0 ? candidatesOf(scenario, effect) : []));
    this.looseLadders = new Set(removed.map(({ id }) => id).filter((id) => world.ladders.has(id)));
    this.fallible = new Set([...this.pieces.keys(), ...removed.map(({ id }) => id).filter((id) => world.solid(id))]);
  }

  kitOf({ profile }: Pick<Figure, 'profile'>): Kit {
    return this.kits.get(profile) ?? this.kits.set(profile, new Kit(this.options, { profile })).get(profile)!;
  }

  groundWithout(fallen: ReadonlySet<string>): Ground {
    if (fallen.size === 0) return this.intact;
    const key = JSON.stringify([...fallen].sort());
    const ground = this.grounds.get(key) ?? this.makeGround(fallen, this.intact);
    // The one last asked for is the last to be forgotten.
    this.grounds.delete(key);
    this.grounds.set(key, ground);
    if (this.grounds.size > MOST_GROUNDS) this.grounds.delete(this.grounds.keys().next().value!);
    return ground;
  }

  private worldWithout(fallen: ReadonlySet<string>): World {
    return worldOf({ ...this.scenario, units: [], terrain: piecesOnTable(this.scenario, fallen) });
  }

  private makeGround(fallen: ReadonlySet<string>, intact?: Ground): Ground {
    const coverCounts = this.options.coverPenalty > 0 || this.scenario.profiles.some(({ card }) => card?.fire);
    return new Ground(this.worldWithout(fallen), coverCounts, (kit) => this.buildOf(kit), intact);
  }

  private buildOf(kit: Kit): Build {
    const known = this.builds.get(kit);
    if (known) return known;
    const { profile, traits, paces } = kit;
    const { kind, baseRadius, height, parts, flight } = profile;
    const key = JSON.stringify([kind, baseRadius, height, parts, traits.rise, traits.flies && [flight, paces]]);
    let build = this.builds.get(key);
    if (!build) {
      const mover = figureOf({ id: '', profile: profile.id, side: '', at: [0, 0] }, profile, traits);
      const cleared = this.fallible.size > 0 ? [this.worldWithout(this.fallible)] : [];
      build = { mover, places: new Places([this.intact.world, ...cleared], mover), serial: this.builds.size };
    }
    this.builds.set(key, build).set(kit, build);
    return build;
  }
}
