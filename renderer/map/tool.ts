import type { Palette } from '@shared/drawing/palette';
import type { Shape } from '@shared/drawing/shapes';
import type { Point } from '@shared/geometry/vector';
import type { Language } from '@shared/locale/phrase';
import type { World } from '@shared/table/world';
import type { Scenario } from '@shared/scenario/types';
import type { Text } from '@renderer/ui/i18n';

/** The mouse, a finger or the keyboard's cursor, on the table. */
export interface Pointer {
  /** In cm, not snapped. */
  at: Point;
  /** How many cm a pixel is, for tolerances. */
  pixel: number;
  shift: boolean;
  /** Held to turn snapping off. */
  alt: boolean;
  /** Ctrl, or ⌘. */
  mod: boolean;
  /** 2 for the second press of a double click; 0 when the menu key was pressed. */
  clicks: number;
}

export interface ToolView {
  /** What the tool wants next. */
  hint?: Text;
  /** Drawn over the map. */
  shapes?: readonly Shape[];
  /** The scenario as a click would leave it, to be shown in place of the real one. */
  draft?: Scenario;
  /** A CSS cursor. */
  cursor?: string;
}

export interface ViewContext {
  palette: Palette;
  /** How many cm a pixel is. */
  pixel: number;
}

/**
 * A state machine fed with plain events; it never sees the canvas. The keyboard's cursor sends `move`, and
 * `down` and `up` together, so a tool that can be worked by clicks alone can be worked without a mouse.
 */
export interface Tool {
  down?(pointer: Pointer): void;
  /** With the button down or not. */
  move?(pointer: Pointer): void;
  up?(pointer: Pointer): void;
  /** The pointer has left the map. */
  leave?(): void;
  /** Takes a key's name as in shortcuts (`Enter`, `Backspace`, `R`), and says whether it used it. */
  key?(key: string, shift: boolean): boolean;
  /** Escape: rolls back what is under way, and says whether anything was. */
  cancel?(): boolean;
  /** Another tool is picked: a chance to keep what is under way, before `cancel`. */
  putAway?(): void;
  /** True lets a drag from here pan the map instead. */
  pans?(pointer: Pointer): boolean;
  /** True leaves the arrow keys to the shortcuts, instead of the keyboard's cursor. */
  yieldsArrows?(): boolean;
  /** Called after every event, and when any reactive state that it read changes. */
  view(context: ViewContext): ToolView;
}

/** What Design gives its tools. */
export interface ToolContext {
  readonly scenario: Scenario;
  readonly world: World;
  readonly language: Language;
  /** The floor filter: what begins above this height is out of reach. */
  readonly floor: number | null;
  /** The grid's step in cm, or null while snapping is off. */
  readonly snapStep: number | null;
  readonly selection: readonly string[];
  select(ids: readonly string[]): void;
  edit(change: (scenario: Scenario) => Scenario): void;
  /** Edits between these show at once, and make one undo step. */
  beginGesture(): void;
  commitGesture(): void;
  cancelGesture(): void;
  /** Goes back to the select tool. */
  finish(): void;
}
