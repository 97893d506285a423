<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue';
import { disputeText } from '@shared/locale/game';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { tryShotText } from '@shared/locale/try';
import { canFight, judgeByTape } from '@shared/rules/attack';
import { isWarrior } from '@shared/rules/fantasy/card';
import { attempt } from '@renderer/referee/attempt';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { pairOf, useProfileChoice, useTapeOptions } from './choices';
import StrikeVerdict from './StrikeVerdict.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const POWERS = ['fire', 'roar'] as const;

const options = useTapeOptions();
const dragon = reactive(useProfileChoice('breather', ({ card }) => POWERS.some((power) => card?.[power])));
const target = reactive(
  useProfileChoice('warrior', (profile) => isWarrior({ profile }) && canFight(dragon.profile, profile)),
);
const chosen = shallowRef<(typeof POWERS)[number]>('fire');
const distance = shallowRef<number>();
const how = reactive({ cover: false, wounded: false });

const powers = computed(() => POWERS.filter((power) => dragon.profile.card?.[power]));
const attack = computed(() => (powers.value.includes(chosen.value) ? chosen.value : powers.value[0]!));
const asked = computed(() => {
  if (distance.value === undefined) return undefined;
  const [unit, man] = pairOf(dragon.profile, target.profile);
  const terms = { attack: attack.value, distance: distance.value, cover: how.cover };
  return attempt(() => judgeByTape(options.value, { ...terms, unit, target: { ...man, wounded: how.wounded } }));
});
</script>

<template>
  <TapeForm
    :profiles="[dragon.profile, target.profile]"
    :waiting="asked ? undefined : tapeFormText.askShot"
    :fault="asked?.fault"
  >
    <div class="columns">
      <SelectField v-model="dragon.id" :options="dragon.options" :label="tapeFormText.dragon" />
      <SelectField v-model="target.id" :options="target.options" :label="tryShotText.target" />
    </div>
    <SegmentedControl
      :model-value="attack"
      :options="optionsFrom(disputeText, powers)"
      :label="tapeFormText.power"
      hide-label
      @update:model-value="chosen = $event"
    />
    <TapeField v-model="distance" :label="tapeFormText.distance" />
    <template v-if="attack === 'fire'">
      <SwitchField v-model="how.cover" :label="tapeFormText.cover" />
      <SwitchField v-model="how.wounded" :label="tapeFormText.alreadyWounded" />
    </template>
    <template v-if="asked?.answer" #verdict><StrikeVerdict :attack="asked.answer" /></template>
  </TapeForm>
</template>
