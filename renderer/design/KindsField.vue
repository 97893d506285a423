<script setup lang="ts">
import { computed } from 'vue';
import { unitKindText } from '@shared/locale/terms';
import { UNIT_KINDS } from '@shared/scenario/schema';
import type { UnitKind } from '@shared/scenario/types';
import { useDocument } from '@renderer/document/document';
import { t, type Text } from '@renderer/ui/i18n';
import UiButton from '@renderer/ui/kit/UiButton.vue';

/** Some kinds of unit, out of those that the scenario has. With none chosen, any kind will do. */
defineProps<{ label: Text }>();
const kinds = defineModel<UnitKind[] | undefined>();
const document = useDocument();

const offered = computed(() => {
  const present = new Set([...document.settled.profiles.map(({ kind }) => kind), ...(kinds.value ?? [])]);
  return UNIT_KINDS.filter((kind) => document.settled.profiles.length === 0 || present.has(kind));
});

function toggle(kind: UnitKind): void {
  const next = UNIT_KINDS.filter((other) => (other === kind) !== !!kinds.value?.includes(other));
  kinds.value = next.length > 0 ? next : undefined;
}
</script>

<template>
  <div role="group" :aria-label="t(label)">
    <p class="small muted" aria-hidden="true">{{ t(label) }}</p>
    <div class="row wrap kinds">
      <UiButton
        v-for="kind in offered"
        :key="kind"
        size="small"
        :label="unitKindText[kind]"
        :pressed="!!kinds?.includes(kind)"
        @click="toggle(kind)"
      />
    </div>
  </div>
</template>

<style scoped>
.kinds {
  gap: 4px;
  margin-top: 3px;
}
</style>
