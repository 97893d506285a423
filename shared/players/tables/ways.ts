import { bearing, distance, type Point } from '../../geometry/vector';
import { lowFlightGait } from '../../paths/lowFlightGait';
import { landsOn } from '../../paths/route/flights';
import { barsLowFlight, diveAt, obstaclesAtBase } from '../../rules/fantasy/lowFlight';
import { isLedge, prismsUnder } from '../../rules/fantasy/takeoff/ledge';
import { passesChecks, solidsOverhead } from '../../rules/fantasy/takeoff/sweep';
import { flightNumbersOf } from '../../scenario/accessors';
import type { Flight } from '../../scenario/types';
import { walkingGait, type Arrival, type Gait } from '../../search/gait';
import type { Place } from '../../search/search';
import { closedTo } from '../../table/areas';
import { feetOf, headOver, highestFloor, lowAltitude } from '../../table/altitude';
import { SOLIDS, type Figure } from '../../table/figure';
import { fittingFacing } from '../../table/fitting';
import { exceeds } from '../../table/rise';
import { bodyCanStand } from '../../table/standing';
import { sameHeight, type World } from '../../table/world';
import { BY_LADDER, Links, type Link } from './links';
import type { Places } from './places';

/** A place on the ground or at a level of flight. Low over it, `level` is the perch. */
export interface Stop extends Place {
  readonly flight: Flight;
}

export const stopOf = ({ at, elevation, flight }: Figure): Stop => ({
  at,
  level: flight === 'ground' ? elevation : 0,
  flight,
});

export interface Node extends Stop {
  /** The height of the feet. */
  readonly feet: number;
  /** A move may end here, if nobody is in the way. */
  readonly rests: boolean;
}

/** A turn is spent on the ground or in the air. */
export type Mode = 'walks' | 'flights';

const LEVELS = { levels: ['ground', 'low', 'high'], course: ['ground', 'flying'], none: ['ground'] } as const;
/** High flight is made a hair cheaper, so that a way climbs at once and dives last. */
const HIGH_DISCOUNT = 0.999;
const [DIRECTIONS, A_DIRECTION] = [12, 3];

/** The ways between the places of one build, on the table with no figures. The gaits of the search try every leg. */
export class Ways {
  readonly levels: readonly Flight[];
  /** Every place at every level, level after level; `null` where the figure cannot be. */
  readonly nodes: (Node | null)[];
  readonly out: Record<Mode, Links>;
  readonly back: Record<Mode, Links>;
  private readonly gaits: Partial<Record<Flight, Gait>>;

  /** Far from all that has fallen, the links are those of the `intact` table. */
  constructor(
    readonly world: World,
    readonly mover: Figure,
    readonly places: Places,
    intact?: { ways: Ways; isFarFromFallen: (at: Point) => boolean },
  ) {
    this.levels = LEVELS[mover.traits.flies ?? 'none'];
    this.gaits = { ground: walkingGait(world, mover), low: lowFlightGait(world, mover) };
    const ports = new Set(places.climbs.map(({ from }) => from));
    const kept = places.all.map(({ at }, index) => !ports.has(index) && intact?.isFarFromFallen(at) && intact.ways);
    const keptAt = (node: number): Ways | false | undefined => kept[node % kept.length];
    this.nodes = this.levels.flatMap((flight, level) =>
      places.all.map((place, index) =>
        kept[index] ? kept[index].nodes[level * kept.length + index]! : this.nodeAt(place, flight, ports.has(index)),
      ),
    );
    const linksFor = (mode: Mode): Links =>
      new Links(
        this.nodes.map(
          (node, index) => (keptAt(index) || null)?.out[mode].from(index) ?? (node ? this[mode](index) : []),
        ),
      );
    this.out = { walks: linksFor('walks'), flights: linksFor('flights') };
    this.back = { walks: this.out.walks.reversed(), flights: this.out.flights.reversed() };
  }

  /** Where a straight leg at one level of flight arrives; `null` if it is barred. */
  trace({ at, level, flight }: Stop, to: Point): Arrival | null {
    const gait = this.gaits[flight];
    return gait ? gait.trace(at, level, to) : { level: 0, climbs: 0 };
  }

  /** The climbs paid on a straight leg between two stops; `null` if none joins them. */
  climbsBetween(from: Stop, to: Stop): number | null {
    const arrival = this.trace(from, to.at);
    return arrival && sameHeight(arrival.level, to.level) ? arrival.climbs : null;
  }

  /** The nodes round a point, at one level of flight. */
  near({ at, flight }: Pick<Stop, 'at' | 'flight'>, radius?: number): number[] {
    const first = this.levels.indexOf(flight === 'hovering' ? 'flying' : flight) * this.places.all.length;
    const found: number[] = [];
    for (const index of this.places.near(at, radius)) if (this.nodes[first + index]) found.push(first + index);
    return found;
  }

  /** The node that stands for a figure in the tables: the nearest that it could go straight to. It is -1 if none is. */
  nodeOf(figure: Figure): number {
    const stop = stopOf(figure);
    const away = (index: number): number => {
      const node = this.nodes[index]!;
      return distance(node.at, stop.at) + 2 * Math.abs(node.level - stop.level);
    };
    const isOpen = (index: number): boolean =>
      stop.flight !== 'ground' || away(index) === 0 || this.climbsBetween(stop, this.nodes[index]!) === 0;
    const among = (radius: number): number | undefined =>
      this.near(stop, radius)
        .sort((a, b) => away(a) - away(b))
        .find(isOpen);
    return among(0.75 * this.places.spacing) ?? among(this.places.range) ?? -1;
  }

  ladderBetween(from: number, to: number): string | undefined {
    return this.places.climbs.find(
      (climb) => climb.from === from && climb.to === to && this.world.ladders.has(climb.ladder),
    )?.ladder;
  }

  /** What a change to a neighbouring level of flight costs, in cm of flight. */
  levelCost(from: Flight, to: Flight): number {
    if (this.mover.traits.flies !== 'levels') return 0;
    const { groundToLow, highToLow, lowToGround, lowToHigh } = flightNumbersOf(this.mover.profile);
    const steps =
      from === 'low' ? (to === 'high' ? lowToHigh : lowToGround) : from === 'high' ? highToLow : groundToLow;
    return steps * this.world.options.stepLength;
  }

  /** The perch of a dragon that is low over a floor. One that low flight clears anyway does not count. */
  perchOver(level: number): number {
    return exceeds(level, lowAltitude(this.mover.profile)) ? level : 0;
  }

  private nodeAt({ at, level }: Place, flight: Flight, isPort: boolean): Node | null {
    const { world, mover } = this;
    if (flight === 'ground') {
      if (!isPort && !bodyCanStand(world, mover, at, level)) return null;
      return { at, level, flight, feet: level, rests: fittingFacing(world, mover, at, level) !== null };
    }
    const perch = flight === 'low' ? this.perchOver(level) : 0;
    const isOpen =
      flight === 'low'
        ? !obstaclesAtBase(world, mover, at).some((prism) => barsLowFlight(mover.profile, prism, perch))
        : sameHeight(highestFloor(world, { at }), level);
    const feet =
      flight === 'low' ? Math.max(perch, lowAltitude(mover.profile)) : feetOf(world, { ...mover, at, flight });
    return isOpen ? { at, level: perch, flight, feet, rests: true } : null;
  }

  /** On a large and cluttered table a node has hundreds, so only the nearest in each direction are tried. */
  private neighboursOf(from: Node): number[] {
    const all = this.near(from);
    if (!this.places.isCoarse || all.length <= DIRECTIONS * A_DIRECTION) return all;
    const taken = new Uint16Array(DIRECTIONS);
    return all
      .map((node) => {
        const { at, level } = this.nodes[node]!;
        return { node, at, away: distance(from.at, at) + Math.abs(level - from.level) };
      })
      .sort((a, b) => a.away - b.away)
      .filter(({ at }) => taken[Math.floor((bearing(from.at, at) * DIRECTIONS) / 360)]!++ < A_DIRECTION)
      .map(({ node }) => node);
  }

  private legsFrom(index: number): Link[] {
    const { world, mover, places } = this;
    const from = this.nodes[index]!;
    const layers = SOLIDS | closedTo(mover);
    const isInTheOpen = world.near(from.at, places.range + mover.profile.baseRadius, layers).length === 0;
    const links: Link[] = [];
    const price = from.flight === 'high' ? HIGH_DISCOUNT : 1;
    for (const other of this.neighboursOf(from)) {
      const to = this.nodes[other]!;
      const climbs = other === index ? null : isInTheOpen ? 0 : this.climbsBetween(from, to);
      if (climbs !== null) links.push({ to: other, length: distance(from.at, to.at) * price, climbs });
    }
    return links;
  }

  private walks(index: number): Link[] {
    const { nodes } = this;
    if (nodes[index]!.flight !== 'ground' || !this.mover.traits.walks) return [];
    const ladders = this.places.climbs.filter(
      ({ from, to, ladder }) => from === index && nodes[to] && this.world.ladders.has(ladder),
    );
    const lengthTo = (to: number): number => distance(nodes[index]!.at, nodes[to]!.at);
    return [...this.legsFrom(index), ...ladders.map(({ to }) => ({ to, length: lengthTo(to), climbs: BY_LADDER }))];
  }

  private flights(index: number): Link[] {
    const { nodes, places } = this;
    const from = nodes[index]!;
    const count = places.all.length;
    const changes = [index - count, index + count].flatMap((other) => {
      const to = nodes[other];
      return to?.rests && this.mayChange(places.all[index % count]!, from, to)
        ? [{ to: other, length: this.levelCost(from.flight, to.flight), climbs: 0 }]
        : [];
    });
    return from.flight === 'ground' ? changes : [...this.legsFrom(index), ...changes];
  }

  private mayChange(place: Place, from: Node, to: Node): boolean {
    const { world, mover } = this;
    const { at, level } = place;
    if (mover.traits.flies !== 'levels') return true;
    if (to.flight === 'ground') return landsOn(world, mover, place, from.level);
    if (to.flight === 'high') return solidsOverhead(world, mover, at, headOver(mover.profile, from.level)).length === 0;
    if (from.flight === 'high') return diveAt(world, mover, at).bars.length === 0;
    // To measure a ledge is slow, so each is taken for a narrow one until a dragon stands on it.
    const isOnLedge = (): boolean => prismsUnder(world, { at, elevation: level }).some((one) => isLedge(world, one));
    return passesChecks(world, mover, at, level) || isOnLedge();
  }
}
