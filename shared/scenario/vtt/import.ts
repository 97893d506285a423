import { withoutRepeats } from '../../geometry/polygon';
import { distance, round, roundPoint, scale, type Point } from '../../geometry/vector';
import { say, type Language, type Phrase } from '../../locale/phrase';
import { vttText } from '../../locale/vtt';
import { createScenario } from '../create';
import { refuse, succeed, type Reading } from '../../formats/reading';
import { checked, EditRefused } from '../edits/guard';
import { idMaker } from '../edits/items';
import { DECIMALS } from '../edits/motion';
import { LIMITS } from '../../formats/limits';
import { crossingOf, isFlat, tidyOutline } from '../simpleOutline';
import type { Scenario, Terrain, Wall } from '../types';
import { clipPolyline } from './clip';
import type { VttMap } from './read';

export interface VttOptions {
  /** Cm to a square. */
  readonly square: number;
  readonly height: number;
  /** By default, a fifth of a square. */
  readonly thickness?: number;
  /** What becomes of walls beyond the picture; by default they are clipped. */
  readonly outside?: 'clip' | 'keep';
  /** What a portal that is not closed stands for: Dungeondraft saves windows so. By default, a gateway. */
  readonly open?: 'gateways' | 'windows';
  readonly title?: string;
  /** For the names of doors. */
  readonly language: Language;
}

/** Editors leave an outline up to 0.01 of a square short of closed. */
const CLOSING_GAP = 0.02;
/** The opening of a gateway, as a share of the wall's height. */
const OPENING = 0.75;
/** A window's sill, in cm: a figure looks over it. */
const SILL = 2;
/** At full strength a painted map hides the pieces that stand on it. */
const PICTURE_OPACITY = 0.7;

/** The range of each length that the user gives, in cm. */
export const VTT_LENGTHS = { min: 0.01, max: 1000 } as const;

export const defaultThickness = (square: number): number => round(square / 5, DECIMALS);

const isLoop = (line: readonly Point[]): boolean => line.length > 3 && distance(line[0]!, line.at(-1)!) <= CLOSING_GAP;

function terrainOf(map: VttMap, options: VttOptions, size: Point): { terrain: Terrain[]; notes: Phrase[] } {
  const { square, height: top, thickness = defaultThickness(square), outside = 'clip', language } = options;
  const freshId = idMaker(createScenario());
  const terrain: Terrain[] = [];
  const counts = { segments: 0, outsideDoors: 0, noLength: 0, walls: 0, blocks: 0, doors: 0, gateways: 0, windows: 0 };
  const rounded = (points: Point[]): Point[] => withoutRepeats(points.map((point) => roundPoint(point, DECIMALS)));

  const runsOf = (line: Point[], tally: 'segments' | 'outsideDoors'): Point[][] => {
    const joined = isLoop(line) ? [...line.slice(0, -1), line[0]!] : line;
    const inCm = joined.map((point) => roundPoint(scale(point, square), DECIMALS));
    const points = withoutRepeats(inCm);
    const clipped = clipPolyline(inCm, size);
    counts.noLength += line.length - points.length;
    counts[tally] += clipped.outside;
    return (outside === 'keep' ? [points] : clipped.runs.map(rounded)).filter((run) => run.length > 1);
  };
  const addWall = (stem: 'wall' | 'door' | 'gateway' | 'window', points: Point[], fields: Partial<Wall> = {}): void => {
    terrain.push({ id: freshId(stem), kind: 'wall', points, thickness, top, ...fields });
    counts[`${stem}s`]++;
  };

  for (const points of map.walls.flatMap((line) => runsOf(line, 'segments'))) addWall('wall', points);
  for (const points of map.objects.flatMap((line) => runsOf(line, 'segments'))) {
    const outline = tidyOutline(points);
    const isClosed = outline.length < points.length && outline.length <= LIMITS.outlinePoints;
    if (!isClosed || isFlat(outline) || crossingOf(outline)) addWall('wall', points);
    else {
      terrain.push({ id: freshId('block'), kind: 'block', outline, top });
      counts.blocks++;
    }
  }
  for (const { ends, closed } of map.doors) {
    for (const points of runsOf(ends, 'outsideDoors')) {
      const stem = closed ? 'door' : options.open === 'windows' ? 'window' : 'gateway';
      const name = vttText[stem][language];
      addWall(stem, points, { name, ...(closed ? { door: true } : { bottom: round(top * OPENING, DECIMALS) }) });
      const sill = { name, points, thickness, top: Math.min(SILL, round(top / 4, DECIMALS)) };
      if (stem === 'window') terrain.push({ id: freshId('sill'), kind: 'wall', ...sill });
    }
  }

  const notes = [say(vttText.summary, { ...counts, width: size[0], depth: size[1] })];
  if (counts.windows > 0) notes.push(say(vttText.windows, { n: counts.windows }));
  if (terrain.length === 0) notes.push(say(vttText.noWalls));
  const beyond = [
    ...(counts.segments > 0 ? [say(vttText.segments, { n: counts.segments })] : []),
    ...(counts.outsideDoors > 0 ? [say(vttText.doors, { n: counts.outsideDoors })] : []),
  ];
  if (beyond.length > 0) notes.push(say(outside === 'keep' ? vttText.kept : vttText.clipped, { beyond }));
  if (counts.noLength > 0) notes.push(say(vttText.noLength, { n: counts.noLength }));
  return { terrain, notes };
}

/** A scenario whose table is the map's picture. The notes begin with a count of what was made. */
export function importVtt(map: VttMap, options: VttOptions): Reading<Scenario> {
  const [width, depth] = roundPoint(scale(map.size, options.square), DECIMALS);
  if (Math.max(width, depth) > LIMITS.tableSize) {
    return refuse('limit', say(vttText.tableTooLarge, { width, depth, limit: LIMITS.tableSize }));
  }
  const { terrain, notes } = terrainOf(map, options, [width, depth]);
  const scenario = createScenario({
    title: options.title ?? '',
    table: { width, depth, square: options.square },
    terrain,
    ...(map.picture && { picture: { data: map.picture, at: [0, 0], width, depth, opacity: PICTURE_OPACITY } }),
  });
  try {
    return succeed(checked(createScenario(), scenario), notes);
  } catch (error) {
    if (error instanceof EditRefused) return refuse('limit', ...error.faults);
    throw error;
  }
}
