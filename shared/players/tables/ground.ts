import { boxContains } from '../../geometry/box';
import { distance } from '../../geometry/vector';
import { STANCES } from '../../scenario/schema';
import type { Unit } from '../../scenario/types';
import type { Target } from '../../paths/targets';
import { feetOf } from '../../table/altitude';
import type { Figure } from '../../table/figure';
import type { World } from '../../table/world';
import { approachInto, type Approach } from './approach';
import type { Kit } from './kits';
import type { Places } from './places';
import { postAt, Views, type Post } from './views';
import { Ways } from './ways';

/** Figures of one build stand on the same places and go the same ways. `mover` is any one of them. */
export interface Build {
  readonly mover: Figure;
  readonly places: Places;
  readonly serial: number;
}

/** A post that is the same object each time, so that tables can be kept for it. */
type FixedPost = Post & { readonly serial: number };

/** The approaches are forgotten when they have grown to this many nodes. */
const MOST_NODES = 2e6;

/** Scatters the nodes, so that the least of each neighbourhood are spread evenly. */
const scatter = (node: number): number => Math.imul(node + 1, 0x9e3779b1) >>> 0;

/** The tables for the terrain as it stands, with some pieces fallen. Whatever they forget comes out the same again. */
export class Ground {
  readonly views: Views;
  private readonly ways = new Map<Build, Ways>();
  private readonly approaches = new Map<Ways, Map<string, Approach>>();
  private nodesKept = 0;
  private readonly posts = new Map<string, FixedPost>();
  private readonly postsByUnit = new WeakMap<Unit, FixedPost>();
  private readonly nodes = new WeakMap<Unit, number>();

  constructor(
    /** With no figures on it. */
    readonly world: World,
    coverCounts: boolean,
    private readonly buildOf: (kit: Kit) => Build,
    private readonly intact?: Ground,
  ) {
    this.views = new Views(world, coverCounts);
  }

  waysFor(kit: Kit): Ways {
    const build = this.buildOf(kit);
    let ways = this.ways.get(build);
    if (!ways) {
      const { intact, world } = this;
      const fallen = [...(intact?.world.solids ?? [])].flatMap(([id, { prisms }]) => (world.solid(id) ? [] : prisms));
      const slack = build.places.range + 4 * kit.girth;
      ways = new Ways(
        world,
        build.mover,
        build.places,
        intact && {
          ways: intact.waysFor(kit),
          isFarFromFallen: (at) => !fallen.some((box) => boxContains(box, at, slack)),
        },
      );
      this.ways.set(build, ways);
    }
    return ways;
  }

  /** The node that stands for a figure; -1 for one that cannot move, or is near none. */
  nodeOf(kit: Kit, figure: Figure): number {
    let node = this.nodes.get(figure.unit);
    if (node === undefined) this.nodes.set(figure.unit, (node = kit.pace > 0 ? this.waysFor(kit).nodeOf(figure) : -1));
    return node;
  }

  /** One of a few nodes that is a single leg from a figure's. Ways to a moving enemy need be no finer. */
  hubOf(kit: Kit, figure: Figure): number {
    let hub = this.nodeOf(kit, figure);
    if (hub < 0) return hub;
    const { out, nodes } = this.waysFor(kit);
    const { feet, flight } = nodes[hub]!;
    for (const { to } of out[flight === 'ground' ? 'walks' : 'flights'].from(hub))
      if (scatter(to) < scatter(hub) && nodes[to]!.feet === feet) hub = to;
    return hub;
  }

  /** The post that stands for a figure, or for a piece. */
  postOf(kit: Kit, figure: Figure): FixedPost {
    let post = this.postsByUnit.get(figure.unit);
    if (!post) this.postsByUnit.set(figure.unit, (post = this.postAt(kit, figure, this.nodeOf(kit, figure))));
    return post;
  }

  /** A figure's post at a node, or with -1 just where it is. */
  postAt(kit: Kit, figure: Figure, node: number): FixedPost {
    const { world, posts } = this;
    const stance = figure.traits.getsDown ? figure.stance : STANCES[0];
    const { at, flight, feet } = node < 0 ? { ...figure, feet: feetOf(world, figure) } : this.waysFor(kit).nodes[node]!;
    const piece = world.solid(figure.id) ? figure.id : '';
    const key = [
      node < 0 ? [at, feet, flight, piece] : [this.buildOf(kit).serial, node],
      stance,
      figure.profile.height,
      kit.girth,
    ].join();
    let post = posts.get(key);
    if (!post) {
      const plain = postAt(world, { mover: figure }, { at, flight, feet }, stance);
      posts.set(key, (post = { ...plain, radius: piece ? 0 : plain.radius, piece, serial: posts.size }));
    }
    return post;
  }

  /** The view between a post and a figure where it is. */
  viewBetween(kit: Kit, figure: Figure, post: Post): number {
    const node = this.nodeOf(kit, figure);
    const ways = node >= 0 && this.waysFor(kit);
    if (!ways || distance(ways.nodes[node]!.at, figure.at) > 0) {
      const { at, flight, stance } = figure;
      return this.views.between(
        post,
        postAt(this.world, { mover: figure }, { at, flight, feet: feetOf(this.world, figure) }, stance),
      );
    }
    return this.views.look(
      this.views.rowOf(post, ways),
      post,
      ways,
      node,
      figure.traits.getsDown ? STANCES.indexOf(figure.stance) : 0,
    );
  }

  /** An approach, which `key` must tell from every other of the same ways. */
  approach(ways: Ways, key: string, make: () => Approach): Approach {
    let approach = this.approaches.get(ways)?.get(key);
    if (approach) return approach;
    approach = make();
    if ((this.nodesKept += ways.nodes.length) > MOST_NODES) {
      this.approaches.clear();
      this.nodesKept = 0;
    }
    this.approaches.set(ways, (this.approaches.get(ways) ?? new Map<string, Approach>()).set(key, approach));
    return approach;
  }

  approachInto(kit: Kit, target: Target, key: string): Approach {
    const ways = this.waysFor(kit);
    return this.approach(ways, key, () => approachInto(ways, kit.paces, target));
  }
}
