import { passableOverlay } from '@shared/paths/overlays/passable';
import type { Raster } from '@shared/paths/overlays/raster';
import { reachOverlay } from '@shared/paths/overlays/reach';
import { sightField, type SightFieldQuestion } from '@shared/paths/overlays/sightField';
import { TakeoffMap } from '@shared/paths/overlays/takeoffMap';
import type { World } from '@shared/table/world';
import type { Steps } from '@renderer/platform/analysis/protocol';
import { fromAbove, type OverlayGrid } from '@shared/drawing/fromAbove';
import type { OverlayKind } from './overlayStore';

interface OverlayQuestion {
  kind: OverlayKind;
  unit: string;
  die?: number;
  /** The floor filter. */
  upTo?: number;
  /** During a drag, speed matters more than detail. */
  isRough: boolean;
  sight: Pick<SightFieldQuestion, 'level' | 'target' | 'weapon'>;
}

const TURNS = 3;
const SIGHT_CELLS = { fine: 10_000, rough: 900 };

/** Kept from job to job, so that an edit costs what it touches. */
let takeoff: { unit: string; map: TakeoffMap } | undefined;

function areaOf(world: World, { kind, unit, die }: OverlayQuestion): Steps<Raster[]> {
  if (kind === 'reach') return reachOverlay(world, { unit, die, turns: TURNS });
  if (kind === 'passable') return passableOverlay(world, { unit });
  if (takeoff?.unit !== unit) takeoff = { unit, map: new TakeoffMap(unit) };
  return takeoff.map.refresh(world);
}

export function* overlayJob(world: World, question: OverlayQuestion): Steps<OverlayGrid> {
  const { kind, unit, upTo, isRough, sight } = question;
  if (kind !== 'sight') return fromAbove(yield* areaOf(world, question), world.scenario.table, upTo);
  const { width, depth } = world.scenario.table;
  const count = Math.sqrt(SIGHT_CELLS[isRough ? 'rough' : 'fine'] * (width / depth));
  return yield* sightField(world, { ...sight, unit, upTo, cell: Math.max(0.5, width / Math.ceil(count)) });
}
