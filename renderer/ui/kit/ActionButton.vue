<script setup lang="ts">
import { computed } from 'vue';
import { describeShortcut } from '../actions/shortcuts';
import { findAction, isEnabled, runAction, shortcutsOf } from '../actions/table';
import { t } from '../i18n';
import UiButton from './UiButton.vue';

/** A button for an entry of the action table. It takes `UiButton`'s props too. */
const props = defineProps<{ action: string }>();

const entry = computed(() => findAction(props.action));
const enabled = computed(() => entry.value && isEnabled(entry.value));
const tooltip = computed(() => {
  if (!entry.value) return undefined;
  const [shortcut] = shortcutsOf(entry.value);
  return t(entry.value.label) + (shortcut ? ` (${describeShortcut(shortcut)})` : '');
});
</script>

<template>
  <UiButton
    v-if="entry"
    :label="entry.label"
    :icon="entry.icon"
    :pressed="entry.checked?.()"
    :disabled="!enabled"
    :title="tooltip"
    :data-action="action"
    @click="runAction(action)"
  />
</template>
