<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { takeoffFromTape } from '@shared/rules/fantasy/tape';
import { t } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import VerdictCard from '../VerdictCard.vue';
import { fliesByLevels, useProfileChoice } from './choices';
import ObstacleSketch from './ObstacleSketch.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const dragon = reactive(useProfileChoice('dragon', fliesByLevels));
const tape = reactive<{ distance?: number; height?: number }>({});
const place = reactive({ overhead: false, narrowLedge: false });

const measured = computed(() => {
  const { distance, height } = tape;
  if (distance === undefined || height === undefined) return undefined;
  return { distance, height, ruling: takeoffFromTape(dragon.profile, { distance, height, ...place }) };
});
</script>

<template>
  <TapeForm :profiles="[dragon.profile]" :waiting="measured ? undefined : tapeFormText.askTakeoff">
    <SelectField v-model="dragon.id" :options="dragon.options" :label="tapeFormText.dragon" />
    <TapeField v-model="tape.distance" :label="tapeFormText.fromAxis" />
    <TapeField v-model="tape.height" :label="tapeFormText.obstacleHeight" :hint="tapeFormText.aboveFeet" />
    <h3 class="small muted optional">{{ t(tapeFormText.ifItMatters) }}</h3>
    <SwitchField v-model="place.narrowLedge" :label="tapeFormText.narrowLedge" />
    <SwitchField v-model="place.overhead" :label="tapeFormText.overhead" />
    <template v-if="measured" #verdict>
      <VerdictCard :ruling="measured.ruling" />
      <ObstacleSketch
        :profile="dragon.profile"
        :distance="measured.distance"
        :height="measured.height"
        :legal="measured.ruling.legal"
      />
    </template>
  </TapeForm>
</template>
