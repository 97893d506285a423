<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue';
import { disputeText } from '@shared/locale/game';
import { tryShotText } from '@shared/locale/try';
import AttackOdds from '@renderer/referee/AttackOdds.vue';
import FaultNote from '@renderer/referee/FaultNote.vue';
import { weaponOptions } from '@renderer/referee/weaponOptions';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import RulingCard from '@renderer/ui/kit/RulingCard.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useTriedShot } from './shotStore';
import UnitSelect from '../UnitSelect.vue';

const HEADINGS = { ...disputeText, shot: undefined, melee: tryShotText.melee };

const tried = useTriedShot();
</script>

<template>
  <div class="pair">
    <UnitSelect
      :label="tryShotText.shooter"
      :model-value="tried.shooter?.id"
      @update:model-value="tried.aim($event, tried.targetId)"
    />
    <UiButton
      icon-only
      :icon="ArrowLeftRight"
      :label="tryShotText.swap"
      :disabled="!tried.rulings || tried.isAtPiece"
      @click="tried.aim(tried.target?.id, tried.shooter?.id)"
    />
    <UnitSelect
      with-pieces
      :label="tryShotText.target"
      :model-value="tried.target?.id"
      @update:model-value="tried.aim(tried.shooter?.id, $event)"
    />
  </div>
  <template v-if="tried.shooter && tried.weapon">
    <div class="weapon">
      <SelectField
        :label="tryShotText.weapon"
        :options="weaponOptions(tried.shooter.profile)"
        :model-value="tried.weapon"
        @update:model-value="tried.chosenWeapon = $event"
      />
      <NumberField v-model="tried.moved" live unit="cm" :min="0" :max="10000" :label="tryShotText.moved" />
    </div>
    <div v-if="tried.shooter.traits.runs" class="columns">
      <SwitchField v-model="tried.single" :label="tryShotText.single" />
      <SwitchField v-model="tried.ran" :label="tryShotText.ran" />
    </div>
  </template>
  <p v-else-if="tried.shooter && !tried.shooter.profile.card" class="muted">{{ t(tryShotText.unarmed) }}</p>

  <template v-if="tried.rulings">
    <FaultNote v-if="tried.rulings.fault" :fault="tried.rulings.fault" />
    <template v-for="{ attack, ruling, bouts } in tried.rulings.attacks" :key="attack">
      <RulingCard
        :ruling
        :heading="HEADINGS[attack]"
        :tone="ruling.legal && bouts.every(({ chance }) => chance === 0) ? 'warn' : undefined"
      />
      <AttackOdds :bouts />
    </template>
    <RulingCard
      v-if="tried.rulings.aimed?.ruling.rule !== 'sight.line'"
      :ruling="tried.rulings.sight"
      :tone="tried.rulings.sight.legal ? 'info' : 'bad'"
    />
  </template>
</template>

<style scoped>
.pair,
.weapon {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: end;
  gap: 2px;
}
.weapon {
  grid-template-columns: minmax(0, 1fr) 90px;
  gap: 8px;
}
</style>
