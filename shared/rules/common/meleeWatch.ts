import { legBetween, type Leg, type Span } from '../../geometry/passage';
import { distance, flatten, lerp, TOUCH, type Point } from '../../geometry/vector';
import { say } from '../../locale/phrase';
import { caveatText } from '../../locale/rules/caveats';
import { moveText } from '../../locale/rules/move';
import { engagedEnemies, engageRule, Lookout } from '../../table/engagement';
import { bodyCanStand, ruleOnStanding } from '../../table/standing';
import { foul, type Foul } from './foul';
import { comeToRest } from './ground';
import type { MoveProgress } from './progress';

/** What melee does to a move: it holds one who is fighting, and stops one who comes near an enemy. */
export class MeleeWatch {
  private readonly fighting: string[];
  private readonly lookout: Lookout;
  /** Only Robogear's melee has a book that our caveats could depart from. */
  private readonly isByBook: boolean;

  constructor(private readonly progress: MoveProgress) {
    const { world, figure } = progress;
    this.fighting = engagedEnemies(world, figure).map(({ id }) => id);
    this.lookout = new Lookout(world, figure, this.fighting);
    this.isByBook = figure.traits.engages === 'blows';
  }

  /** The foul, if he is fighting and sets off without breaking off. */
  leave(breaksOff = false): Foul | null {
    const { progress, fighting } = this;
    if (!fighting[0]) return null;
    const rule = engageRule(progress.figure);
    if (!breaksOff) {
      const says = say(moveText.fighting, { name: progress.world.nameOf(fighting[0]) });
      return foul(rule, says, { blockers: fighting, caveats: this.isByBook ? [caveatText.fighting] : [] });
    }
    progress.dependsOn.push(...fighting);
    progress.allowedBy = { rule: this.isByBook ? 'melee.leave' : rule };
    return null;
  }

  /** How far along a stretch he meets an enemy, if he does. */
  readonly interrupt = (leg: Leg, stretch: Span, level: number): number | null => {
    const encounter = this.lookout.meet(leg, stretch, level, this.progress.figure);
    this.progress.engages = encounter?.enemy.id ?? null;
    return encounter?.along ?? null;
  };

  /** Notes an enemy whom he meets where he is, having come there by no leg. */
  lookAround(): void {
    const { at, elevation } = this.progress.figure;
    this.interrupt(legBetween(at, at), { enter: 0, leave: 0 }, elevation);
  }

  /** Where he cannot stand at the point of contact, he stops just short. */
  stop(enemy: string): void {
    const { progress } = this;
    const { world, track, budget } = progress;
    const canStand = (at: Point, elevation: number): boolean =>
      bodyCanStand(world, progress.figure, at, elevation) &&
      ruleOnStanding(world, { ...progress.figure, at, elevation }).legal;
    while (track.length > 1 && !canStand(progress.figure.at, progress.figure.elevation)) {
      const [last, before] = [track.pop()!, track.at(-1)!];
      const length = distance(flatten(before.at), flatten(last.at));
      const back = last.at[2] === before.at[2] ? Math.min(length, 2 * TOUCH) : length;
      progress.distance -= back;
      budget.travelled -= back;
      if (back < length) {
        progress.set({ at: lerp(flatten(last.at), flatten(before.at), back / length) });
      } else {
        budget.fixed -= budget.spent - before.spent;
        // A climb that he never makes costs his comrade nothing either.
        if (progress.helpedAt[progress.helpers.length - 1] === track.length) progress.helpers.pop();
        progress.figure = { ...progress.figure, at: flatten(before.at), elevation: before.at[2] };
      }
    }
    comeToRest(progress);
    if (this.isByBook) progress.caveats.push(caveatText.engage);
    progress.dependsOn.push(enemy);
    progress.marks.push({ kind: 'blocker', id: enemy });
    progress.allowedBy = {
      rule: engageRule(progress.figure),
      says: say(moveText.engages, { name: world.nameOf(enemy), distance: progress.distance }),
    };
  }
}
