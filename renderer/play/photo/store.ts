import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Shape } from '@shared/drawing/shapes';
import { useRecord } from '../record/store';

/** A photo of the table as it is now, under the figures. It is no part of the game's record. */
export const useTablePhoto = defineStore('tablePhoto', () => {
  const record = useRecord();
  const data = shallowRef<string>();
  const percent = shallowRef(80);

  const table = computed(() => record.game.scenario.table);
  const isShown = computed(() => !!data.value && record.isOpen && record.step === null);
  const shapes = computed((): Shape[] => {
    if (!isShown.value) return [];
    const { width, depth } = table.value;
    return [{ kind: 'image', data: data.value!, at: [0, 0], width, depth, opacity: percent.value / 100 }];
  });

  async function take(): Promise<void> {
    const { askToStraighten, pickPhoto } = await import('@renderer/map/photo/photo');
    const photo = await pickPhoto();
    const flat = photo && (await askToStraighten(photo, record.state.table));
    if (flat) data.value = flat.data;
  }

  const remove = (): void => (data.value = undefined);
  watch(() => record.isOpen && record.game.started, remove);

  return { percent, isShown, shapes, take, remove };
});
