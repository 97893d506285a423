import type { Language, Phrase } from '../../locale/phrase';
import type { Paper } from './paper';

export const SHEETS = ['scenario', 'handout', 'phone', 'tiles', 'aids'] as const;
export type Sheet = (typeof SHEETS)[number];

/** These are for posting and sending, so they may be in colour and be saved as pictures. */
export const isHandedOut = (sheet: Sheet): boolean => sheet === 'handout' || sheet === 'phone';

export const SCENARIO_PARTS = ['map', 'placing', 'reference', 'sides', 'umpire'] as const;
export type ScenarioPart = (typeof SCENARIO_PARTS)[number];
export const DEFAULT_PARTS: readonly ScenarioPart[] = ['map', 'placing', 'reference', 'sides'];

export const AIDS = ['ruler', 'gauge', 'markers', 'sweeps', 'standins'] as const;
export type Aid = (typeof AIDS)[number];

/** A part of the table, in cm. */
export interface Area {
  x: number;
  y: number;
  width: number;
  depth: number;
}

/** What every printed page depends on, whatever it shows. */
export interface Edition {
  paper: Paper;
  language: Language;
  /** The day of printing, as 2026-12-25. */
  date: string;
}

export interface SheetRequest extends Edition {
  sheet: Sheet;
  /** Print one side's set: nothing in it gives away another side's secrets. */
  side?: string;
  /** False sets a handout or a phone sheet in black and white, as the other sheets always are. */
  colour?: boolean;
  parts?: readonly ScenarioPart[];
  /** The dragon whose take-off map lies under the set-up map. */
  takeoffMap?: string;
  /** The tiles' part of the table; all of it by default. */
  area?: Area;
  aids?: readonly Aid[];
}

/** A request that cannot be met, such as an area off the table. */
export class SheetError extends Error {
  constructor(readonly says: Phrase) {
    super(says.wording.en);
  }
}

/** The local calendar day of a moment, for `Edition.date`. */
export const dayOf = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
