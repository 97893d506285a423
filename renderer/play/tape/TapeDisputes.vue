<script setup lang="ts">
import { Bird, Crosshair, Dice5, Flame, Mountain, RotateCw, Swords } from '@lucide/vue';
import { provide, shallowRef } from 'vue';
import { tapeFormText, tapeKindText } from '@shared/locale/tapeDisputes';
import type { Scenario } from '@shared/scenario/types';
import { optionsFrom } from '@renderer/ui/kit/option';
import UiTabs from '@renderer/ui/kit/UiTabs.vue';
import DiceTray from '../verdict/DiceTray.vue';
import { TAPE_SCENARIO } from './choices';
import TapeClimb from './TapeClimb.vue';
import TapeFlight from './TapeFlight.vue';
import TapeMelee from './TapeMelee.vue';
import TapePower from './TapePower.vue';
import TapeShot from './TapeShot.vue';
import TapeTakeoff from './TapeTakeoff.vue';

/** Disputes settled from army lists and a tape measure, with no positions. */
const props = defineProps<{ scenario?: Scenario }>();
provide(TAPE_SCENARIO, () => props.scenario);

const FORMS = {
  shot: { icon: Crosshair, form: TapeShot },
  melee: { icon: Swords, form: TapeMelee },
  power: { icon: Flame, form: TapePower },
  flight: { icon: Bird, form: TapeFlight },
  takeoff: { icon: RotateCw, form: TapeTakeoff },
  climb: { icon: Mountain, form: TapeClimb },
  tray: { icon: Dice5, form: DiceTray },
};
const KINDS = optionsFrom(tapeKindText).map((option) => ({ ...option, icon: FORMS[option.value].icon }));
const kind = shallowRef<keyof typeof FORMS>('shot');
</script>

<template>
  <UiTabs v-model="kind" class="tape" :options="KINDS" :label="tapeFormText.kinds">
    <component :is="FORMS[kind].form" />
  </UiTabs>
</template>

<style scoped>
.tape {
  flex: 1;
  height: 100%;
  background: var(--surface);
}
.tape :deep(.tab-list) {
  justify-content: center;
  font-size: var(--text-large);
}
.tape :deep(.tab) {
  padding: 10px 22px;
}
.tape :deep(.tray) {
  padding: 16px 20px;
}
</style>
