import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Scenario } from '@shared/scenario/types';
import type { Camera } from '@renderer/map/camera';
import { useDocument } from '@renderer/document/document';

const SELECT = 'select';

/** Which of Design's tools is in hand, and where its map looks. */
export const useTools = defineStore('tools', () => {
  const active = shallowRef(SELECT);
  /** Counts the times that a tool was picked, the same one too, so that the map can take the focus. */
  const picks = shallowRef(0);

  /** The scenario with what is being drawn or placed. */
  const draft = shallowRef<Scenario>();

  const camera = shallowRef<Camera>();

  function pick(id = SELECT): void {
    active.value = id;
    picks.value++;
  }

  const document = useDocument();
  watch(
    () => document.loads,
    () => {
      active.value = SELECT;
      camera.value = undefined;
    },
  );

  return { active, picks, draft, camera, pick };
});
