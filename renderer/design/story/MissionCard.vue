<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue';
import { useTemplateRef, watch } from 'vue';
import { sideColour } from '@shared/drawing/palette';
import { useDocument } from '@renderer/document/document';
import { useSettings } from '@renderer/platform/settings';
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';
import { openCard } from './state';

/** The frame of an objective, a choice or a rule, in its side's colour. One card at a time shows its `fields`. */
const props = defineProps<{ id: string; label: Text; unfold?: Text; side?: string }>();
const [document, settings] = [useDocument(), useSettings()];

const root = useTemplateRef('root');
// On a low screen the fields would unfold out of sight.
watch([openCard, root], () => openCard.value === props.id && root.value?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
</script>

<template>
  <div
    ref="root"
    class="mission-card"
    role="group"
    :aria-label="t(label)"
    :style="side && { borderLeftColor: sideColour(document.settled, side, settings.palette) }"
  >
    <div class="head">
      <div class="grow"><slot /></div>
      <UiButton
        v-if="unfold"
        icon-only
        size="small"
        :icon="openCard === id ? ChevronDown : ChevronRight"
        :label="unfold"
        :aria-expanded="openCard === id"
        @click="openCard = openCard === id ? null : id"
      />
    </div>
    <div v-if="openCard === id" class="stack fields"><slot name="fields" /></div>
  </div>
</template>

<style scoped>
.mission-card {
  border: 1px solid var(--line);
  border-left: 3px solid var(--line-strong);
  border-radius: var(--radius);
  background: var(--raised);
}
.head {
  display: flex;
  align-items: start;
  padding: 6px 2px 6px 8px;
}
.fields {
  padding: 8px;
  border-top: 1px solid var(--line);
}
</style>
