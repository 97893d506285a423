<script setup lang="ts">
import { computed } from 'vue';
import { useView } from '@renderer/document/view';
import { cm, num, t } from '@renderer/ui/i18n';

const view = useView();
const hint = computed(() => (view.hint ? t(view.hint) : ''));
</script>

<template>
  <p class="grow truncate" role="status" data-testid="hint" :title="hint">{{ hint }}</p>
  <span v-if="view.cursor" class="cursor muted">{{ num(view.cursor[0], 'cm') }} × {{ cm(view.cursor[1]) }}</span>
</template>

<style scoped>
.cursor {
  padding: 0 8px;
  font-variant-numeric: tabular-nums;
}
</style>
