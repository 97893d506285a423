<script setup lang="ts">
import { computed, reactive } from 'vue';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { canFight, judgeByTape } from '@shared/rules/attack';
import type { Attack, Fighter } from '@shared/rules/common/combat';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Profile } from '@shared/scenario/types';
import { attempt } from '@renderer/referee/attempt';
import { t } from '@renderer/ui/i18n';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import { pairOf, useProfileChoice, useTapeOptions } from './choices';
import StrikeVerdict from './StrikeVerdict.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const fights = (profile: Profile): boolean => traitsOf(profile).engages !== null;
const options = useTapeOptions();
const one = reactive(useProfileChoice('striker', fights));
const other = reactive(useProfileChoice('struck', (profile) => fights(profile) && canFight(one.profile, profile)));
const tape = reactive<{ distance?: number }>({});

/** One verdict if the two roll against each other, and else one for the blows of each. */
const fight = computed(() =>
  attempt(() => {
    const [first, second] = pairOf(one.profile, other.profile);
    const blows = (unit: Fighter, target: Fighter): Attack =>
      judgeByTape(options.value, { attack: 'melee', ...tape, unit, target, targetFought: true });
    const attack = blows(first, second);
    return attack.bouts().length === 1 ? [attack, blows(second, first)] : [attack];
  }),
);
</script>

<template>
  <TapeForm :profiles="[one.profile, other.profile]" :fault="fight.fault">
    <SelectField v-model="one.id" :options="one.options" :label="tapeFormText.one" />
    <SelectField v-model="other.id" :options="other.options" :label="tapeFormText.other" />
    <TapeField v-model="tape.distance" :label="tapeFormText.distance" :hint="tapeFormText.ifItMatters" />
    <p v-if="fight.answer?.[1]" class="muted">{{ t(tapeFormText.atOnce) }}</p>
    <template #verdict>
      <div class="columns sides">
        <StrikeVerdict v-for="(attack, index) in fight.answer" :key="index" :attack :compact="!!fight.answer?.[1]" />
      </div>
    </template>
  </TapeForm>
</template>

<style scoped>
.sides {
  align-items: start;
  gap: 16px;
}
</style>
