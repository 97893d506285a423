<script setup lang="ts">
import { WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import { whatIfText as text } from '@shared/locale/balance';
import { hasLeader } from '@shared/players/playtest/verdict';
import { t } from '@renderer/ui/i18n';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';
import SelectField from '@renderer/ui/kit/SelectField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useBalance } from './store';
import VariantCard from './VariantCard.vue';

defineProps<{ disabled: boolean }>();

const balance = useBalance();
const options = computed(() => balance.changes.map((change) => ({ value: change, label: change.label })));
const advice = computed(() => {
  const found = balance.study?.advice;
  // More games may since have put a side ahead.
  if (!found || found === 'even')
    return { offered: [], note: found && !hasLeader(balance.study!.trial) && t(text.alreadyEven) };
  const { offered, trying } = found;
  return { offered, note: trying > 0 ? t(text.trying, { n: trying }) : offered.length === 0 && t(text.noneHelps) };
});
</script>

<template>
  <PanelSection>
    <div class="row">
      <SelectField
        class="grow"
        :model-value="undefined"
        :options
        :label="text.title"
        :placeholder="text.title"
        :disabled
        hide-label
        @update:model-value="balance.tryChange"
      />
      <UiButton :icon="WandSparkles" :label="text.suggest" :disabled @click="balance.suggest" />
    </div>
    <p v-if="advice.note" class="notice" role="status">{{ advice.note }}</p>
    <template v-if="advice.offered.length > 0">
      <h3>{{ t(text.suggestions) }}</h3>
      <ul class="stack" data-suggestions>
        <VariantCard v-for="(variant, index) in advice.offered" :key="index" :variant />
      </ul>
    </template>
    <template v-if="balance.study?.whatIfs.length">
      <h3 v-if="advice.offered.length > 0">{{ t(text.title) }}</h3>
      <ul class="stack" data-what-ifs>
        <VariantCard v-for="variant in balance.study.whatIfs" :key="t(variant.label)" :variant />
      </ul>
    </template>
    <p class="muted small">{{ t(text.about) }}</p>
  </PanelSection>
</template>

<style scoped>
ul {
  gap: 6px;
  margin: 0;
  padding: 0;
}
</style>
