import { shapeDistance } from '../../geometry/distance';
import { firstHit } from '../../geometry/ray';
import { round } from '../../geometry/vector';
import { combatCaveatText, combatErrorText, sightText } from '../../locale/combat';
import { say, type Wording } from '../../locale/phrase';
import { areaRuleText } from '../../locale/rules/areas';
import { coveringArea } from '../areas';
import { isSameFigure, OBSTACLES, type Figure } from '../figure';
import { QuestionError, ruling, type Mark, type Ruling } from '../ruling';
import type { World } from '../world';
import { sightLine } from './line';
import { visibleShare } from './share';
import { middleOf, silhouetteOf } from './silhouette';

const COVER_SHARE = 0.5;
const MOST_NAMED = 3;

export interface SightQuestion {
  unit: string;
  target: string;
}

export interface SightRuling extends Ruling {
  distance: number;
  /** The share of the target that shows from the top of the viewer's axis. */
  visible: number;
  cover: boolean;
  /** What hides the target, or part of it; the one that hides most comes first. */
  blockers: string[];
}

/** The two units that a question names. */
export function pairOf(world: World, question: SightQuestion): [Figure, Figure] {
  const [unit, target] = [world.figure(question.unit), world.figure(question.target, 'target')];
  if (unit !== target) return [unit, target];
  throw new QuestionError('target', say(combatErrorText.ownTarget, { name: world.nameOf(unit.id) }));
}

export const stanceCaveats = (...figures: Figure[]): Wording[] =>
  figures.some(({ traits, stance }) => traits.getsDown && stance !== 'standing') ? [combatCaveatText.stanceHeight] : [];

export const sight = (world: World, question: SightQuestion): SightRuling =>
  sightBetween(world, ...pairOf(world, question));

type Pair = [viewer: Figure, target: Figure];
type Rule = (world: World, figures: Pair) => SightRuling;

/** A volley, or a dragon's fire, asks about the same few pairs again and again before anything moves. */
const PAIRS_KEPT = 8;
const lately = new WeakMap<World, { revision: number; views: { figures: Pair; rule: Rule; view: SightRuling }[] }>();

function remembered(world: World, figures: Pair, rule: Rule): SightRuling {
  const { revision } = world;
  if (lately.get(world)?.revision !== revision) lately.set(world, { revision, views: [] });
  const { views } = lately.get(world)!;
  const known = views.find(
    (one) => one.rule === rule && isSameFigure(one.figures[0], figures[0]) && isSameFigure(one.figures[1], figures[1]),
  );
  if (known) return known.view;
  const view = rule(world, figures);
  if (views.unshift({ figures, rule, view }) > PAIRS_KEPT) views.pop();
  return view;
}

export const sightBetween = (world: World, ...figures: Pair): SightRuling => remembered(world, figures, ruleOnSight);

/** Only whether there is a line, and the distance. How much shows takes ten times as long, and is given as all or none. */
export const glanceBetween = (world: World, ...figures: Pair): SightRuling => remembered(world, figures, ruleOnLine);

function ruleOnLine(world: World, figures: Pair): SightRuling {
  const [viewer, target] = [silhouetteOf(world, figures[0]), silhouetteOf(world, figures[1])];
  const distance = shapeDistance(viewer.prisms, target.prisms);
  const isSeen = sightLine(world, viewer, target) !== null;
  const words = { name: world.nameOf(viewer.id), target: world.nameOf(target.id), distance };
  const says = isSeen
    ? say(sightText.seen, { ...words, percent: 100, cover: false })
    : say(sightText.hidden, { ...words, blockers: [] });
  return { ...ruling(isSeen, 'sight.line', says), distance, visible: Number(isSeen), cover: !isSeen, blockers: [] };
}

function ruleOnSight(world: World, figures: Pair): SightRuling {
  const [viewer, target] = [silhouetteOf(world, figures[0]), silhouetteOf(world, figures[1])];
  const distance = shapeDistance(viewer.prisms, target.prisms);
  const line = sightLine(world, viewer, target);
  const share = visibleShare(world, viewer, target);
  const visible = line ? round(share.visible) : 0;
  const cover = visible < COVER_SHARE;
  const [from, to] = line ?? [middleOf(viewer), middleOf(target)];
  const hit = line ? null : firstHit(world.grid, from, to, OBSTACLES, viewer.id, target.id);
  const blockers = [...new Set([...share.hiddenBy, ...(hit ? [hit.prism.id] : [])])];

  const marks: Mark[] = [{ kind: 'line', from, to, legal: line !== null }];
  if (cover) marks.push(...blockers.map((id): Mark => ({ kind: 'blocker', id })));
  if (hit) marks.push({ kind: 'contact', at: hit.at });
  const words = { name: world.nameOf(viewer.id), target: world.nameOf(target.id), distance };
  const names = [...new Set(blockers.map((id) => world.nameOf(id)))].slice(0, MOST_NAMED);
  const seen = line
    ? say(sightText.seen, { ...words, percent: Math.round(visible * 20) * 5, cover })
    : say(sightText.hidden, { ...words, blockers: names.map((name) => say(sightText.quoted, { name })) });
  const area = cover ? undefined : coveringArea(world, figures[1]);
  const says = area ? say(areaRuleText.cover, { seen, name: world.nameOf(area) }) : seen;
  const dependsOn = [viewer.id, target.id, ...blockers, ...(area ? [area] : [])];
  const caveats = [...stanceCaveats(...figures), ...(area ? [areaRuleText.coverCaveat] : [])];
  const details = { marks, dependsOn, caveats };
  return { ...ruling(line !== null, 'sight.line', says, details), distance, visible, cover: cover || !!area, blockers };
}
