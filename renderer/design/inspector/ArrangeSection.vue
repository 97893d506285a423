<script setup lang="ts">
import { computed } from 'vue';
import { arrangeText } from '@shared/locale/design';
import { useSelection } from '@renderer/document/selection';
import { actions } from '@renderer/ui/actions/table';
import { t } from '@renderer/ui/i18n';
import ActionButton from '@renderer/ui/kit/ActionButton.vue';
import PanelSection from '@renderer/ui/kit/PanelSection.vue';

const selection = useSelection();

const rows = computed(() => {
  const { rotate, mirror, align, distribute, fair } = arrangeText;
  return [rotate, mirror, ...(selection.ids.length > 1 ? [align, distribute] : []), fair].map((label) => ({
    label,
    ids: actions.value.filter(({ menu }) => menu?.submenu === label).map(({ id }) => id),
  }));
});
</script>

<template>
  <PanelSection :title="arrangeText.title">
    <template #actions>
      <ActionButton v-for="id in ['arrange.group', 'arrange.ungroup']" :key="id" :action="id" icon-only />
    </template>
    <div>
      <div v-for="{ label, ids } in rows" :key="label.en" class="row tools" role="group" :aria-label="t(label)">
        <span class="grow muted" aria-hidden="true">{{ t(label) }}</span>
        <ActionButton v-for="id in ids" :key="id" :action="id" icon-only />
      </div>
      <p class="small muted">{{ t(arrangeText.fairHint) }}</p>
    </div>
  </PanelSection>
</template>

<style scoped>
.tools {
  gap: 2px;
}
</style>
