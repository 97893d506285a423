import { ROUNDING } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import type { Stance } from '../../scenario/types';
import { STATURE } from '../../table/altitude';
import { withinEngageDistance } from '../../table/engagement';
import { isOnGround, type Figure } from '../../table/figure';
import type { MoveQuestion, MoveRuling, Order } from '../../table/movementTypes';
import { figureDistance } from '../../table/sight/line';
import type { World } from '../../table/world';
import type { OpenBudget } from '../common/budget';
import { foul, throwFirst, type Foul } from '../common/foul';
import { comeToRest, takeLadder, walkTo } from '../common/ground';
import { MeleeWatch } from '../common/meleeWatch';
import { MoveProgress } from '../common/progress';
import { judgeRise } from '../../table/rise';
import type { LevelChange } from '../../table/walk';

/** Move, after stance and running. */
export const infantryAllowance = (move: number, stance: Stance, run = false): number =>
  move * (run ? 2 : 1) * (stance === 'standing' ? 1 : 0.5);

/** An infantryman's turn. */
class InfantryMove {
  private readonly melee: MeleeWatch;

  constructor(
    private readonly progress: MoveProgress,
    private readonly question: MoveQuestion,
    private readonly move: number,
  ) {
    this.melee = new MeleeWatch(progress);
  }

  run(): void {
    const { progress, question } = this;
    const { orders } = question;
    const firstStep = orders.findIndex((order) => 'to' in order || 'ladder' in order);
    const stances = orders
      .slice(0, firstStep < 0 ? undefined : firstStep)
      .flatMap((order) => ('stance' in order ? [order.stance] : []));
    throwFirst(
      this.runFoul(stances.at(-1) ?? progress.figure.stance),
      (firstStep >= 0 || stances.length > 0) && this.melee.leave(question.breakOff),
    );
    if (question.run) progress.allowedBy = { rule: 'infantry.run' };
    if (question.helped) progress.caveats.push(caveatText.help);
    this.reckonAllowance();

    for (const [index, order] of orders.entries()) {
      progress.order = index;
      this.carryOut(order);
      if (progress.engages !== null) return this.melee.stop(progress.engages);
    }
    comeToRest(progress);
  }

  private runFoul(stance: Stance): Foul | null {
    const { run, ranLastTurn } = this.question;
    if (run && ranLastTurn) return foul('infantry.run', say(moveText.ranLastTurn));
    return run && stance !== 'standing'
      ? foul('infantry.run', say(moveText.runsStanding), { caveats: [caveatText.runStanding] })
      : null;
  }

  private reckonAllowance(): void {
    const { progress, question } = this;
    progress.budget.allowance = infantryAllowance(this.move, progress.figure.stance, question.run);
    if (question.helped && progress.distance === 0) progress.budget.fixed = progress.budget.allowance / 2;
  }

  private carryOut(order: Order): void {
    const { progress } = this;
    if ('turn' in order) progress.turn(order.turn);
    else if ('stance' in order) this.changeStance(order.stance);
    else if ('ladder' in order) {
      takeLadder(progress, order.ladder);
      this.melee.lookAround();
    } else if ('to' in order) {
      walkTo(progress, order.to, {
        climb: (change) => this.climb(change, order.helper),
        interrupt: this.melee.interrupt,
      });
    }
  }

  private changeStance(stance: Stance): void {
    const { progress } = this;
    const { budget, figure } = progress;
    if (stance === figure.stance) return;
    if (progress.distance > 0) {
      const caveats = [caveatText.stance];
      const margin = this.move / 2 - budget.spent;
      throwFirst(
        STATURE[stance] > STATURE[figure.stance] && foul('infantry.stance', say(moveText.risesFirst), { caveats }),
        margin < -ROUNDING &&
          foul('infantry.stance', say(moveText.tooLateToGetDown, { spent: budget.spent, half: this.move / 2 }), {
            caveats,
            margin,
          }),
        this.runFoul(stance),
      );
    }
    progress.caveats.push(caveatText.stance);
    progress.figure = { ...figure, stance };
    this.reckonAllowance();
  }

  private climb({ from, to, ids }: LevelChange, helperId: string | undefined): void {
    const { progress } = this;
    const { budget, figure } = progress;
    const kind = judgeRise(figure.traits.rise, to - from);
    if (kind === 'free') return;
    if (this.question.helped && ids.includes(this.question.helped.obstacle)) return;
    budget.fixed += budget.allowance / 2;
    progress.caveats.push(caveatText.climb);
    throwFirst(budget.check(), kind === 'help' && this.helpFoul(to - from, ids, helperId));
    progress.allowedBy = { rule: kind === 'help' ? 'infantry.help' : 'infantry.climb' };
    if (kind !== 'help') return;
    progress.caveats.push(caveatText.help);
    progress.dependsOn.push(helperId!);
    progress.helpers.push({ comrade: helperId!, obstacle: ids.at(-1)! });
    progress.helpedAt.push(progress.track.length);
  }

  private helpFoul(height: number, blockers: string[], helperId: string | undefined): Foul | null {
    const { world, figure } = this.progress;
    const limit = figure.traits.rise.alone;
    if (helperId === undefined) {
      const says = say(moveText.needsHelp, { name: world.nameOf(blockers.at(-1)!), height, limit });
      return foul('infantry.help', says, { blockers, margin: limit - height });
    }
    const helper = world.figure(helperId);
    const name = world.nameOf(helperId);
    const details = { blockers, caveats: [caveatText.help] };
    const comrade =
      helper.traits.helps && helper.unit.side === figure.unit.side && helper.id !== figure.id && isOnGround(helper);
    if (!comrade) return foul('infantry.help', say(moveText.noComrade, { name }), details);
    if (withinEngageDistance(world, figure, helper)) return null;
    const [gap, near] = [figureDistance(world, figure, helper), world.options.engageDistance];
    this.progress.dependsOn.push(helperId);
    return foul('infantry.help', say(moveText.comradeTooFar, { name, gap, near }), { ...details, margin: near - gap });
  }
}

export function moveInfantry(
  world: World,
  figure: Figure,
  question: MoveQuestion,
  move: number,
  open: OpenBudget,
): MoveRuling {
  const budget = open('move.points', infantryAllowance(move, figure.stance, question.run));
  const progress = new MoveProgress(world, figure, budget, figure.elevation);
  return progress.rule(() => new InfantryMove(progress, question, move).run());
}
