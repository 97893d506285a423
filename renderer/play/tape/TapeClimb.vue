<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { tryText } from '@shared/locale/try';
import { climbFromTape } from '@shared/rules/climb';
import { traitsOf } from '@shared/rules/ruleSets';
import { attempt } from '@renderer/referee/attempt';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import VerdictCard from '../VerdictCard.vue';
import { useProfileChoice } from './choices';
import ObstacleSketch from './ObstacleSketch.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const climber = reactive(useProfileChoice('climber', (profile) => traitsOf(profile).walks));
const tape = reactive<{ height?: number; helped: boolean }>({ helped: false });
const mayBeHelped = computed(() => traitsOf(climber.profile).helps);

const asked = computed(() => {
  const { height, helped } = tape;
  return height === undefined
    ? undefined
    : attempt(() => climbFromTape(climber.profile, { height, helped: helped && mayBeHelped.value }));
});
</script>

<template>
  <TapeForm :profiles="[climber.profile]" :waiting="asked ? undefined : tapeFormText.askClimb" :fault="asked?.fault">
    <SelectField v-model="climber.id" :options="climber.options" :label="tryText.unit" />
    <TapeField v-model="tape.height" :label="tapeFormText.obstacleHeight" :hint="tapeFormText.aboveFeet" />
    <SwitchField v-if="mayBeHelped" v-model="tape.helped" :label="tapeFormText.helped" />
    <template v-if="asked?.answer" #verdict>
      <VerdictCard :ruling="asked.answer" />
      <ObstacleSketch :profile="climber.profile" :height="tape.height ?? 0" :legal="asked.answer.legal" />
    </template>
  </TapeForm>
</template>
