import { clamp, distance } from '../../geometry/vector';
import { gapTo } from '../../paths/targets';
import { isWarrior } from '../../rules/fantasy/card';
import type { Ground } from '../tables/ground';
import { MOVED } from '../tables/kits';
import type { Aims, Errand } from './aims';
import { offerFor, taskFor, type Offer, type Task } from './errands';
import { foesOf, friendsOf, type Force } from './forces';
import { Gates } from './gates';
import { huntFor, huntsOf, type Hunt } from './hunts';

/** What one more unit is worth on an errand that nobody contests, as a share of the one before. */
const SPARE_HAND = 0.25;
/** An errand counts this much while a gate shuts the way. */
const BEHIND_A_GATE = 0.3;
/** A unit on an errand still does about this share less harm than one that hunts. */
const HARM_FORGONE = 0.5;
/** So many of the side's dearest units are looked after. */
const ESCORTED = 3;

/** A unit's offer for the errand of some index. */
type Bid = Offer & { readonly unit: Force; readonly index: number };

/** One whom an errand cannot do without withdraws from those, worth no more, that others can run in time. */
function keepTheIndispensable(errands: readonly Errand[], bids: Bid[][]): void {
  const ableFor = (index: number): Force[] => bids[index]!.filter(({ isInTime }) => isInTime).map(({ unit }) => unit);
  for (let isNew = true; isNew;) {
    isNew = false;
    for (const [index, { count, worth, pays }] of errands.entries()) {
      const needed = ableFor(index);
      if (pays === 'each' || needed.length !== count) continue;
      for (const [other, errand] of errands.entries()) {
        if (other === index || errand.worth > worth) continue;
        const able = ableFor(other);
        const spare = able.filter((unit) => !needed.includes(unit)).length;
        if (spare === able.length || spare < errand.count) continue;
        bids[other] = bids[other]!.filter(({ unit }) => !needed.includes(unit));
        isNew = true;
      }
    }
  }
}

/** Shares a side's units among its errands, and sends the rest after the enemy. */
export class Tasks {
  private readonly ground: Ground;
  private readonly gates: Gates;
  private readonly units: Force[];
  private readonly given = new Map<string, Task>();

  constructor(private readonly aims: Aims) {
    const { field, game } = aims.seat;
    this.ground = field.groundWithout(game.state.destroyedPieces);
    this.gates = new Gates(aims, this.ground);
    this.units = friendsOf(aims.seat, aims);
    if (aims.style.plans) this.wantThreatsGone();
    this.gates.putBounties(this.units);
    const foes = foesOf(aims.seat, aims);
    this.wantCrews(foes);
    const hunts = new Map(this.units.map((unit) => [unit, unit.kit.pace > 0 ? huntsOf(aims, unit, foes) : []]));
    this.shareErrands(foes, hunts);
    for (const [unit, own] of hunts) {
      const task = !this.given.has(unit.id) && huntFor(aims, this.ground, unit, own);
      if (task) this.given.set(unit.id, task);
    }
  }

  of(id: string): Task | undefined {
    return this.given.get(id);
  }

  /** An enemy is worth more for what he can do to the units that matter most. */
  private wantThreatsGone(): void {
    const { aims } = this;
    const dearest = this.units.toSorted((a, b) => a.bounty - b.bounty).slice(0, ESCORTED);
    for (const foe of foesOf(aims.seat, aims)) {
      let worst = 0;
      for (const { figure, kit, health, bounty } of foe.isEnemy ? dearest : []) {
        const nearness = clamp(2 - distance(figure.at, foe.figure.at) / foe.kit.reach, 0, 1);
        if (nearness > 0) worst = Math.max(worst, -bounty * nearness * foe.kit.harmTo(kit, health));
      }
      aims.addBounty(foe.id, aims.style.escort * worst);
    }
  }

  /** A gun is worth its crew what it can do in a turn. */
  private wantCrews(foes: readonly Force[]): void {
    const { aims } = this;
    const { stepLength } = this.ground.world.options;
    const men = this.units.filter(({ figure }) => isWarrior(figure)).map(({ id }) => id);
    for (const { figure, kit } of this.units) {
      const count = kit.profile.card?.gun?.crew;
      if (!count) continue;
      const harms = foes.flatMap((foe) =>
        kit.armsAgainst(foe.kit).map((arm) => {
          const isNear = distance(figure.at, foe.figure.at) < arm.range + 2 * foe.kit.pace + foe.kit.girth;
          return isNear ? foe.bounty * arm.shareOf(arm.hits(MOVED.still), foe.health) : 0;
        }),
      );
      const worth = Math.max(0, ...harms);
      const target = { at: figure.at, within: stepLength + kit.profile.baseRadius, elevation: figure.elevation };
      if (worth > 0) aims.addErrand({ worth, pays: 'each', turns: aims.turnsLeft, target, units: men, count });
    }
  }

  private offerOf(unit: Force, errand: Errand): Offer {
    const offer = offerFor(this.ground, unit, errand);
    const { gates } = this;
    if (offer.left < Infinity || !gates.cleared || gates.canOpen(unit)) return offer;
    const later = offerFor(gates.cleared, unit, errand);
    return { ...later, worth: later.worth * BEHIND_A_GATE };
  }

  private shareErrands(foes: readonly Force[], hunts: ReadonlyMap<Force, Hunt[]>): void {
    const { errands, style } = this.aims;
    const bids = errands.map((errand, index) =>
      this.units
        .filter(({ id }) => errand.units.includes(id))
        .map((unit): Bid => ({ unit, index, ...this.offerOf(unit, errand) }))
        .filter(({ worth }) => worth > 0),
    );
    if (style.plans) keepTheIndispensable(errands, bids);
    const offers = bids.flat();
    const hasRivals: (boolean | undefined)[] = [];
    const hands = errands.map(() => 0);
    const shareOf = (index: number): number => {
      const { count, isContested, target } = errands[index]!;
      // Each of several who are needed has more than his part, as none will do alone.
      const part = count ** -0.75;
      if (hands[index]! < count || !style.plans) return part;
      hasRivals[index] ??= foes.some(
        ({ isEnemy, figure, kit }) => isEnemy && gapTo(target, figure, figure.at) <= 2 * kit.pace,
      );
      const more = !hasRivals[index] ? SPARE_HAND : isContested ? style.support : (style.support + SPARE_HAND) / 2;
      return part * more ** (hands[index]! - count + 1);
    };
    const shares = errands.map((_, index) => shareOf(index));
    const gainOf = ({ unit, index, worth }: Bid): number =>
      this.given.has(unit.id) ? 0 : worth * shares[index]! - HARM_FORGONE * (hunts.get(unit)![0]?.worth ?? 0);
    for (;;) {
      let best: Bid | undefined;
      let most = 0;
      for (const offer of offers) {
        const gain = gainOf(offer);
        if (gain > most) [best, most] = [offer, gain];
      }
      if (!best) return;
      const { unit, index } = best;
      this.given.set(unit.id, taskFor(this.aims, unit, errands[index]!, shares[index]!, best));
      hands[index]!++;
      shares[index] = shareOf(index);
    }
  }
}
