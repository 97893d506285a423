import { boxContains, boxesMeet, type Box } from '../geometry/box';
import type { Prism } from '../geometry/prism';
import { TOUCH } from '../geometry/vector';
import { say, type Language, type Phrase } from '../locale/phrase';
import { findingText } from '../locale/rules/standing';
import { translate } from '../locale/translate';
import { HANGING_GAP } from '../scenario/edits/support';
import { idsOf } from '../scenario/lists';
import type { Ladder, Profile } from '../scenario/types';
import { traitsOf } from '../rules/ruleSets';
import { buildOf, FIGURES, figureOf, isOnGround, LADDER_ENDS, SOLIDS, type Figure } from '../table/figure';
import { endsOf, type LadderEnd } from '../table/ladders';
import type { Ruling } from '../table/ruling';
import { nearestStandingSpot } from '../table/spots';
import { fallsShort, ruleOnStanding, tableMargin } from '../table/standing';
import { ruleOnTakeoff } from '../rules/fantasy/takeoff/takeoff';
import { sameHeight, type World } from '../table/world';
import { floatingWith, pieceFinding } from './looseEnds';

export type Severity = 'error' | 'warning' | 'note';

export interface Finding {
  severity: Severity;
  /** A rule's id, or that of a scenario check. */
  rule: string;
  /** The ids concerned, the main one first. */
  subjects: string[];
  says: Phrase;
}

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

/** A ladder must serve at least a small man, within this many cm of each end. */
const SMALL_MAN: Profile = { id: '', kind: 'infantry', height: 4, baseRadius: 1 };
const LADDER_RANGE = 3;

const takesOff = ({ traits }: Figure): boolean => traits.flies === 'levels';

function unitFinding(world: World, figure: Figure): Finding | null {
  const found = (severity: Severity, { rule, says, blockers }: Ruling & { blockers: string[] }): Finding => ({
    severity,
    rule,
    subjects: [figure.id, ...blockers],
    says: say(findingText.about, { name: world.nameOf(figure.id), what: says }),
  });
  const onGround = isOnGround(figure);
  if (!onGround && !fallsShort(tableMargin(world, figure.at, figure.profile.baseRadius))) return null;
  const standing = ruleOnStanding(world, figure);
  if (!standing.legal) return found('error', standing);
  const takeoff = takesOff(figure) ? ruleOnTakeoff(world, figure) : null;
  return takeoff && !takeoff.legal ? found('warning', takeoff) : null;
}

function ladderFinding(world: World, ladder: Ladder): Finding | null {
  const leadsNowhere = ({ at, elevation }: LadderEnd): boolean => {
    // A man who already stands on the floor at its end is no fault of the ladder's.
    const occupied = world
      .near(at, LADDER_RANGE, FIGURES)
      .some(
        (prism) =>
          prism.radius > 0 &&
          prism.bottom === elevation &&
          world.floorsAt(world.figure(prism.id).at).some((floor) => sameHeight(floor, elevation)),
      );
    const man = figureOf({ id: '', profile: '', side: '', at }, SMALL_MAN, traitsOf(SMALL_MAN));
    return !occupied && !nearestStandingSpot(world, man, at, elevation, LADDER_RANGE);
  };
  const ends = endsOf(ladder);
  const dead = ends.find(leadsNowhere);
  if (!dead) return null;
  const says = say(findingText.deadLadder, {
    name: world.nameOf(ladder.id),
    end: dead === ends[0] ? 'foot' : 'head',
    height: dead.elevation,
  });
  return { severity: 'warning', rule: 'move.ladder', subjects: [ladder.id], says };
}

/** What is wrong with a table as it stands, brought up to date around each edit. */
export class Findings {
  private readonly found = new Map<string, Finding>();
  /** Dragons above the table: the ledge rule makes them depend on things a long walk away. */
  private readonly perched = new Set<string>();
  private list: Finding[] = [];
  private world: World | null = null;
  private revision = 0;

  /** The same list comes back until something in it changes. */
  refresh(world: World): Finding[] {
    const changes = world === this.world ? world.changesSince(this.revision) : null;
    const ids = changes
      ? changes.flatMap(({ id, box }) => [
          id,
          ...this.affectedBy(world, box),
          ...(world.figures.has(id) ? [] : this.loosenedBy(world, box)),
        ])
      : [
          ...this.found.keys(),
          ...this.perched,
          ...world.figures.keys(),
          ...world.ladders.keys(),
          ...world.solids.keys(),
        ];
    this.world = world;
    this.revision = world.revision;
    if ([...new Set(ids)].filter((id) => this.review(world, id)).length > 0) {
      const rank = ({ severity }: Finding): number => SEVERITIES.indexOf(severity);
      this.list = [...this.found.values()].sort(
        (a, b) => rank(a) - rank(b) || (a.subjects[0]! < b.subjects[0]! ? -1 : 1),
      );
    }
    return this.list;
  }

  private affectedBy(world: World, box: Box): string[] {
    const reach = Math.max(
      LADDER_RANGE + SMALL_MAN.baseRadius,
      ...world.scenario.profiles.map((profile) => buildOf(profile).reach),
    );
    const far = [...this.perched].filter((id) => {
      const dragon = world.figures.get(id);
      return dragon && boxContains(box, dragon.at, reach + world.options.ledgeWalk);
    });
    const isAffected = (prism: Prism): boolean => {
      if (prism.layer === LADDER_ENDS) return boxesMeet(prism, box, LADDER_RANGE + SMALL_MAN.baseRadius + TOUCH);
      // A unit on the table itself that does not fly minds only what touches it.
      const figure = world.figure(prism.id);
      return takesOff(figure) || figure.elevation > 0 || boxesMeet(prism, box, TOUCH);
    };
    const near = world.grid.within(box, FIGURES | LADDER_ENDS, reach).filter(isAffected);
    return [...far, ...near.map(({ id }) => id)];
  }

  /** The pieces that a change of terrain may have cut loose, and those that it may have joined up again. */
  private loosenedBy(world: World, box: Box): string[] {
    const raised = world.grid.within(box, SOLIDS, HANGING_GAP).filter(({ bottom }) => bottom > TOUCH);
    const floating = [...new Set(idsOf(raised))].flatMap((id) => idsOf(floatingWith(world, id)));
    return [...floating, ...this.list.flatMap(({ rule, subjects }) => (rule === 'scenario.support' ? subjects : []))];
  }

  /** Looks at one unit or piece again, and says whether its finding changed. */
  private review(world: World, id: string): boolean {
    const [figure, ladder, solid] = [world.figures.get(id), world.ladders.get(id), world.solid(id)];
    if (figure && takesOff(figure) && figure.elevation > 0) this.perched.add(id);
    else this.perched.delete(id);
    const before = this.found.get(id) ?? null;
    const after = figure
      ? unitFinding(world, figure)
      : ladder
        ? ladderFinding(world, ladder)
        : solid
          ? pieceFinding(world, solid.terrain)
          : null;
    if (before === after || JSON.stringify(before) === JSON.stringify(after)) return false;
    if (after) this.found.set(id, after);
    else this.found.delete(id);
    return true;
  }
}

export const findingsOf = (world: World): Finding[] => new Findings().refresh(world);

/** A finding as `parapet check --json` prints it. */
export function presentFinding(
  { severity, rule, subjects, says }: Finding,
  language: Language,
): Omit<Finding, 'says'> & { message: string } {
  return { severity, rule, subjects, message: translate(says, language) };
}
