import { isBlocked } from '../../geometry/ray';
import { norm, type Point } from '../../geometry/vector';
import { STANCES } from '../../scenario/schema';
import type { Profile, Stance } from '../../scenario/types';
import { STATURE } from '../../table/altitude';
import { coveringArea } from '../../table/areas';
import { buildOf, SOLIDS } from '../../table/figure';
import type { World } from '../../table/world';
import type { Node, Ways } from './ways';

/** Where a figure is seen and sees from, as an upright cylinder. */
export interface Post {
  readonly at: Point;
  readonly feet: number;
  readonly top: number;
  readonly radius: number;
  readonly inCover: boolean;
  /** The piece that it stands for, which does not hide itself. */
  readonly piece: string;
}

/** What passes between a post and a place, as bits. A few lines stand in for the rule's search. */
export const VIEW = { known: 1, glimpsed: 2, seen: 4, postCovered: 8, placeCovered: 16 } as const;
const IN_COVER = VIEW.postCovered | VIEW.placeCovered;

/** The lines along the figures' sides are drawn this much wider, in cm, so that what is hidden is surely so. */
const WIDER = 0.1;
/** The tables are forgotten when they have grown to this many bytes. */
const MOST_BYTES = 16e6;

export function postAt(
  world: World,
  ways: Pick<Ways, 'mover'>,
  node: Omit<Node, 'rests' | 'level'>,
  stance: Stance,
): Post {
  const { profile } = ways.mover;
  const { at, feet } = node;
  const inCover = world.areas.size > 0 && !!coveringArea(world, node);
  return { at, feet, top: feet + profile.height * STATURE[stance], radius: girthOf(profile), inCover, piece: '' };
}

/** The radius of the cylinder that stands for a figure with parts. */
export const girthOf = (profile: Profile): number => (2 * profile.baseRadius + buildOf(profile).reach) / 3;

/** Who sees what, on the table with no figures. Each pair is looked at when it is first asked about. */
export class Views {
  private readonly rows = new Map<Ways, Map<Post, Uint8Array>>();
  private bytes = 0;

  constructor(
    private readonly world: World,
    private readonly coverCounts: boolean,
  ) {}

  between(post: Post, place: Post): number {
    const { grid } = this.world;
    const [dx, dy] = [place.at[0] - post.at[0], place.at[1] - post.at[1]];
    const apart = norm(dx, dy) || 1;
    const isFree = (from: number, to: number, side = 0): boolean => {
      const [near, far] = [(side * (post.radius + WIDER)) / apart, (side * (place.radius + WIDER)) / apart];
      return !isBlocked(
        grid,
        [post.at[0] - dy * near, post.at[1] + dx * near, from],
        [place.at[0] - dy * far, place.at[1] + dx * far, to],
        SOLIDS,
        post.piece,
      );
    };
    const [postMiddle, placeMiddle] = [(post.feet + post.top) / 2, (place.feet + place.top) / 2];
    const seen = VIEW.known | VIEW.glimpsed | VIEW.seen;
    if (isFree(post.top, place.top)) {
      if (!this.coverCounts) return seen;
      const postCovered = post.inCover || !isFree(postMiddle, place.top) ? VIEW.postCovered : 0;
      return seen | postCovered | (place.inCover || !isFree(post.top, placeMiddle) ? VIEW.placeCovered : 0);
    }
    if (isFree(postMiddle, placeMiddle)) return seen | IN_COVER;
    const isGlimpsed = isFree(post.top, place.top, 1) || isFree(post.top, place.top, -1);
    return VIEW.known | IN_COVER | (isGlimpsed ? VIEW.glimpsed : 0);
  }

  /** The views from a post to all the nodes of some ways, for `look`. */
  rowOf(post: Post, ways: Ways): Uint8Array {
    let row = this.rows.get(ways)?.get(post);
    if (row) return row;
    row = new Uint8Array(ways.nodes.length * (ways.mover.traits.getsDown ? STANCES.length : 1));
    if ((this.bytes += row.length) > MOST_BYTES) {
      this.rows.clear();
      this.bytes = 0;
    }
    this.rows.set(ways, (this.rows.get(ways) ?? new Map<Post, Uint8Array>()).set(post, row));
    return row;
  }

  /** `stance` is an index into `STANCES`. */
  look(row: Uint8Array, post: Post, ways: Ways, node: number, stance = 0): number {
    return (row[stance * ways.nodes.length + node] ||= this.between(
      post,
      postAt(this.world, ways, ways.nodes[node]!, STANCES[stance]!),
    ));
  }
}
