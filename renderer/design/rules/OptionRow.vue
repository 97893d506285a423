<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { say } from '@shared/locale/phrase';
import { optionArticles } from '@shared/locale/reference/options';
import { rulesPanelText } from '@shared/locale/rulesPanel';
import { DEFAULT_OPTIONS } from '@shared/scenario/accessors';
import { rulesSchema } from '@shared/scenario/schema';
import { t } from '@renderer/ui/i18n';
import NumberField from '@renderer/ui/kit/NumberField.vue';
import SwitchField from '@renderer/ui/kit/SwitchField.vue';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { useRuleOptions } from './useRuleOptions';

const props = defineProps<{ name: keyof typeof optionArticles }>();
const { options, set } = useRuleOptions();

const value = computed(() => options.value[props.name]);
const article = computed(() => optionArticles[props.name]);
/** The limits are the file format's own. */
const limits = computed(() => {
  const schema = rulesSchema.shape[props.name].unwrap();
  if (schema.type !== 'number') return {};
  const isLength = props.name !== 'footing' && !schema.isInt;
  return {
    min: schema.minValue ?? undefined,
    max: schema.maxValue ?? undefined,
    integer: schema.isInt,
    ...(isLength ? { unit: 'cm', step: 0.5 } : { step: schema.isInt ? 1 : 0.1 }),
  };
});
</script>

<template>
  <SwitchField
    v-if="typeof value === 'boolean'"
    :model-value="value"
    :label="article.title"
    :hint="article.text"
    @update:model-value="set(name, $event)"
  />
  <div v-else class="option">
    <div>
      <div aria-hidden="true">{{ t(article.title) }}</div>
      <p class="small muted">{{ t(article.text) }}</p>
    </div>
    <UiButton
      v-if="value !== DEFAULT_OPTIONS[name]"
      icon-only
      :icon="RotateCcw"
      :label="say(rulesPanelText.restoreNamed, { name: article.title })"
      @click="set(name)"
    />
    <NumberField
      class="value"
      hide-label
      v-bind="limits"
      :model-value="value"
      :label="article.title"
      @update:model-value="set(name, $event)"
    />
  </div>
</template>

<style scoped>
.option {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto 76px;
  align-items: start;
  gap: 4px;
}
.value {
  grid-column: 3;
}
</style>
