<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue';
import { arcText } from '@shared/locale/combat';
import { tapeFormText } from '@shared/locale/tapeDisputes';
import { flightText, stanceText } from '@shared/locale/terms';
import { tryShotText } from '@shared/locale/try';
import { hasArcs } from '@shared/rules/robogear/shot';
import { traitsOf } from '@shared/rules/ruleSets';
import type { Arc, AttackChoice, Movement, TapeAttack } from '@shared/rules/common/combat';
import { attacksOf, canFight, judgeByTape } from '@shared/rules/attack';
import type { Profile, Stance } from '@shared/scenario/types';
import { attempt } from '@renderer/referee/attempt';
import { weaponIn, weaponOptions } from '@renderer/referee/weaponOptions';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import { optionsFrom } from '@renderer/ui/kit/option';
import SegmentedControl from '@renderer/ui/kit/SegmentedControl.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import { fliesByLevels, pairOf, useProfileChoice, useTapeOptions } from './choices';
import StrikeVerdict from './StrikeVerdict.vue';
import TapeField from './TapeField.vue';
import TapeForm from './TapeForm.vue';

const options = useTapeOptions();
const shotsOf = (profile: Profile, movement?: Movement): AttackChoice[] =>
  attacksOf(profile, options.value, movement).filter(({ attack }) => attack === 'shot');
const shooter = reactive(
  useProfileChoice('shooter', (profile) => !!(attempt(() => shotsOf(profile)).answer?.length ?? true)),
);
const isTarget = (profile: Profile): boolean =>
  canFight(shooter.profile, profile) && (!!profile.card || profile.defence !== undefined || fliesByLevels(profile));
const target = reactive(useProfileChoice('target', isTarget));
const chosenWeapon = shallowRef<string>();
const distance = shallowRef<number>();
const how = reactive({
  moved: 0,
  arc: 'front' as Arc,
  stance: 'standing' as Stance,
  single: false,
  cover: false,
  high: false,
});

const weapon = computed(() => weaponIn(shooter.profile, chosenWeapon.value));
const getsDown = computed(() => traitsOf(shooter.profile).getsDown);
const aims = computed(() =>
  attempt(() => shotsOf(shooter.profile, how)).answer?.some((shot) => shot.weapon === weapon.value && shot.aims),
);

const asked = computed(() => {
  if (distance.value === undefined) return undefined;
  const [unit, aimedAt] = pairOf(shooter.profile, target.profile);
  const question: TapeAttack = {
    ...how,
    single: how.single && aims.value,
    attack: 'shot',
    unit: { ...unit, stance: how.stance },
    target: { ...aimedAt, flight: how.high && fliesByLevels(target.profile) ? 'high' : 'ground' },
    weapon: weapon.value,
    distance: distance.value,
  };
  return attempt(() => judgeByTape(options.value, question));
});
</script>

<template>
  <TapeForm
    :profiles="[shooter.profile, target.profile]"
    :waiting="asked ? undefined : tapeFormText.askShot"
    :fault="asked?.fault"
  >
    <div class="columns">
      <SelectField v-model="shooter.id" :options="shooter.options" :label="tryShotText.shooter" />
      <SelectField v-model="target.id" :options="target.options" :label="tryShotText.target" />
    </div>
    <SelectField
      v-if="weapon"
      :label="tryShotText.weapon"
      :options="weaponOptions(shooter.profile)"
      :model-value="weapon"
      @update:model-value="chosenWeapon = $event"
    />
    <TapeField v-model="distance" :label="tapeFormText.distance" />
    <SegmentedControl
      v-if="weapon && hasArcs(target.profile)"
      v-model="how.arc"
      hide-label
      :label="tapeFormText.arc"
      :options="optionsFrom(arcText)"
    />
    <h3 v-if="weapon" class="small muted optional">{{ t(tapeFormText.ifItMatters) }}</h3>
    <div v-if="weapon" class="pace">
      <NumberField v-model="how.moved" live unit="cm" :min="0" :max="10000" :label="tryShotText.moved" />
      <SelectField
        v-if="getsDown"
        v-model="how.stance"
        :label="tapeFormText.stance"
        :options="optionsFrom(stanceText)"
      />
    </div>
    <SwitchField v-if="aims" v-model="how.single" :label="tryShotText.single" />
    <SwitchField v-if="weapon && options.coverPenalty > 0" v-model="how.cover" :label="tapeFormText.cover" />
    <SwitchField v-if="fliesByLevels(target.profile)" v-model="how.high" :label="flightText.high" />
    <template v-if="asked?.answer" #verdict>
      <StrikeVerdict :attack="asked.answer" />
    </template>
  </TapeForm>
</template>

<style scoped>
.pace {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;
}
</style>
