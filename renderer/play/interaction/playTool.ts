import { useTimeoutFn } from '@vueuse/core';
import { dot } from '@shared/drawing/shapes';
import { placeEvent } from '@shared/game/placing';
import { applyEvent } from '@shared/game/reducer';
import { withTarget } from '@shared/game/settling';
import { outOfTurn } from '@shared/game/turns';
import type { ActionOf } from '@shared/game/types';
import { lay } from '@shared/game/umpire';
import { add, distance, roundPoint, subtract, type Point } from '@shared/geometry/vector';
import { squadText } from '@shared/locale/attacks';
import { playHintText } from '@shared/locale/play';
import type { Wording } from '@shared/locale/phrase';
import { withoutSecrets } from '@shared/scenario/objectives';
import { canBeShot } from '@shared/rules/common/onMap';
import { piecesAt, unitsAt } from '@renderer/map/hit';
import type { Pointer, Tool, ToolView, ViewContext } from '@renderer/map/tool';
import { perform } from '../record/perform';
import { useRecord } from '../record/store';
import { bannerAt } from './banners';
import { useDispute } from './dispute';
import { useFocus } from './focus';
import { laying, lyingMarkerAt } from './markerDrag';
import { usePlan } from './plan';
import { aimPreview, movePreview, wayPreview } from './previews';

const DRAG_AFTER_PIXELS = 4;
/** A dragged squad's ways round obstacles are slow to find, so a worker seeks them once the pointer has rested this long. */
const REST_MS = 150;

interface Grip {
  unit: string;
  from: Point;
  /** It is held by its squad's name. */
  byBanner?: boolean;
  /** What dragging does: put the figure down unchecked, or move it or its squad by the rules. Unset until it is a drag. */
  drag?: 'place' | 'move' | 'squad';
}

/** The one tool of Play: a click chooses or aims, and a drag puts a figure where it is. */
export class PlayTool implements Tool {
  private readonly record = useRecord();
  private readonly focus = useFocus();
  private readonly dispute = useDispute();
  private readonly plan = usePlan();
  private readonly rest = useTimeoutFn(() => this.seekWaysRound(), REST_MS, { immediate: false });
  private pointer: Pointer | undefined;
  private grip: Grip | undefined;
  private held: { marker: string; from: Point } | undefined;
  private isPressed = false;

  down(pointer: Pointer): void {
    this.pointer = pointer;
    this.isPressed = true;
    if (!this.plan.byWaypoints) this.plan.cancel();
    const wantsPoint = this.plan.byWaypoints || ['move', 'place'].includes(this.focus.aim?.ask ?? '');
    this.grip = wantsPoint ? undefined : this.gripAt(pointer);
    const marker = wantsPoint ? undefined : this.markerAt(pointer);
    this.held = marker === undefined ? undefined : { marker, from: pointer.at };
  }

  move(pointer: Pointer): void {
    this.pointer = pointer;
    const { grip } = this;
    this.plan.restsAt = null;
    if (grip) this.rest.start();
    if (!grip || grip.drag || distance(grip.from, pointer.at) < DRAG_AFTER_PIXELS * pointer.pixel) return;
    const { record, focus } = this;
    if (grip.byBanner) focus.chooseSquad(grip.unit);
    // No rule moves a gun, so the umpire's hand does.
    const byRules = record.onScreen && !pointer.alt && record.now.world.figure(grip.unit).traits.moves;
    grip.drag = !byRules ? 'place' : focus.party(grip.unit, false).length > 1 && !pointer.shift ? 'squad' : 'move';
    if (grip.drag === 'place') return;
    this.dispute.ask(null);
    if (grip.drag === 'squad') return;
    focus.choose(grip.unit);
    this.plan.rollDie();
  }

  up(pointer: Pointer): void {
    const { grip, isPressed } = this;
    const laid = this.markerDrag(pointer);
    if (grip?.drag === 'squad') this.plan.moveSquad(subtract(pointer.at, grip.from));
    this.cancel();
    if (!isPressed || grip?.drag === 'squad') return;
    if (laid) return void perform(laid);
    if (!grip) return this.clickPoint(pointer);
    if (grip.drag === 'move') {
      if (pointer.shift) this.plan.begin();
      return this.plan.give(() => this.plan.leg(this.dropPoint(grip, pointer), pointer.mod));
    }
    if (!grip.drag) return grip.byBanner ? this.clickBanner(grip.unit) : this.clickFigure(grip.unit);
    // A drag of what the verdict depends on corrects the map under it; any other begins the next dispute.
    const staysChosen = this.dispute.concerns(grip.unit) || this.focus.party(grip.unit, false).length > 1;
    this.focus.place(this.focus.party(grip.unit, pointer.shift), subtract(pointer.at, grip.from));
    this.dispute.measured = false;
    if (!staysChosen) this.clickFigure(grip.unit);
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
    const wasGripping = (this.grip ?? this.held) !== undefined;
    this.grip = this.held = undefined;
    this.plan.restsAt = null;
    this.isPressed = false;
    return wasGripping;
  }

  view({ palette }: ViewContext): ToolView {
    const { record, focus, plan, pointer, grip } = this;
    if (!record.isOpen) return {};
    const { state, world } = record.now;
    const hint = this.hint();
    const laid = pointer && this.markerDrag(pointer);
    if (laid) {
      const shapes = [dot(laid.at, 4, { fill: palette.ink, stroke: palette.halo })];
      return {
        hint,
        cursor: 'grabbing',
        shapes,
        draft: withoutSecrets(lay(record.now, laid).state.table, focus.revealed),
      };
    }
    if (pointer && grip?.drag === 'place') {
      const placed = placeEvent(record.now, focus.party(grip.unit, pointer.shift), subtract(pointer.at, grip.from));
      return { hint, cursor: 'grabbing', draft: withoutSecrets(applyEvent(state, placed).table, focus.revealed) };
    }
    if (pointer && grip?.drag === 'squad') {
      const { moves } = plan.squadMove(subtract(pointer.at, grip.from), true);
      const shapes = moves.flatMap(({ unit, ruling }) => wayPreview(ruling, record.now.world, unit, palette));
      return { hint, cursor: 'grabbing', shapes };
    }
    if (grip?.drag === 'move' || plan.steps) {
      const to = pointer && (grip?.drag ? this.dropPoint(grip, pointer) : plan.byWaypoints && pointer.at);
      const { answer: ruling } = plan.judge(to ? plan.leg(to, pointer.mod) : []);
      return { hint, cursor: 'crosshair', shapes: ruling && movePreview(ruling, world, focus.id!, palette) };
    }
    if (!pointer) return { hint };
    const under = this.figureAt(pointer);
    if (!focus.aim) return { hint, cursor: this.gripAt(pointer) || this.markerAt(pointer) ? 'grab' : 'default' };
    const target = under === focus.id || focus.aim.ask === 'move' ? undefined : under;
    const aiming = { unit: focus.id!, aim: focus.aim, at: pointer.at, target, ...record.game.settings };
    return { hint, cursor: 'crosshair', shapes: aimPreview(record.now, aiming, palette) };
  }

  private seekWaysRound(): void {
    const { grip, pointer } = this;
    if (pointer && grip?.drag === 'squad') this.plan.restsAt = subtract(pointer.at, grip.from);
  }

  private hint(): Wording {
    const { aim } = this.focus;
    if (this.plan.byWaypoints) return playHintText.waypoints;
    if (!aim && this.focus.wholeSquad && this.record.onScreen) return squadText.hint;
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

  private markerAt(pointer: Pointer): string | undefined {
    const { record, focus } = this;
    return focus.aim || this.figureAt(pointer) ? undefined : lyingMarkerAt(record.state, pointer, focus.revealed);
  }

  private markerDrag({ at, pixel }: Pointer): ActionOf<'lay'> | undefined {
    const { held, record } = this;
    if (!held || distance(held.from, at) < DRAG_AFTER_PIXELS * pixel) return undefined;
    return laying(record.now, held.marker, subtract(at, held.from));
  }

  /** A figure and a marker come before a squad's name, which may lie over them. */
  private gripAt(pointer: Pointer): Grip | undefined {
    const figure = this.figureAt(pointer);
    const unit =
      figure ?? (this.focus.aim || this.markerAt(pointer) ? undefined : bannerAt(this.record.state, pointer));
    return unit === undefined ? undefined : { unit, from: pointer.at, byBanner: figure === undefined };
  }

  private clickBanner(man: string): void {
    this.dispute.ask(null);
    this.focus.chooseSquad(man);
  }

  private dropPoint({ unit, from }: Grip, { at }: Pointer): Point {
    return add(this.record.now.world.figure(unit).at, subtract(at, from));
  }

  private clickFigure(id: string): void {
    const { focus, dispute } = this;
    const { aim, figure } = focus;
    if (!figure) return focus.choose(id);
    const unit = figure.unit.id;
    if (id === unit) {
      if (aim) return;
      focus.choose(id);
      return dispute.ask(null);
    }
    if (aim && aim.ask !== 'move' && aim.ask !== 'place')
      return dispute.ask({ ...aim, ask: aim.ask, unit, target: id });
    const { question } = dispute;
    const isEnemy = this.record.now.world.figure(id).unit.side !== figure.unit.side;
    if (question?.ask === 'fire' && isEnemy && !dispute.outcome)
      return dispute.ask(withTarget(this.record.now, question, id, dispute.overruled));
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
    const { world } = record.now;
    const pieces = piecesAt(world, pointer);
    const { aim } = focus;
    if (!aim) return focus.choose(pieces[0] ?? null, pieces.slice(1));
    // A click that misses the target must not lose the question.
    const target = pieces.find((id) => canBeShot(world.solid(id)?.terrain));
    if (target && (aim.ask === 'shot' || aim.ask === 'volley'))
      this.dispute.ask({ ...aim, ask: aim.ask, unit: unit!.id, target });
  }
}
