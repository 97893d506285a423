import { placeEvent } from '@shared/game/placing';
import { applyEvent } from '@shared/game/reducer';
import { outOfTurn } from '@shared/game/turns';
import { add, distance, roundPoint, subtract, type Point } from '@shared/geometry/vector';
import { playHintText } from '@shared/locale/play';
import type { Wording } from '@shared/locale/phrase';
import { withoutSecrets } from '@shared/scenario/objectives';
import { SOLIDS } from '@shared/table/figure';
import type { World } from '@shared/table/world';
import { terrainAt, unitsAt } from '@renderer/map/hit';
import type { Pointer, Tool, ToolView, ViewContext } from '@renderer/map/tool';
import { useRecord } from '../record/store';
import { useDispute } from './dispute';
import { useFocus } from './focus';
import { usePlan } from './plan';
import { aimPreview, movePreview } from './previews';

const DRAG_AFTER_PIXELS = 4;
/** In cm. A gate's leaves are thin and lie under or beside its arch, so a click on the arch must find them. */
const GROUP_REACH = 6;

/** The pieces that a click may mean: ladders, then the rest from the lowest up. */
function piecesAt(world: World, pointer: Pointer): string[] {
  const hit = terrainAt({ world, floor: null }, pointer);
  const groups = new Set(hit.flatMap(({ group }) => group ?? []));
  const mates = world
    .near(pointer.at, GROUP_REACH, SOLIDS)
    .map(({ id }) => world.solids.get(id)!.terrain)
    .filter(({ group }) => group !== undefined && groups.has(group));
  return [...new Set([...hit, ...mates])]
    .sort((a, b) => Number(b.kind === 'ladder') - Number(a.kind === 'ladder') || a.top - b.top)
    .map(({ id }) => id);
}

interface Grip {
  unit: string;
  from: Point;
  /** What dragging does: put the figure down unchecked, or move it by the rules. Unset until it is a drag. */
  drag?: 'place' | 'move';
}

/** The one tool of Play: a click chooses or aims, and a drag puts a figure where it is. */
export class PlayTool implements Tool {
  private readonly record = useRecord();
  private readonly focus = useFocus();
  private readonly dispute = useDispute();
  private readonly plan = usePlan();
  private pointer: Pointer | undefined;
  private grip: Grip | undefined;
  private isPressed = false;

  down(pointer: Pointer): void {
    this.pointer = pointer;
    this.isPressed = true;
    if (!this.plan.byWaypoints) this.plan.cancel();
    const wantsPoint = this.plan.byWaypoints || ['move', 'place'].includes(this.focus.aim?.ask ?? '');
    const unit = wantsPoint ? undefined : this.figureAt(pointer);
    this.grip = unit === undefined ? undefined : { unit, from: pointer.at };
  }

  move(pointer: Pointer): void {
    this.pointer = pointer;
    const { grip } = this;
    if (!grip || grip.drag || distance(grip.from, pointer.at) < DRAG_AFTER_PIXELS * pointer.pixel) return;
    grip.drag = this.record.onScreen && !pointer.alt ? 'move' : 'place';
    if (grip.drag === 'place') return;
    this.dispute.ask(null);
    this.focus.choose(grip.unit);
    this.plan.rollDie();
  }

  up(pointer: Pointer): void {
    const { grip, isPressed } = this;
    this.grip = undefined;
    this.isPressed = false;
    if (!isPressed) return;
    if (!grip) return this.clickPoint(pointer);
    if (grip.drag === 'move') {
      if (this.focus.wholeSquad && !pointer.shift) return this.plan.moveSquad(subtract(pointer.at, grip.from));
      if (pointer.shift) this.plan.begin();
      return this.plan.give(() => this.plan.leg(this.dropPoint(grip, pointer), pointer.mod));
    }
    if (!grip.drag) return this.clickFigure(grip.unit);
    // A drag of what the verdict depends on corrects the map under it; any other begins the next dispute.
    const corrects = this.dispute.concerns(grip.unit);
    this.focus.place(this.focus.party(grip.unit, pointer.shift), subtract(pointer.at, grip.from));
    this.dispute.measured = false;
    if (!corrects) this.clickFigure(grip.unit);
  }

  leave(): void {
    this.pointer = undefined;
  }

  key(key: string): boolean {
    if (this.plan.orders.length === 0) return false;
    if (key === 'Backspace') this.plan.stepBack();
    else if (key === 'Enter' && this.plan.verdict?.answer?.legal) this.plan.go();
    else return false;
    return true;
  }

  cancel(): boolean {
    const wasGripping = this.grip !== undefined;
    this.grip = undefined;
    this.isPressed = false;
    return wasGripping;
  }

  view({ palette }: ViewContext): ToolView {
    const { record, focus, plan, pointer, grip } = this;
    if (!record.isOpen) return {};
    const { state, world } = record.now;
    const hint = this.hint();
    if (pointer && grip?.drag === 'place') {
      const placed = placeEvent(record.now, focus.party(grip.unit, pointer.shift), subtract(pointer.at, grip.from));
      return { hint, cursor: 'grabbing', draft: withoutSecrets(applyEvent(state, placed).table, focus.revealed) };
    }
    if (grip?.drag === 'move' || plan.steps) {
      const to = pointer && (grip?.drag ? this.dropPoint(grip, pointer) : plan.byWaypoints && pointer.at);
      const { answer: ruling } = plan.judge(to ? plan.leg(to, pointer.mod) : []);
      return { hint, cursor: 'crosshair', shapes: ruling && movePreview(ruling, world, focus.id!, palette) };
    }
    if (!pointer) return { hint };
    const under = this.figureAt(pointer);
    if (!focus.aim) return { hint, cursor: under === undefined ? 'default' : 'grab' };
    const target = under === focus.id || focus.aim.ask === 'move' ? undefined : under;
    const aiming = { unit: focus.id!, aim: focus.aim, at: pointer.at, target, ...record.game.settings };
    return { hint, cursor: 'crosshair', shapes: aimPreview(record.now, aiming, palette) };
  }

  private hint(): Wording {
    const { aim } = this.focus;
    if (this.plan.byWaypoints) return playHintText.waypoints;
    if (!aim) return this.dragonHint() ?? playHintText[this.record.game.settings.tracking];
    return aim.ask === 'place' ? playHintText.place : playHintText[aim.ask === 'move' ? 'destination' : 'target'];
  }

  /** A dragon's reach is that of a flight, which a drag alone does not begin. */
  private dragonHint(): Wording | undefined {
    const { record, focus, dispute } = this;
    const id = focus.figure?.unit.id;
    if (id === undefined || !record.onScreen || dispute.question || outOfTurn(record.now, id, 'move')) return undefined;
    const { traits, flight } = record.now.world.figure(id);
    return traits.flies === 'levels' ? playHintText[flight === 'ground' ? 'grounded' : 'aloft'] : undefined;
  }

  private figureAt(pointer: Pointer): string | undefined {
    return unitsAt(this.record.now.world, pointer)[0]?.id;
  }

  private dropPoint({ unit, from }: Grip, { at }: Pointer): Point {
    return add(this.record.now.world.figure(unit).at, subtract(at, from));
  }

  private clickFigure(id: string): void {
    const { focus, dispute } = this;
    const { aim, figure } = focus;
    if (!figure) return focus.choose(id);
    const unit = figure.unit.id;
    if (id === unit) return aim ? undefined : dispute.ask(null);
    if (aim && aim.ask !== 'move' && aim.ask !== 'place')
      return dispute.ask({ ...aim, ask: aim.ask, unit, target: id });
    const { question } = dispute;
    const isEnemy = this.record.now.world.figure(id).unit.side !== figure.unit.side;
    const canRetarget = question?.ask === 'shot' && isEnemy && dispute.hasShotsLeft;
    if (canRetarget) dispute.ask({ ask: 'shot', unit, target: id, weapon: question.weapon, moved: question.moved });
    else focus.choose(id);
  }

  private clickPoint(pointer: Pointer): void {
    const { at, mod } = pointer;
    const { focus, plan, record } = this;
    if (plan.steps) return plan.give(() => plan.leg(at, mod));
    const unit = focus.figure?.unit;
    if (unit && focus.aim?.ask === 'move')
      return this.dispute.ask({ ask: 'move', unit: unit.id, to: roundPoint(at), run: focus.figure!.ran });
    if (unit && focus.aim?.ask === 'place') {
      focus.aim = null;
      return focus.place(focus.party(unit.id, false), subtract(at, unit.at));
    }
    // A click that misses the target must not lose the question.
    if (focus.aim) return;
    const [first, ...others] = piecesAt(record.now.world, pointer);
    focus.choose(first ?? null, others);
  }
}
