import type { World } from '../table/world';
import { worldOf } from '../rules/ruleSets';
import { withId } from '../scenario/lists';
import { markerChanges } from './markers';
import { progressAfter } from './objectives';
import { applyEvent, replay } from './reducer';
import type { Game, GameEvent, GameState } from './types';

/**
 * A game at one moment: its record, and the state and World that the record leads to. It never changes, so to look
 * ahead is to act and drop the answer, and to undo is to keep the game from before.
 */
export class LiveGame {
  constructor(
    readonly record: Game,
    readonly state: GameState = replay(record),
    private readonly shared: { world?: World } = {},
  ) {}

  /** All moments of a game share one World, which is brought to the one that asks. Ask again after using another. */
  get world(): World {
    const world = (this.shared.world ??= worldOf(this.state.table));
    return world.scenario === this.state.table ? world : world.update(this.state.table);
  }

  /** On screen the rules are enforced. On a real table, whatever has happened has happened. */
  get onScreen(): boolean {
    return this.record.settings.tracking === 'screen';
  }

  /** The game after a new event, into which is written what it does to the markers and the objectives. */
  after(event: GameEvent): LiveGame {
    const plain = this.withEvent(event);
    const markers = markerChanges(this, event, plain.state);
    const marked = markers.length > 0 ? { ...event, markers: [...(event.markers ?? []), ...markers] } : event;
    const moved = marked === event ? plain : this.withEvent(marked);
    const progress = progressAfter(moved, event);
    return progress.length > 0
      ? this.withEvent({ ...marked, progress: [...(event.progress ?? []), ...progress] })
      : moved;
  }

  private withEvent(event: GameEvent): LiveGame {
    return new LiveGame(
      { ...this.record, events: [...this.record.events, event] },
      applyEvent(this.state, event),
      this.shared,
    );
  }

  /** The game with other events: fewer to undo or look back, and more to redo. It costs a replay. */
  withEvents(events: GameEvent[]): LiveGame {
    return new LiveGame({ ...this.record, events }, undefined, this.shared);
  }

  /** The same moment under other settings, or with other dice to come. */
  with(changes: Partial<Pick<Game, 'settings' | 'seed'>>): LiveGame {
    return new LiveGame({ ...this.record, ...changes }, this.state, this.shared);
  }

  /** The same moment as one side may know it: with other dice to come, and without the other sides' choices. */
  seenBy(side: string): LiveGame {
    const { record, state } = this;
    const isOwn = (choice: string): boolean => withId(state.scenario.choices, choice)!.side === side;
    const chosen = new Map([...state.chosen].filter(([choice]) => isOwn(choice)));
    if (chosen.size === state.chosen.size) return this.with({ seed: 0 });
    const events = record.events.filter((event) => event.type !== 'choice' || isOwn(event.choice));
    return new LiveGame({ ...record, seed: 0, events }, { ...state, chosen }, this.shared);
  }

  /** The same game, in which all that has happened since an earlier moment is undone together. */
  asOneOrderSince(earlier: LiveGame): LiveGame {
    const first = earlier.record.events.length;
    if (this.record.events.length <= first + 1) return this;
    const events = this.record.events.map((event, index) => (index > first ? { ...event, joined: true } : event));
    return new LiveGame({ ...this.record, events }, this.state, this.shared);
  }
}

/** How many events are left when the last order is undone. */
export const beforeLastOrder = (events: readonly GameEvent[]): number =>
  Math.max(
    0,
    events.findLastIndex(({ joined }) => !joined),
  );
