import type { Game, GameEvent, GameSettings } from '../game/types';
import type { Phrase } from '../locale/phrase';
import { channelGroup, type Outcome } from './channels';

export type GameOpening =
  | {
      readonly status: 'opened';
      readonly game: Game;
      /** Where it is saved from now on. */
      readonly path: string;
      /** Why a damaged file was read only up to its last good event. Play then goes on in a new file. */
      readonly dropped?: readonly Phrase[];
      /** Nothing is at `path` until the game is saved. */
      readonly isNew: boolean;
    }
  | { readonly status: 'refused'; readonly faults: readonly Phrase[] }
  | { readonly status: 'cancelled' };

export interface RecentGame {
  readonly path: string;
  readonly name: string;
  /** In ms since 1970. */
  readonly saved: number;
}

/** The open game's first `keep` events stay, and `events` follow them. */
export interface GameChange {
  readonly keep: number;
  readonly events: readonly GameEvent[];
  readonly settings: GameSettings;
}

export interface GameCalls {
  /** Gives a new game a file of its own. Nothing is written until `save`. */
  begin(game: Game): GameOpening;
  /** The path of a game that was dropped or named at a launch, if one is waiting. */
  takeIncoming(): string | null;
  /** Opens a recent or an incoming game or, with null, asks which file. */
  open(path: string | null): GameOpening;
  /** The game that was on screen when the app last stopped. */
  resume(): GameOpening;
  /** Says whether the game is on screen, and so whether the next start goes back to it. */
  shown(isShown: boolean): void;
  /** Gives the file's path, which is a new one if another program has changed the old file. */
  save(change: GameChange): Outcome<string>;
  /** Asks where, and goes on in that file. Gives its path. */
  saveAs(): Outcome<string>;
  /** Asks what to do about a game that cannot be saved. */
  askAboutFailure(): 'saveAs' | 'retry' | 'discard' | 'cancel';
  close(): void;
  recent(): RecentGame[];
  /** Shows the file in the system's file manager. */
  reveal(): void;
}

export const gameChannels = channelGroup<GameCalls>('game');
