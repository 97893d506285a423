import { defineStore, storeToRefs } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Point } from '@shared/geometry/vector';
import type { TrackPoint } from '@shared/table/movementTypes';
import type { Text } from '@renderer/ui/i18n';
import { useMode, type Mode } from '@renderer/ui/mode';
import { useDocument } from './document';

/** A move to show from the side, over the terrain along its path. */
export interface SideTrack {
  unit: string;
  points: readonly TrackPoint[];
  legal: boolean;
}

/** How the scenario is being looked at. None of it is saved with the scenario. */
export const useView = defineStore('view', () => {
  const { mode } = storeToRefs(useMode());
  /** The id of the open tab of Design's right column. */
  const panel = shallowRef('inspector');
  /** The floor filter: what begins above this height is left out. Null shows every floor. */
  const floor = shallowRef<number | null>(null);
  /** What the current tool wants next. */
  const hint = shallowRef<Text | null>(null);
  /** Where the pointer is on the table. */
  const cursor = shallowRef<Point | null>(null);
  /** The line that the side section is cut along; null follows the selection. */
  const sectionLine = shallowRef<readonly [Point, Point] | null>(null);
  /** While set, the side section shows this move instead. */
  const sideTrack = shallowRef<SideTrack | null>(null);
  /** The latest request to bring things into view; the map watches it. */
  const revealed = shallowRef<{ ids: readonly string[] } | null>(null);

  function reveal(ids: readonly string[]): void {
    revealed.value = { ids };
  }

  let opensIn: Mode = 'design';

  /** Opens a scenario straight into Play, since Design shows every secret. */
  async function openToPlay(open: () => Promise<unknown>): Promise<void> {
    opensIn = 'play';
    await open().finally(() => (opensIn = 'design'));
  }

  const document = useDocument();
  watch(
    () => document.loads,
    () => {
      floor.value = sectionLine.value = sideTrack.value = revealed.value = null;
      mode.value = opensIn;
    },
    { flush: 'sync' },
  );

  return { mode, panel, floor, hint, cursor, sectionLine, sideTrack, revealed, reveal, openToPlay };
});
