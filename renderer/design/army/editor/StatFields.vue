<script setup lang="ts">
import { computed } from 'vue';
import { cardText, flightNumberText, profileEditorText as text } from '@shared/locale/army';
import { traitsOf } from '@shared/rules/ruleSets';
import { flightNumbersOf } from '@shared/scenario/accessors';
import { patched } from '@shared/scenario/patch';
import type { Card } from '@shared/scenario/cardNotation';
import type { Profile } from '@shared/scenario/types';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import TextField from '@renderer/ui/kit/TextField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { patcher } from './draft';
import { statsOf } from './stats';

const profile = defineModel<Profile>({ required: true });
const patch = patcher(profile);

const traits = computed(() => traitsOf(profile.value));
const powers = computed(() =>
  (['fire', 'roar'] as const).filter((key) => traits.value.flies || profile.value.card?.[key]),
);

const setOnCard = (key: keyof Card, value: string | boolean): void =>
  patch({ card: patched(profile.value.card!, { [key]: value || undefined }) });
</script>

<template>
  <div class="stack">
    <div v-if="traits.game === 'fantasy' && !profile.card" class="notice small row">
      <span class="grow">{{ t(cardText.lacking) }}</span>
      <UiButton size="small" :label="cardText.give" @click="patch({ card: {} })" />
    </div>
    <div class="stats">
      <NumberField
        v-for="{ key, label, hint, value, field, set } in statsOf(profile)"
        :key
        v-bind="field"
        :label
        :hint
        :model-value="value"
        @update:model-value="patch(set($event))"
        @clear="patch(set())"
      />
      <TextField
        v-if="profile.card"
        :label="cardText.permit"
        :hint="cardText.printed"
        :model-value="profile.card.permit"
        @update:model-value="setOnCard('permit', $event)"
      />
    </div>
    <template v-if="profile.card">
      <div v-if="powers.length > 0" class="stats">
        <SwitchField
          v-for="key in powers"
          :key
          :label="cardText[key]"
          :model-value="profile.card[key]"
          @update:model-value="setOnCard(key, $event)"
        />
      </div>
      <TextField
        :rows="2"
        :label="cardText.abilities"
        :model-value="profile.card.abilities"
        @update:model-value="setOnCard('abilities', $event)"
      />
    </template>
    <template v-if="traits.stats.includes('flight')">
      <h3>{{ t(text.flight) }}</h3>
      <div class="stats">
        <NumberField
          v-for="(label, name) in flightNumberText"
          :key="name"
          v-bind="name === 'highAltitude' ? { min: 1, max: 1000, unit: 'cm' } : { integer: true, min: 0, max: 100 }"
          :label
          :model-value="flightNumbersOf(profile)[name]"
          @update:model-value="patch({ flight: { ...profile.flight, [name]: $event } })"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.stats {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
}
</style>
