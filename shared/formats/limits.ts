const MEGABYTE = 1024 * 1024;

/** What Parapet refuses to go past; docs/limits.md states each. A limit may be raised, never lowered. */
export const LIMITS = {
  fileBytes: 64 * MEGABYTE,
  csvBytes: 4 * MEGABYTE,
  csvRows: 10_000,
  nesting: 64,
  /** Numbers, texts, lists and objects in one file. */
  values: 1_000_000,
  pieces: 20_000,
  units: 5_000,
  /** Of each other list: profiles, squads, zones and so on. */
  entries: 5_000,
  triggers: 500,
  /** The conditions of one trigger, and its effects. */
  clauses: 50,
  outlinePoints: 1_000,
  wallPoints: 10_000,
  /** In all the walls and outlines of one scenario. */
  points: 200_000,
  /** Either side of the table, in cm. */
  tableSize: 2_000,
  /** Any other length, height or coordinate, in cm. */
  length: 10_000,
  pictureBytes: 32 * MEGABYTE,
  pictureSide: 16_384,
  picturePixels: 100_000_000,
  /** Pages of one true-size print. */
  tiles: 1_000,
  /** Faults listed for one file; the reader stops looking after that. */
  faults: 100,
} as const;

export const inMegabytes = (bytes: number): number => bytes / MEGABYTE;
